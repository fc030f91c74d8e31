//! Proofs that let the camera stay where it would like to be.

use glam::DVec3;

use super::hiding::Hiding;
use super::lens::SteadyLens;
use super::spot::{Spot, is_seen_on, sees_head};
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::settings::Settings;
use crate::solve::face;
use crate::solve::span::Span;
use crate::sweep::Detail;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stay {
    /// The middle of the face, if the last answered frame was clear.
    clear_face: Option<DVec3>,
    hiding: Option<Hiding>,
    pub lens: SteadyLens,
}

impl Stay {
    pub fn shift(&mut self, offset: DVec3) {
        self.clear_face.iter_mut().for_each(|face| *face += offset);
    }

    /// Notes what was drawn, and says whether the character is hidden.
    pub fn remember(&mut self, clear_face: Option<DVec3>, near: f64, full: &Boom) -> Option<Hiding> {
        self.clear_face = clear_face;
        self.lens.remember(near, full);
        self.hiding
    }

    /// The boom with the last frame's lens, for a frame without answers.
    pub fn hold(&mut self, boom: &Boom, settings: &Settings, dt: f64) -> Boom {
        self.hiding.iter_mut().for_each(|hiding| hiding.seconds += dt);
        self.lens.last(boom, settings)
    }

    /// A proven span that holds `spot`, if there is one. A move out from `last_distance` may be taken back for it.
    pub fn keep(
        &mut self,
        probe: &mut Probe,
        solve: &Span,
        spot: &mut Spot,
        last_distance: f64,
        checks_width: bool,
        dt: f64,
    ) -> Option<Span> {
        let (settings, earlier) = (probe.settings, self.hiding.take());
        let is_in_line = spot.is_in_line_with(solve, settings);
        let is_on_it = |spot: &Spot| is_in_line && spot.jump_to(solve, settings, dt) <= 0.0;
        if solve.verdict == Verdict::NoClearPlace {
            return Some(*solve);
        }
        // Past the solve, the camera moves out only in full sight.
        if spot.distance > last_distance.max(solve.farthest) && !is_on_it(spot) {
            if let Some(span) = self.in_sight(probe, solve, spot) {
                return Some(span);
            }
            spot.distance = last_distance.max(solve.farthest);
        }
        if is_on_it(spot) && is_seen_on(probe, solve, spot.on(solve)) {
            return Some(*solve);
        }
        if !spot.may_leave(solve, settings) {
            return None;
        }
        let occluder = probe.view_of(&spot.boom, spot.viewpoint()).ok()?;
        let checks_width = checks_width || earlier.is_some();
        if occluder.is_none() && (!checks_width || probe.sees_width(&spot.boom, spot.viewpoint())) {
            return self.fit(probe, solve, spot, checks_width);
        }
        let hiding = Hiding::extend(earlier, probe, spot, occluder.is_some(), dt)?;
        let span = match occluder {
            _ if is_on_it(spot) => *solve,
            None => self.fit(probe, solve, spot, false)?,
            Some(_) => Span { shoulder_blocker: solve.shoulder_blocker, ..self.behind(probe, spot)? },
        };
        self.hiding = Some(hiding);
        Some(Span { occluder, ..span })
    }

    /// Whatever cuts the solve short is beside the line of sight, so any face that fits may stay.
    pub fn in_sight(&self, probe: &mut Probe, solve: &Span, spot: &Spot) -> Option<Span> {
        let is_seen = spot.may_leave(solve, probe.settings) && sees_head(probe, &spot.boom, spot.distance);
        is_seen.then(|| self.fit(probe, solve, spot, true))?
    }

    /// The largest steady face that fits at a spot which is in sight.
    fn fit(&self, probe: &mut Probe, solve: &Span, spot: &Spot, checks_width: bool) -> Option<Span> {
        self.lens.candidates(&spot.boom, probe.settings).find_map(|boom| {
            let is_deeper = boom.lens.near < spot.boom.lens.near;
            let span = face::outward_if_free(probe, &boom, spot.distance, Detail::up_to(spot.distance))?;
            let place = boom.viewpoint(spot.distance);
            let is_seen = !is_deeper
                || (probe.view_of(&boom, place) == Ok(None) && (!checks_width || probe.sees_width(&boom, place)));
            (is_seen && span.farthest >= spot.distance)
                .then_some(Span { shoulder_blocker: solve.shoulder_blocker, ..span })
        })
    }

    /// A hidden face has passed through nothing since it was last clear.
    fn behind(&self, probe: &mut Probe, spot: &Spot) -> Option<Span> {
        let (settings, distance) = (probe.settings, spot.distance);
        let boom = self.lens.last(&spot.boom, settings);
        let shape = boom.face(distance);
        let way = Ray::between(shape.center, self.clear_face?, settings.negligible());
        probe.require_passage(&way.map_or(boom.travel(distance, distance), |way| BoxCast::along(shape, &way))).ok()?;
        if settings.keep_eye_clear {
            let lead = boom.face_on_pivot()?;
            let shape = boom.point(boom.eye(distance - lead));
            probe.require_passage(&BoxCast { shape, direction: boom.direction, length: lead }).ok()?;
        }
        Some(Span::clear(&boom, distance, distance))
    }
}
