//! The camera's freedoms, and what each does to a boom.

use glam::{DQuat, DVec2, DVec3};

use crate::boom::Boom;
use crate::settings::Settings;

/// Degrees from level at which a turn stops, just before the view would flip over.
const POLE: f64 = 88.0;
/// Minimum distances added before the logarithm is taken, since the zoom of a faded character hardly shows.
const ZOOM_OFFSET: f64 = 0.5;

/// Radians of slide about the vertical in `x`, and of rise in `y`. A negative rise is a dip.
pub(super) type Turn = DVec2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    /// Along the boom.
    pub distance: f64,
    /// The share of the shoulder offset that is in use.
    pub share: f64,
    /// 1 on the request's own shoulder, and -1 on the other.
    pub side: f64,
    pub turn: Turn,
    /// How fast the turn is changing, and where it will end.
    pub turn_speed: Turn,
    pub heading: Turn,
}

impl Pose {
    /// All that the game asks for.
    pub fn wanted(boom: &Boom, side: f64) -> Self {
        Self { distance: boom.wanted, share: 1.0, side, turn: Turn::ZERO, turn_speed: Turn::ZERO, heading: Turn::ZERO }
    }

    /// The boom on this side and with this turn, and with all of its shoulder offset.
    pub fn applied_to(&self, boom: &Boom) -> Boom {
        turned(&on_side(boom, self.side), self.turn)
    }
}

/// Only the part of the offset that is across the view changes sides.
pub(super) fn on_side(boom: &Boom, side: f64) -> Boom {
    let across = boom.shoulder.project_onto_normalized(boom.axes[0]);
    Boom { shoulder: boom.shoulder + across * (side - 1.0), ..*boom }
}

/// The whole rig turns about the target, so the character keeps its place on screen.
#[inline(always)]
pub(super) fn turned(boom: &Boom, turn: Turn) -> Boom {
    if turn == Turn::ZERO { *boom } else { boom.moved_and_turned(DVec3::ZERO, rotation(boom, turn)) }
}

fn rotation(boom: &Boom, turn: Turn) -> DQuat {
    let (pitch, pole) = (pitch(boom), POLE.to_radians());
    let rise = DQuat::from_axis_angle(rise_axis(boom), turn.y.clamp((-pole - pitch).min(0.0), (pole - pitch).max(0.0)));
    DQuat::from_axis_angle(boom.vertical, turn.x) * rise
}

/// A small `rotation` of a boom, as a slide and a rise.
pub(super) fn as_turn(rotation: DVec3, boom: &Boom) -> Turn {
    Turn::new(rotation.dot(boom.vertical), rotation.dot(rise_axis(boom)))
}

/// The least and the greatest turn that the settings allow.
pub(super) fn turn_range(settings: &Settings) -> [Turn; 2] {
    let greatest = Turn::new(settings.max_slide_degrees, settings.max_rise_degrees);
    [-greatest.with_y(settings.max_dip_degrees), greatest].map(|degrees| degrees.map(f64::to_radians))
}

/// Radians by which the view looks down.
pub(super) fn pitch(boom: &Boom) -> f64 {
    boom.axes[2].dot(boom.vertical).clamp(-1.0, 1.0).asin()
}

/// The level axis about which a positive turn raises the camera.
fn rise_axis(boom: &Boom) -> DVec3 {
    boom.axes[2].cross(boom.vertical).normalize_or(-boom.axes[0])
}

/// Players see a change of distance as a ratio, so it is its logarithm that is planned and driven.
pub(super) fn zoom(distance: f64, settings: &Settings) -> f64 {
    (distance + zoom_offset(settings)).ln()
}

pub(super) fn zoom_offset(settings: &Settings) -> f64 {
    (settings.min_distance * ZOOM_OFFSET).max(settings.precision)
}
