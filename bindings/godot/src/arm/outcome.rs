//! What the getters and signals report.

use godot::prelude::*;
use nearface::{ColliderId, Occluder, Occluders, Placement, Verdict};

use super::NearfaceArm3D;
use crate::convert::{to_godot, to_object};
use crate::tracker::Attempt;

#[derive(Clone, Copy)]
pub struct Outcome {
    pub hit_length: real,
    pub status: i64,
    pub notes: i64,
    pub fade: f64,
    pub blocker: ColliderId,
    pub occluder: ColliderId,
    pub see_through: Occluders,
    pub passing: Occluder,
    pub aim_origin: Vector3,
    pub aim_direction: Vector3,
    pub swapped: bool,
    pub queries: u32,
}

impl Default for Outcome {
    fn default() -> Self {
        Self {
            hit_length: 0.0,
            status: NearfaceArm3D::STATUS_NO_CLEAR_PLACE,
            notes: 0,
            fade: 0.0,
            blocker: 0,
            occluder: 0,
            see_through: Occluders::default(),
            passing: Occluder::default(),
            aim_origin: Vector3::ZERO,
            aim_direction: Vector3::FORWARD,
            swapped: false,
            queries: 0,
        }
    }
}

impl Outcome {
    pub fn new(placement: &Placement, hit_length: real) -> Self {
        let status = match placement.verdict {
            Verdict::Clear => NearfaceArm3D::STATUS_CLEAR,
            Verdict::Approximate => NearfaceArm3D::STATUS_APPROXIMATE,
            Verdict::NoClearPlace => NearfaceArm3D::STATUS_NO_CLEAR_PLACE,
        };
        let Placement { fade, blocker, occluder, occluders: see_through, passing, swapped, queries, .. } = *placement;
        let notes = placement.notes.bits().into();
        let (aim_origin, aim_direction) = (to_godot(placement.aim_origin), to_godot(placement.forward));
        Self {
            hit_length,
            status,
            notes,
            fade,
            blocker,
            occluder,
            see_through,
            passing,
            aim_origin,
            aim_direction,
            swapped,
            queries,
        }
    }

    pub fn fade_of(&self, collider: ColliderId) -> f64 {
        self.see_through.iter().find(|entry| entry.collider == collider).map_or(0.0, |entry| entry.fade)
    }
}

impl NearfaceArm3D {
    /// Stores an update's outcome and signals what changed. After a failure, nothing has moved or is promised.
    pub(super) fn announce(&mut self, result: Attempt<Outcome>) {
        let before = self.outcome;
        let error = result.as_ref().err().map(ToString::to_string);
        // The same fault on every frame is reported once.
        if let Some(message) = &error
            && error != self.last_error
        {
            godot_error!("NearfaceArm3D \"{}\": {message}", self.base().get_name());
        }
        self.last_error = error;
        let now = result.unwrap_or(Outcome { status: Self::STATUS_NO_CLEAR_PLACE, notes: 0, queries: 0, ..before });
        self.outcome = now;

        if now.status != before.status {
            self.signals().status_changed().emit(now.status);
        }
        if now.notes != before.notes {
            self.signals().notes_changed().emit(now.notes);
        }
        if now.fade != before.fade {
            self.signals().fade_changed().emit(now.fade);
        }
        if now.blocker != before.blocker {
            self.signals().blocker_changed().emit(to_object(now.blocker).as_ref());
        }
        if now.occluder != before.occluder {
            self.signals().occluder_changed().emit(to_object(now.occluder).as_ref());
        }
        if now.swapped != before.swapped {
            self.signals().shoulder_swapped().emit(now.swapped);
        }
        let listed = now.see_through.iter().map(|entry| entry.collider);
        let was_listed = before.see_through.iter().map(|entry| entry.collider);
        for collider in
            was_listed.filter(|&collider| listed.clone().all(|other| other != collider)).chain(listed.clone())
        {
            if now.fade_of(collider) != before.fade_of(collider)
                && let Some(object) = to_object(collider)
            {
                self.signals().see_through_changed().emit(&object, now.fade_of(collider));
            }
        }
    }
}
