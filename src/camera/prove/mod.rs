//! Prove: the followed pose, or the nearest one that keeps the promise. Only this stage says clear.

pub(super) mod lens;
pub(super) mod occlusion;
pub(super) mod swerve;

use glam::DVec3;

use crate::boom::Boom;
use crate::camera::prove::lens::SteadyLens;
use crate::camera::prove::occlusion::Hiding;
use crate::camera::tuning::TUNING;
use crate::geometry::{BoxCast, Ray};
use crate::physics::ColliderId;
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::settings::{Method, Settings};
use crate::solve::span::Span;
use crate::solve::{Aim, face, find_span};
use crate::sweep::Detail;

/// A face is opened this many of its own radii before the wall that ends the line of sight.
const RUN_UP: f64 = 1.5;
/// Where the line of sight ends is estimated to this share of its length.
const ROUGHNESS: f64 = 0.01;

/// The pose that the follower has reached.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Pose {
    /// With the full lens, and the share of the shoulder offset that is in use.
    pub boom: Boom,
    pub distance: f64,
}

impl Pose {
    /// Where on `span` the camera would be.
    pub fn on(&self, span: &Span) -> f64 {
        self.distance.min(span.farthest).max(span.nearest)
    }

    /// How far the picture would jump if the camera had to take `span`, past what goes unseen in `dt`.
    pub fn jump_to(&self, span: &Span, settings: &Settings, dt: f64) -> f64 {
        let size = |distance: f64| distance.max(settings.min_distance).max(settings.precision);
        let (from, to) = (size(self.distance), size(self.on(span)));
        // Close to the logarithm of their ratio.
        let zoom = ((from - to).abs() - settings.noise()).max(0.0) / (from * to).sqrt();
        let aside = self.boom.pivot().distance(span.boom.pivot()) / to.max(2.0 * settings.min_distance);
        zoom.hypot(aside) - TUNING.gentle_push * dt
    }

    fn is_in_line_with(&self, span: &Span, settings: &Settings) -> bool {
        self.boom.pivot().distance(span.boom.pivot()) <= settings.noise()
    }

    fn viewpoint(&self) -> DVec3 {
        self.boom.viewpoint(self.distance)
    }

