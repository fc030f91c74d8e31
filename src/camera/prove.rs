//! Prove: the followed pose, or the nearest one that keeps the promise. Only this stage says clear.

use glam::DVec3;

use super::occlusion::Hiding;
use super::tuning::TUNING;
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::placement::{Placement, Verdict};
use crate::probe::Probe;
use crate::settings::{Method, Settings};
use crate::solve::span::Span;
use crate::solve::{Aim, face, find_span, recovery};
use crate::sweep::Detail;

/// A face is opened this many of its own radii before the wall that ends the line of sight.
const RUN_UP: f64 = 1.5;
/// Where the line of sight ends is estimated to this share of its length.
const ROUGHNESS: f64 = 0.01;

/// The pose that the follower has reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    /// With the full lens, and the share of the shoulder offset that is in use.
    pub boom: Boom,
    pub distance: f64,
}

impl Pose {
    /// Where on `span` the camera would be.
    pub fn on(&self, span: &Span) -> f64 {
        self.distance.min(span.farthest).max(span.nearest)
    }

    /// How far the picture would jump, if the camera had to take `span`.
    fn jump_to(&self, span: &Span, settings: &Settings) -> f64 {
        let size = |distance: f64| distance.max(settings.min_distance).max(settings.precision);
        let (from, to) = (size(self.distance), size(self.on(span)));
        let aside = self.boom.pivot().distance(span.boom.pivot());
        // The first term is close to the logarithm of the ratio.
        ((from - to).abs() / (from * to).sqrt()).hypot(aside / to.max(2.0 * settings.min_distance))
    }

