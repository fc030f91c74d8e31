//! A smaller near distance is kept until a larger one has fitted for a while, so that it cannot flicker.

use crate::boom::Boom;
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::settings::Settings;
use crate::solve::recovery;
use crate::solve::span::Span;

/// Seconds for which a larger lens must have fitted before it comes back.
const CALM: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SteadyLens {
    /// The near distance in use and the one that was asked for, if they differ.
    shrunk: Option<(f64, f64)>,
    /// Seconds since a larger one was last found not to fit.
    calm_seconds: f64,
}

impl SteadyLens {
    /// The boom with the lens of the last frame.
    pub fn last(&self, full: &Boom, settings: &Settings) -> Boom {
        let near = self.shrunk.map(|(near, asked)| (near * (full.lens.near / asked)).max(full.smallest_near(settings)));
        near.map_or(*full, |near| full.with_near(near))
    }

    /// The lenses to try where the camera stands: the one in use and smaller ones, or each if it is time to try for more.
    pub fn candidates(&self, full: &Boom, settings: &Settings) -> impl Iterator<Item = Boom> + use<> {
        let (full, smallest) = (*full, full.smallest_near(settings));
        let last = Some(self.last(&full, settings).lens.near).filter(|_| self.calm_seconds < CALM);
        let ladder = recovery::nears_above(smallest, full.lens.near).chain([smallest]);
        last.into_iter()
            .chain(ladder.filter(move |near| last.is_none_or(|last| *near < last)))
            .map(move |near| full.with_near(near))
    }

    /// `span`, or the same with the lens in use if that is smaller and must still wait.
    pub fn steadied(
        &mut self,
        probe: &mut Probe,
        span: &Span,
        solve: &Span,
        distance: f64,
        full: &Boom,
        dt: f64,
    ) -> Span {
        let settings = probe.settings;
        let last = self.last(full, settings).lens.near;
        let has_grown = span.boom.lens.near > last + settings.negligible();
        // A camera that stays where it is tries its own lens first, which shows nothing about larger ones.
        let was_not_tried = solve.boom.lens.near > last && self.calm_seconds < CALM;
        self.calm_seconds = if has_grown || was_not_tried { self.calm_seconds + dt } else { 0.0 };
        let must_wait = has_grown && self.calm_seconds < CALM && span.verdict == Verdict::Clear;
        let smaller = must_wait.then(|| span.boom.with_near(last)).filter(|smaller| {
            // A smaller face that holds the pivot lies within the larger one's path, a little farther on.
            let leads = span.boom.face_on_pivot().zip(smaller.face_on_pivot());
            leads.map(|(large, small)| large - small).is_some_and(|deeper| {
                let last_stretch = smaller.travel(distance - deeper, distance);
                distance + deeper <= span.farthest
                    || probe.optionally(probe.left(), |probe| probe.require_passage(&last_stretch).is_ok())
            })
        });
        smaller.map_or(*span, |boom| Span { boom, ..*span })
    }

    pub fn remember(&mut self, near: f64, full: &Boom) {
        self.shrunk = (near < full.lens.near).then_some((near, full.lens.near));
    }
}