    fn aim(&self, settings: &Settings) -> Aim {
        Aim { distance: self.distance, spare: settings.noise(), detail: Detail::around(self.distance, settings) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::camera) struct Prover {
    /// The middle of the face, if the last answered frame was clear.
    pub clear_face: Option<DVec3>,
    pub hiding: Option<Hiding>,
    pub lens: SteadyLens,
}

impl Prover {
    /// Whether the camera may stand where the sweep from the target does not reach.
    pub fn may_stay(&self, present: &Span, pose: &Pose, settings: &Settings) -> bool {
        let is_allowed = present.verdict == Verdict::Clear && settings.occlusion_grace_seconds > 0.0;
        is_allowed && pose.boom.face_on_pivot().is_some()
    }

    /// A proven span that holds `pose`, if there is one. `present` is this frame's solve.
    pub fn keep(&mut self, probe: &mut Probe, present: &Span, pose: &Pose, dt: f64) -> Option<Span> {
        let (settings, hiding) = (probe.settings, self.hiding.take());
        let is_on_it = pose.is_in_line_with(present, settings) && pose.distance >= present.nearest;
        if present.verdict == Verdict::NoClearPlace || (is_on_it && pose.jump_to(present, settings, dt) <= 0.0) {
            return Some(*present);
        }
        if !self.may_stay(present, pose, settings) {
            return None;
        }
        let span = match probe.view_of(&pose.boom, pose.viewpoint()).ok()? {
            None => self.in_sight(probe, pose)?,
            Some(occluder) => self.behind(probe, pose, occluder, hiding, dt)?,
        };
        Some(Span { shoulder_blocker: present.shoulder_blocker, ..span })
    }

    /// A proven span that holds `pose`, which is only one of many that are being tried.
    pub fn stand(&self, probe: &mut Probe, pose: &Pose) -> Option<Span> {
        let line = Ray::between(pose.boom.target, pose.viewpoint(), probe.settings.precision)?;
        let is_seen = probe.looks_free(&line) && probe.view_of(&pose.boom, pose.viewpoint()) == Ok(None);
        if is_seen { self.in_sight(probe, pose) } else { None }
    }

    /// The proven span that changes the picture least, for a pose that cannot be kept.
    pub fn retreat(&self, probe: &mut Probe, method: Method, present: &Span, pose: &Pose, dt: f64) -> Span {
        let (settings, mut best) = (probe.settings, *present);
        let mut offer = |span: Option<Span>| {
            let jump = |span: &Span| pose.jump_to(span, settings, dt);
            best = span.filter(|span| jump(span) < jump(&best)).unwrap_or(best);
            jump(&best) <= 0.0
        };
        let may_stay = self.may_stay(present, pose, settings);
        let is_off_it = !pose.is_in_line_with(present, settings) || pose.distance < present.nearest;
        let smallest = pose.boom.with_near(pose.boom.smallest_near(settings));
        let can_shrink = may_stay && smallest.lens.near < present.boom.lens.near;
        // In order of cost, until one is good enough.
        _ = offer(present.with_smallest_lens())
            || (may_stay && before_the_wall(probe, pose, &mut offer))
            || (is_off_it && offer(find_span(probe, method, &pose.boom, pose.aim(settings)).ok()))
            || (can_shrink && offer(face::from_target(probe, &smallest, pose.aim(settings)).ok()));
        best
    }

    /// Whatever cuts the solve short is beside the line of sight, so any face that fits may stay.
    fn in_sight(&self, probe: &mut Probe, pose: &Pose) -> Option<Span> {
        self.lens.candidates(&pose.boom, probe.settings).find_map(|boom| {
            let is_deeper = boom.lens.near < pose.boom.lens.near;
            let span = face::outward_if_free(probe, &boom, pose.distance, Detail::up_to(pose.distance))?;
            let is_seen = !is_deeper || probe.view_of(&boom, boom.viewpoint(pose.distance)) == Ok(None);
            (is_seen && span.farthest >= pose.distance).then_some(span)
        })
    }

    /// Something narrow hides the target, and the face has passed through nothing since it was last clear.
    fn behind(
        &mut self,
        probe: &mut Probe,
        pose: &Pose,
        occluder: ColliderId,
        earlier: Option<Hiding>,
        dt: f64,
    ) -> Option<Span> {
        let settings = probe.settings;
        let sight = Ray::between(pose.boom.target, pose.viewpoint(), settings.precision)?;
        let rough = sight.length * ROUGHNESS;
        // A ray may graze past what the checked line of sight, which has some width, has touched.
        let by_ray = probe.estimate_sight(&sight, rough).ok()?;
        let at = by_ray.or_else(|| probe.estimate(&sight.as_box(settings.precision), rough).ok()?)?;
        let mut hiding = Hiding::extend(earlier, probe, &pose.boom, &sight, at, dt)?;

        let boom = self.lens.last(&pose.boom, settings);
        let shape = boom.face(pose.distance);
        let way = Ray::between(shape.center, self.clear_face?, settings.negligible());
        let still = boom.travel(pose.distance, pose.distance);
        probe.require_passage(&way.map_or(still, |way| BoxCast::along(shape, &way))).ok()?;
        if settings.keep_eye_clear {
            let lead = boom.face_on_pivot()?;
            let shape = boom.point(boom.eye(pose.distance - lead));
            probe.require_passage(&BoxCast { shape, direction: boom.direction, length: lead }).ok()?;
        }
        hiding.watch_edges(probe, &sight, dt);
        self.hiding = Some(hiding);
        Some(Span { occluder: Some(occluder), ..Span::clear(&boom, pose.distance, pose.distance) })
    }
}

/// Offers the places just before where the line of sight ends, until one is good enough.
fn before_the_wall(probe: &mut Probe, pose: &Pose, offer: &mut impl FnMut(Option<Span>) -> bool) -> bool {
    let (settings, full) = (probe.settings, &pose.boom);
    let line = Ray { origin: full.pivot(), direction: full.direction, length: pose.distance };
    let Ok(seen) = probe.estimate_sight(&line, line.length * ROUGHNESS) else { return false };
    let smallest = Some(full.with_near(full.smallest_near(settings))).filter(|boom| boom.lens.near < full.lens.near);
    smallest.iter().chain([full]).any(|boom| {
        let start = boom.start().0;
        let end = seen.map_or(pose.distance, |seen| (seen + start).min(pose.distance));
        let from = (end - RUN_UP * (boom.half_size().length() + boom.skin) - line.length * ROUGHNESS).max(start);
        if probe.view_of(boom, boom.viewpoint(from)) != Ok(None) {
            return false;
        }
        // From a shoulder, the place that the sweep ends at may be round a corner from where it began.
        let span = face::outward(probe, boom, from, pose.aim(settings).detail).ok();
        let is_centred = boom.shoulder == DVec3::ZERO;
        offer(span.filter(|span| is_centred || probe.view_of(boom, boom.viewpoint(pose.on(span))) == Ok(None)))
    })
}
