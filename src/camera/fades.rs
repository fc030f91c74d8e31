//! Fades over time: the character's, and those of the colliders that are in the way.

use glam::DVec3;

use super::spring::INSTANT;
use crate::boom::Boom;
use crate::geometry::{BoxCast, OrientedBox, Ray};
use crate::occluders::{Occluder, Occluders};
use crate::physics::{Abilities, ColliderId, QueryFailed};
use crate::placement::Placement;
use crate::probe::Probe;
use crate::solve::span::Span;
use crate::sweep::cover;

/// More than are listed, so that in a thicket those on the list are found again.
const MOST_FOUND: usize = 4 * Occluders::CAPACITY;
/// The body is looked at in this many parts, from the head to the feet.
const PARTS: usize = 4;
/// One for each part, one for the face, and one round them all.
pub(super) const QUERIES: u32 = PARTS as u32 + 2;

/// Fades run evenly here, and are eased when they are given out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fades {
    character: f64,
    passing: Occluder,
    listed: Occluders,
}

impl Fades {
    /// Gives `placement` its fades. `soon` is the boom that is expected when a fade that begins now has ended.
    pub fn update(
        &mut self,
        probe: &mut Probe,
        asked: &Boom,
        soon: Option<&Boom>,
        span: &Span,
        placement: &mut Placement,
        dt: f64,
    ) {
        let settings = probe.settings;
        let step = if settings.fade_seconds < INSTANT { 1.0 } else { (dt / settings.fade_seconds).min(1.0) };
        // With a body, the character's fade takes its time. Without, it follows the distance.
        let most = if settings.body_height > 0.0 { step } else { 1.0 };
        self.character = placement.fade.clamp(self.character - most, self.character + most);

        let passing = Occluder { collider: span.occluder.unwrap_or(self.passing.collider), ..self.passing };
        self.passing = faded(passing, span.occluder.is_some(), step).unwrap_or_default();
        (placement.fade, placement.passing) = (self.character, eased(self.passing));

        if probe.has(Abilities::SEE_THROUGH) || !self.listed.is_empty() {
            let (boom, mut found) = (span.boom.with_near(placement.near), [0; (PARTS + 1) * MOST_FOUND]);
            let face = boom.face(0.0).moved(placement.eye - boom.eye(0.0));
            // A frame without answers leaves the list as it was.
            if let Ok(count) = in_the_way(probe, asked, soon.unwrap_or(asked), &face, &mut found) {
                self.list(&found[..count], step);
            }
            self.listed.iter().for_each(|occluder| placement.occluders.push(eased(*occluder)));
        }
    }

    fn list(&mut self, found: &[ColliderId], step: f64) {
        let earlier = std::mem::take(&mut self.listed);
        let new = found.iter().map(|&collider| Occluder { collider, fade: 0.0 });
        for occluder in earlier.iter().copied().chain(new) {
            let is_listed = self.listed.iter().any(|listed| listed.collider == occluder.collider);
            if !is_listed && let Some(occluder) = faded(occluder, found.contains(&occluder.collider), step) {
                self.listed.push(occluder);
            }
        }
    }
}

/// `None` once it is solid again.
fn faded(occluder: Occluder, is_in_the_way: bool, step: f64) -> Option<Occluder> {
    let fade = if is_in_the_way { (occluder.fade + step).min(1.0) } else { occluder.fade - step };
    (is_in_the_way || fade > 0.0).then_some(Occluder { fade, ..occluder })
}

fn eased(Occluder { collider, fade }: Occluder) -> Occluder {
    Occluder { collider, fade: fade * fade * (3.0 - 2.0 * fade) }
}

/// Counts the see-through colliders that cut `face`, or hide some of the body from it between `now` and `soon`.
fn in_the_way(
    probe: &mut Probe,
    now: &Boom,
    soon: &Boom,
    face: &OrientedBox,
    found: &mut [ColliderId],
) -> Result<usize, QueryFailed> {
    if !probe.has(Abilities::SEE_THROUGH) {
        return Ok(0);
    }
    let settings = probe.settings;
    let part_height = settings.target_height / (PARTS - 1) as f64;
    // The middle half of the body must show. What only stands beside the character does not hide it.
    let half = (settings.body_radius / 2.0).max(settings.precision);
    let (run, depth) = (soon.target - now.target, face.center.distance(now.target));
    let swing = (soon.direction - now.direction) * depth / 2.0;
    let sights: [_; PARTS] = std::array::from_fn(|part| {
        let line = Ray::between(now.target - now.vertical * part_height * part as f64, face.center, 3.0 * half)?;
        let half_extents = DVec3::new(half, half.max(part_height / 2.0), half);
        let body = OrientedBox { center: line.origin, axes: face.axes, half_extents };
        let sight = cover::bound(&BoxCast::along(body, &line).part(2.0 * half, line.length - half));
        // It is not led along its own length, which would reach past the character or the camera.
        Some([run, swing].iter().fold(sight, |sight, lead| sight.stretched(sight.local(*lead).with_z(0.0))))
    });
    let shapes = || sights.iter().flatten().chain([face]);
    if probe.see_through(&around(shapes(), face), &mut found[..MOST_FOUND])?.is_empty() {
        return Ok(0);
    }
    shapes().try_fold(0, |count, shape| Ok(count + probe.see_through(shape, &mut found[count..][..MOST_FOUND])?.len()))
}

/// A box that holds `shapes`, and is turned as `like` is.
fn around<'a>(shapes: impl Iterator<Item = &'a OrientedBox>, like: &OrientedBox) -> OrientedBox {
    let (low, high) = shapes.fold((DVec3::ZERO, DVec3::ZERO), |(low, high), shape| {
        let middle = like.local(shape.center - like.center);
        let reach = DVec3::from_array(like.axes.map(|axis| shape.reach_along(axis)));
        (low.min(middle - reach), high.max(middle + reach))
    });
    OrientedBox { half_extents: DVec3::ZERO, ..*like }.stretched(low).stretched(high)
}
