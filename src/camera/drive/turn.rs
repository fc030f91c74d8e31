//! Slide and rise: the whole rig turns about the target, so the character keeps its place on screen.

use glam::{DQuat, DVec2, DVec3};

use crate::boom::Boom;
use crate::camera::spring::Spring;
use crate::camera::track::Track;
use crate::camera::tuning::TUNING;
use crate::settings::Settings;

/// A rise ends this many degrees above the horizon, well before the view would flip over.
const STEEPEST_DEGREES: f64 = 80.0;
/// Radians that are too few to see.
const UNSEEN: f64 = 1e-4;

/// In radians. A slide is about the vertical, and a rise is never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::camera) struct Angles {
    pub slide: f64,
    pub rise: f64,
}

impl Angles {
    pub const NONE: Self = Self { slide: 0.0, rise: 0.0 };

    pub fn most(settings: &Settings) -> Self {
        Self { slide: settings.max_slide_degrees.to_radians(), rise: settings.max_rise_degrees.to_radians() }
    }

    /// A small `rotation` of a boom, as a slide and a rise.
    pub fn of(rotation: DVec3, boom: &Boom) -> Self {
        Self { slide: rotation.dot(boom.vertical), rise: rotation.dot(rise_axis(boom)) }
    }

    pub fn distance(self, other: Self) -> f64 {
        DVec2::new(self.slide - other.slide, self.rise - other.rise).length()
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self {
            slide: self.slide + (other.slide - self.slide) * share,
            rise: self.rise + (other.rise - self.rise) * share,
        }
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
pub(in crate::camera) struct Turn {
    pub goal: Angles,
    slide: Spring,
    rise: Spring,
    /// The angles that the last frame was drawn with.
    before: Angles,
}

impl Turn {
    pub fn angles(&self) -> Angles {
        Angles { slide: self.slide.value, rise: self.rise.value }
    }

    pub fn is_on_the_boom(&self) -> bool {
        self.goal == Angles::NONE && self.angles() == Angles::NONE
    }

    pub fn angle_to_go(&self) -> f64 {
        self.angles().distance(self.goal)
    }

    pub fn angles_in(&self, seconds: f64, turn_seconds: f64) -> Angles {
        let then = |spring: Spring, goal| spring.settle(goal, turn_seconds, seconds).value;
        Angles { slide: then(self.slide, self.goal.slide), rise: then(self.rise, self.goal.rise) }
    }

    /// As near to `angles` as the camera can get while the hand turns `asked` by `rotation`.
    pub fn within_reach(&self, angles: Angles, asked: &Boom, rotation: DVec3) -> Angles {
        let reach = |from: f64, to: f64, axis: DVec3| {
            let hand = rotation.dot(axis);
            let is_against = (to - from) * hand < 0.0 && hand.abs() > TUNING.tremor.to_radians();
            if is_against { to.clamp(from - hand.abs(), from + hand.abs()) } else { to }
        };
        let now = self.angles();
        Angles {
            slide: reach(now.slide, angles.slide, asked.vertical),
            rise: reach(now.rise, angles.rise, rise_axis(asked)),
        }
    }

    pub fn follow(&mut self, asked: &Boom, track: &Track, settings: &Settings, dt: f64) {
        self.before = self.angles();
        if dt <= 0.0 || self.is_on_the_boom() {
            return;
        }
        let most = Angles::most(settings);
        let step = |spring: Spring, goal: f64, axis: DVec3, [least, most]: [f64; 2]| {
            let free = spring.settle(goal, settings.turn_seconds, dt).snapped(goal, UNSEEN);
            let step = with_the_hand(free.value - spring.value, axis, track, TUNING.yield_to_hand, dt);
            let is_held = step != free.value - spring.value;
            let next = if is_held { Spring { value: spring.value + step, speed: step / dt } } else { free };
            if (least..=most).contains(&next.value) { next } else { Spring::at(next.value.clamp(least, most)) }
        };
        self.slide = step(self.slide, self.goal.slide, asked.vertical, [-most.slide, most.slide]);
        self.rise = step(self.rise, self.goal.rise, rise_axis(asked), [0.0, most.rise.min(headroom(asked))]);
    }

    /// The last frame's angles, and as much of `step` as the limits and the player's hand allow.
    pub fn after_step(&self, step: Angles, asked: &Boom, track: &Track, settings: &Settings, dt: f64) -> Angles {
        let most = Angles::most(settings);
        let slide = self.before.slide + with_the_hand(step.slide, asked.vertical, track, 1.0, dt);
        let rise = self.before.rise + with_the_hand(step.rise, rise_axis(asked), track, 1.0, dt);
        Angles { slide: slide.clamp(-most.slide, most.slide), rise: rise.clamp(0.0, most.rise.min(headroom(asked))) }
    }

    /// Safety has turned the camera to `angles`. It keeps that speed, and so comes away from the edge.
    pub fn push(&mut self, angles: Angles, dt: f64) {
        let pushed = |before: f64, value: f64| Spring { value, speed: (value - before) / dt };
        (self.slide, self.rise) = (pushed(self.before.slide, angles.slide), pushed(self.before.rise, angles.rise));
    }
}

/// As much of `step` about `axis` as cancels no more than `share` of the hand's own turn.
fn with_the_hand(step: f64, axis: DVec3, track: &Track, share: f64, dt: f64) -> f64 {
    let turned = track.turned.dot(axis);
    // A mouse reports nothing on some frames of a slow stroke.
    let rate =
        if turned.abs() > TUNING.resting_hand.to_radians() * dt { turned / dt } else { track.turn.rate.dot(axis) };
    let most = turned.abs() * share;
    if rate.abs() > TUNING.resting_hand.to_radians() && step * rate < 0.0 { step.clamp(-most, most) } else { step }
}
