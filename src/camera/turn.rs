//! Slide and rise: the whole rig turns about the target, so the character keeps its place on screen.

use glam::{DQuat, DVec3};

use super::spring::Spring;
use super::track::Track;
use super::tuning::TUNING;
use crate::boom::Boom;
use crate::settings::Settings;

/// A rise ends this many degrees above the horizon, well before the view would flip over.
const STEEPEST_DEGREES: f64 = 80.0;
/// Radians that are too few to see.
const UNSEEN: f64 = 1e-4;
/// Radians a second: a slower hand is at rest.
const RESTING_HAND: f64 = 1e-3;

/// In radians. A slide is about the vertical, and a rise is never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Angles {
    pub slide: f64,
    pub rise: f64,
}

impl Angles {
    pub const NONE: Self = Self { slide: 0.0, rise: 0.0 };

    pub fn most(settings: &Settings) -> Self {
        Self { slide: settings.max_slide_degrees.to_radians(), rise: settings.max_rise_degrees.to_radians() }
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.slide - other.slide).hypot(self.rise - other.rise)
    }

    pub fn applied_to(self, boom: &Boom) -> Boom {
        if self == Self::NONE {
            return *boom;
        }
        let rise = DQuat::from_axis_angle(rise_axis(boom), self.rise.min(headroom(boom)));
        boom.moved_and_turned(DVec3::ZERO, DQuat::from_axis_angle(boom.vertical, self.slide) * rise)
    }
}

/// The level axis about which a positive turn raises the camera.
fn rise_axis(boom: &Boom) -> DVec3 {
    boom.axes[2].cross(boom.vertical).normalize_or(-boom.axes[0])
}

fn headroom(boom: &Boom) -> f64 {
    (STEEPEST_DEGREES.to_radians() - boom.axes[2].dot(boom.vertical).clamp(-1.0, 1.0).asin()).max(0.0)
}

/// The follower for both angles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turn {
    pub goal: Angles,
    slide: Spring,
    rise: Spring,
}

impl Turn {
    pub fn angles(&self) -> Angles {
        Angles { slide: self.slide.value, rise: self.rise.value }
    }

    pub fn angle_to_go(&self) -> f64 {
        self.angles().distance(self.goal)
    }

    pub fn angles_in(&self, seconds: f64, turn_seconds: f64) -> Angles {
        let then = |spring: Spring, goal| spring.settle(goal, turn_seconds, seconds).value;
        Angles { slide: then(self.slide, self.goal.slide), rise: then(self.rise, self.goal.rise) }
    }

    pub fn follow(&mut self, asked: &Boom, track: &Track, settings: &Settings, dt: f64) {
        if dt <= 0.0 || (self.goal == Angles::NONE && self.angles() == Angles::NONE) {
            return;
        }
        let most = Angles::most(settings);
        let step = |spring: Spring, goal: f64, axis: DVec3, [least, most]: [f64; 2]| {
            let free = spring.settle(goal, settings.turn_seconds, dt).snapped(goal, UNSEEN);
            let next = with_the_hand(spring, free, track.turned.dot(axis), track.turn.rate.dot(axis), dt);
            if (least..=most).contains(&next.value) { next } else { Spring::at(next.value.clamp(least, most)) }
        };
        self.slide = step(self.slide, self.goal.slide, asked.vertical, [-most.slide, most.slide]);
        self.rise = step(self.rise, self.goal.rise, rise_axis(asked), [0.0, most.rise.min(headroom(asked))]);
    }
}

/// Holds a move back, so that the view still goes the way that the hand has `turned` it.
fn with_the_hand(from: Spring, to: Spring, turned: f64, recent_rate: f64, dt: f64) -> Spring {
    // A mouse reports nothing on some frames of a slow stroke.
    let (hand, is_moving) =
        if turned.abs() > RESTING_HAND * dt { (turned, true) } else { (recent_rate, recent_rate.abs() > RESTING_HAND) };
    let (against, most) = ((from.value - to.value) * hand.signum(), turned.abs() * TUNING.yield_to_hand);
    if is_moving && against > most {
        let step = -most * hand.signum();
        Spring { value: from.value + step, speed: step / dt }
    } else {
        to
    }
}
