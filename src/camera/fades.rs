//! Fades over time: the character's, and those of the see-through colliders that are in the way.

use glam::DVec3;

use super::spring::INSTANT;
use crate::geometry::{OrientedBox, Ray};
use crate::occluders::{Occluder, Occluders};
use crate::physics::{Abilities, ColliderId, QueryFailed};
use crate::probe::Probe;
use crate::settings::Settings;
use crate::sweep::cover;

/// More than are listed, so that in a thicket those on the list are found again.
const MOST_FOUND: usize = 4 * Occluders::CAPACITY;
/// The queries that the list takes.
pub(super) const QUERIES: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fades {
    character: f64,
    /// Their fades run evenly here, and are eased when they are given out.
    listed: Occluders,
}

impl Fades {
    /// With a body, the character's fade takes its time. Without, it follows the distance.
    pub fn character(&mut self, goal: f64, settings: &Settings, dt: f64) -> f64 {
        let step = if settings.body_height > 0.0 { step(settings, dt) } else { 1.0 };
        self.character = goal.clamp(self.character - step, self.character + step);
        self.character
    }

    /// Lists what hides `target` from `face`, or cuts it. A frame without answers leaves the list as it was.
    pub fn occluders(&mut self, probe: &mut Probe, target: DVec3, face: &OrientedBox, dt: f64) -> Occluders {
        let mut found = [0; 2 * MOST_FOUND];
        if !probe.has(Abilities::SEE_THROUGH) {
            self.listed = Occluders::default();
        } else if let Ok(count) = in_the_way(probe, target, face, &mut found) {
            self.advance(&found[..count], step(probe.settings, dt));
        }
        let mut eased = Occluders::default();
        for Occluder { collider, fade } in self.listed.iter().copied() {
            eased.push(Occluder { collider, fade: fade * fade * (3.0 - 2.0 * fade) });
        }
        eased
    }

    fn advance(&mut self, found: &[ColliderId], step: f64) {
        let mut listed = Occluders::default();
        for Occluder { collider, fade } in self.listed.iter().copied() {
            if found.contains(&collider) {
                listed.push(Occluder { collider, fade: (fade + step).min(1.0) });
            } else if fade > step {
                listed.push(Occluder { collider, fade: fade - step });
            }
        }
        for &collider in found {
            if listed.iter().all(|occluder| occluder.collider != collider) {
                listed.push(Occluder { collider, fade: step });
            }
        }
        self.listed = listed;
    }
}

fn step(settings: &Settings, dt: f64) -> f64 {
    if settings.fade_seconds < INSTANT { 1.0 } else { (dt / settings.fade_seconds).min(1.0) }
}

fn in_the_way(
    probe: &mut Probe,
    target: DVec3,
    face: &OrientedBox,
    found: &mut [ColliderId],
) -> Result<usize, QueryFailed> {
    let mut count = probe.see_through(face, &mut found[..MOST_FOUND])?.len();
    // The middle half of the body must show. What only stands beside the character does not hide it.
    let half = (probe.settings.body_radius / 2.0).max(probe.settings.precision);
    if let Some(line) = Ray::between(target, face.center, 3.0 * half) {
        let sight = cover::bound(&line.as_box(half).part(2.0 * half, line.length - half));
        count += probe.see_through(&sight, &mut found[count..count + MOST_FOUND])?.len();
    }
    Ok(count)
}
