//! Track: how the target and the view are moving, and the boom from a start that is on the character's side.

mod hand;
mod inside;
mod trail;
mod trend;

use glam::{DQuat, DVec3};

use super::pose;
use super::spring::INSTANT;
use crate::boom::Boom;
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::Method;
pub(super) use hand::Hand;
use hand::Strokes;
use inside::Inside;
use trail::Trail;
pub(super) use trend::Spin;
use trend::{SpinTrend, Trend};

/// Seconds over which the target's velocity is smoothed, since many targets move on physics ticks.
const TRAVEL_SMOOTHING: f64 = 0.03;
/// Metres a second: a slower target stands still.
const STANDING: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    /// What the game asks for, from a free start, and with sudden changes eased.
    pub boom: Boom,
    pub dt: f64,
    /// How far the target has moved in this update, and how far the host says that its carrier has.
    pub step: DVec3,
    pub carried: DVec3,
    /// The target's, against its carrier.
    pub velocity: DVec3,
    pub acceleration: DVec3,
    pub is_moving: bool,
    pub spin: Spin,
    pub hand: Hand,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    /// The request at the last update in which time passed. A move with no time belongs to the next interval.
    last: Boom,
    carrier_velocity: DVec3,
    travel: Trend,
    spin: SpinTrend,
    strokes: Strokes,
    trail: Trail,
    inside: Inside,
}

impl Track {
    pub fn at_rest(asked: &Boom, request: &Request) -> Self {
        Self {
            last: *asked,
            carrier_velocity: request.carrier_velocity,
            travel: Trend::default(),
            spin: SpinTrend::default(),
            strokes: Strokes::default(),
            trail: Trail::at_rest(asked, request),
            inside: Inside::UNKNOWN,
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.last.target += offset;
        self.trail.shift(offset);
        self.inside.shift(offset);
    }

    pub fn update(&mut self, probe: &mut Probe, method: Method, asked: &Boom, request: &Request, dt: f64) -> Motion {
        let (settings, mut step, mut carried) = (probe.settings, DVec3::ZERO, DVec3::ZERO);
        if dt >= INSTANT {
            step = asked.target - self.last.target;
            carried = self.carrier_velocity.midpoint(request.carrier_velocity) * dt;
            let rotation = rotation_between(&self.last, asked);
            self.travel.observe(step - carried, TRAVEL_SMOOTHING, dt);
            self.strokes.observe(pose::as_turn(rotation, asked), dt);
            self.spin.observe(rotation, dt);
            (self.last, self.carrier_velocity) = (*asked, request.carrier_velocity);
        }
        let follow = |probe: &mut Probe| self.inside.follow(probe, asked, request.body_offset, carried);
        let lift = if method == Method::Sweep { probe.optionally(settings.max_queries, follow) } else { DVec3::ZERO };
        let boom = self.trail.follow(asked, request, lift, settings, dt);
        let (Trend { rate: velocity, acceleration }, hand) = (self.travel, self.strokes.hand());
        let is_moving = velocity.length() > settings.metres(STANDING);
        let spin = self.spin.intended(hand.rate != pose::Turn::ZERO);
        Motion { boom, dt, step, carried, velocity, acceleration, is_moving, spin, hand }
    }
}

/// As an axis that is as long as its radians. The boom mostly turns with the view, and may swing on its own as well.
fn rotation_between(from: &Boom, to: &Boom) -> DVec3 {
    if (from.axes, from.direction) == (to.axes, to.direction) {
        return DVec3::ZERO;
    }
    let view = to.point(to.target).rotation() * from.point(from.target).rotation().inverse();
    let turn = DQuat::from_rotation_arc((view * from.direction).normalize(), to.direction) * view;
    if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis()
}