    fn aim(&self, settings: &Settings) -> Aim {
        Aim { spare: settings.noise(), ..Aim::at(self.distance) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Prover {
    /// The middle of the face, if the last answered frame was clear.
    clear_face: Option<DVec3>,
    pub hiding: Option<Hiding>,
    /// The near distance in use, over the one asked for.
    near_share: f64,
    /// How long it is since a lens that small was needed.
    calm_seconds: f64,
}

impl Prover {
    pub const NEW: Self = Self { clear_face: None, hiding: None, near_share: 1.0, calm_seconds: 0.0 };

    pub fn shift(&mut self, offset: DVec3) {
        self.clear_face = self.clear_face.map(|face| face + offset);
    }

    /// A proven span as near to `pose` as there is. `present` is this frame's solve, which will always do.
    pub fn prove(&mut self, probe: &mut Probe, method: Method, present: &Span, pose: &Pose, dt: f64) -> Span {
        let settings = probe.settings;
        let hiding = self.hiding.take();
        let unseen = TUNING.gentle_push * dt + settings.noise() / pose.distance.max(settings.precision);
        let is_on_line = pose.boom.pivot().distance(present.boom.pivot()) <= settings.noise();
        let fits = is_on_line && pose.distance >= present.nearest && pose.jump_to(present, settings) <= unseen;
        if fits || present.verdict == Verdict::NoClearPlace {
            return self.with_steady_lens(present, pose, settings, dt);
        }
        let may_stay = present.verdict == Verdict::Clear && settings.occlusion_grace_seconds > 0.0;
        let mut best = *present;
        let mut offer = |span: Option<Span>| {
            best = span.filter(|span| pose.jump_to(span, settings) < pose.jump_to(&best, settings)).unwrap_or(best);
            pose.jump_to(&best, settings) <= unseen
        };
        let mut is_settled = false;
        if may_stay && self.clear_face.is_some() && pose.boom.face_on_pivot().is_some() {
            let sight = Ray::between(pose.boom.target, pose.boom.face(pose.distance).center, settings.precision);
            let span = match probe.view_of(&pose.boom, pose.boom.face(pose.distance).center) {
                Ok(None) => self.in_sight(probe, pose),
                Ok(Some(collider)) => sight
                    .and_then(|sight| self.behind_occluder(probe, pose, &sight, hiding, dt))
                    .map(|span| Span { occluder: Some(collider), ..span }),
                Err(_) => None,
            };
            if let Some(span) = span {
                let span = Span { shoulder_blocker: present.shoulder_blocker, ..span };
                return if span.occluder.is_some() { span } else { self.with_steady_lens(&span, pose, settings, dt) };
            }
            is_settled = before_the_wall(probe, pose, &mut offer);
        }
        if !is_settled && (!is_on_line || pose.distance < present.nearest) {
            is_settled = offer(find_span(probe, method, &pose.boom, pose.aim(settings)).ok());
        }
        let smallest = pose.boom.with_near(pose.boom.smallest_near(settings));
        if !is_settled && may_stay && smallest.lens.near < present.boom.lens.near {
            offer(face::from_target(probe, &smallest, pose.aim(settings)).ok());
        }
        self.with_steady_lens(&best, pose, settings, dt)
    }

    /// Notes what was drawn.
    pub fn remember(&mut self, span: &Span, distance: f64, placement: &Placement, asked: &Boom) {
        self.near_share = if asked.lens.orthographic { 1.0 } else { placement.near / asked.lens.near };
        let face = span.boom.face(distance).center + placement.eye - span.boom.eye(distance);
        self.clear_face = (placement.verdict == Verdict::Clear).then_some(face);
    }

    pub fn with_last_lens(&self, boom: &Boom, settings: &Settings) -> Boom {
        boom.with_near((boom.lens.near * self.near_share).max(boom.smallest_near(settings)))
    }

    /// A smaller near distance is kept until a larger one has fitted for a while, so it cannot flicker.
    fn with_steady_lens(&mut self, span: &Span, pose: &Pose, settings: &Settings, dt: f64) -> Span {
        let last = self.with_last_lens(&pose.boom, settings).lens.near;
        if span.boom.lens.near <= last + settings.negligible() {
            self.calm_seconds = if self.calm_seconds < TUNING.lens_calm && span.nearest == pose.distance {
                self.calm_seconds + dt
            } else {
                0.0
            };
            return *span;
        }
        self.calm_seconds += dt;
        let smaller = span.boom.with_near(last);
        // A smaller face that holds the pivot lies within the larger one's path, a little farther on.
        let deeper = span.boom.face_on_pivot().zip(smaller.face_on_pivot()).map(|(large, small)| large - small);
        let has_room = deeper.is_some_and(|deeper| span.blocker.is_none() || pose.on(span) + deeper <= span.farthest);
        if self.calm_seconds < TUNING.lens_calm
            && has_room
            && span.verdict == Verdict::Clear
            && pose.on(span) + deeper.unwrap_or(0.0) <= span.farthest
        {
            Span { boom: smaller, ..*span }
        } else {
            *span
        }
    }

    /// The lenses to try where the camera stands: the one in use, unless it is time to try for more, then each.
    fn lenses(&self, boom: &Boom, settings: &Settings) -> impl Iterator<Item = Boom> + use<> {
        let (boom, smallest) = (*boom, boom.smallest_near(settings));
        let last =
            Some(self.with_last_lens(&boom, settings).lens.near).filter(|_| self.calm_seconds < TUNING.lens_calm);
        let ladder = recovery::nears_above(smallest, boom.lens.near).chain([smallest]);
        last.into_iter().chain(ladder.filter(move |near| Some(*near) != last)).map(move |near| boom.with_near(near))
    }

    /// Whatever cuts the solve short is beside the line of sight, so any face that fits may stay.
    fn in_sight(&self, probe: &mut Probe, pose: &Pose) -> Option<Span> {
        self.lenses(&pose.boom, probe.settings).find_map(|boom| {
            let span = face::outward(probe, &boom, pose.distance, Detail { precise_until: pose.distance }).ok()?;
            let is_deeper = boom.lens.near < pose.boom.lens.near;
            let is_seen = !is_deeper || probe.view_of(&boom, boom.face(pose.distance).center) == Ok(None);
            (is_seen && span.farthest >= pose.distance).then_some(span)
        })
    }

    /// Something narrow hides the target, and the face has passed through nothing since it was last clear.
    fn behind_occluder(
        &mut self,
        probe: &mut Probe,
        pose: &Pose,
        sight: &Ray,
        earlier: Option<Hiding>,
        dt: f64,
    ) -> Option<Span> {
        let (settings, last_face) = (probe.settings, self.clear_face?);
        let at = probe.estimate_sight(sight, sight.length * ROUGHNESS).ok()??;
        let hiding = Hiding::extend(earlier, probe, &pose.boom, sight, at, dt)?;
        let boom = self.with_last_lens(&pose.boom, settings);
        let shape = boom.face(pose.distance);
        let way = Ray::between(shape.center, last_face, settings.negligible());
        let still = boom.travel(pose.distance, pose.distance);
        probe.require_passage(&way.map_or(still, |way| BoxCast::along(shape, &way))).ok()?;
        if settings.keep_eye_clear {
            let lead = boom.face_on_pivot()?;
            let shape = boom.point(boom.eye(pose.distance - lead));
            probe.require_passage(&BoxCast { shape, direction: boom.direction, length: lead }).ok()?;
        }
        self.hiding = Some(hiding);
        Some(Span::clear(&boom, pose.distance, pose.distance))
    }
}

/// Offers the places just before where the line of sight ends, until one is good enough.
fn before_the_wall(probe: &mut Probe, pose: &Pose, offer: &mut impl FnMut(Option<Span>) -> bool) -> bool {
    let (settings, full) = (probe.settings, &pose.boom);
    let line = Ray { origin: full.pivot(), direction: full.direction, length: pose.distance };
    let Ok(seen) = probe.estimate_sight(&line, line.length * ROUGHNESS) else { return false };
    let smallest = full.with_near(full.smallest_near(settings));
    [*full, smallest].iter().take(if smallest.lens.near < full.lens.near { 2 } else { 1 }).any(|boom| {
        let start = boom.start().0;
        let end = seen.map_or(pose.distance, |seen| (seen + start).min(pose.distance));
        let from = (end - RUN_UP * (boom.half_size().length() + boom.skin) - line.length * ROUGHNESS).max(start);
        let span = face::outward(probe, boom, from, Detail { precise_until: pose.distance }).ok();
        offer(span.filter(|span| probe.view_of(boom, boom.face(pose.on(span)).center) == Ok(None)))
    })
}
