//! One update: the order of the stages, and each one's share of the queries.

use glam::DVec3;

use super::anchor::Anchor;
use super::choice::Choice;
use super::debug::Outcome;
use super::drive::{Share, Zoom};
use super::fades::{self, Fades};
use super::plan;
use super::prove::{Pose, Prover};
use super::sense::{Sense, Standpoint};
use super::side::Side;
use super::spring::INSTANT;
use super::track::Track;
use super::turn::{Angles, Turn};
use crate::boom::Boom;
use crate::physics::Abilities;
use crate::placement::{Notes, Placement};
use crate::probe::Probe;
use crate::request::{Request, SideLock};
use crate::settings::{Method, Settings};
use crate::solve::span::Span;
use crate::solve::{Aim, find_span, orthographic};
use crate::sweep::{Detail, Stuck};

/// All that a camera carries from one frame to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    track: Track,
    anchor: Anchor,
    sense: Sense,
    choice: Choice,
    side: Side,
    turn: Turn,
    zoom: Zoom,
    share: Share,
    prover: Prover,
    fades: Fades,
    /// How far out the last frame's proof reached, if the camera was staying off the solve's span.
    own_room: Option<f64>,
    was_blocked: bool,
}

/// The first frame goes straight to where a solve does. A frame without answers leaves the followers as they were.
pub(super) fn run(
    memory: &mut Option<Memory>,
    probe: &mut Probe,
    method: Method,
    request: &Request,
    asked: &Boom,
    dt: f64,
) -> (Outcome, Placement) {
    match memory {
        Some(memory) if !orthographic::is_too_large_to_sweep(asked, probe.settings) => {
            let (span, distance) = memory.advance(probe, method, request, asked, dt);
            memory.draw(probe, request, asked, &span, distance, dt)
        }
        _ => {
            let boom = Side::at_rest(asked, request.side_lock).applied_to(asked);
            let found = find_span(probe, method, &boom, Aim::at(boom.wanted));
            let span = found.unwrap_or_else(|stuck| Span::stuck(&boom, stuck));
            let mut first = Memory::at(&span, &boom, request, asked, probe.settings);
            first.fades = memory.map_or(first.fades, |earlier| earlier.fades);
            let dt = if memory.is_some() { dt } else { f64::INFINITY };
            let drawn = first.draw(probe, request, asked, &span, span.farthest, dt);
            if !matches!(found, Err(Stuck::Unanswered)) {
                *memory = Some(first);
            }
            drawn
        }
    }
}

impl Memory {
    fn at(span: &Span, boom: &Boom, request: &Request, asked: &Boom, settings: &Settings) -> Self {
        Self {
            track: Track::at_rest(asked, request.carrier_velocity),
            anchor: Anchor::at(asked.target, span.boom.lift),
            sense: Sense::default(),
            choice: Choice::default(),
            side: Side::at_rest(asked, request.side_lock),
            turn: Turn::default(),
            zoom: Zoom::at(span.farthest, span.boom.wanted, settings),
            share: Share::at(boom.share_in(&span.boom)),
            prover: Prover::NEW,
            fades: Fades::default(),
            own_room: None,
            was_blocked: span.blocker.is_some(),
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.track.shift(offset);
        self.anchor.shift(offset);
        self.sense.shift(offset);
        self.prover.shift(offset);
    }

    /// Gives a proven span, and the camera's distance on it.
    fn advance(&mut self, probe: &mut Probe, method: Method, request: &Request, asked: &Boom, dt: f64) -> (Span, f64) {
        let (settings, solve_queries) = (probe.settings, probe.settings.max_queries);
        self.track.observe(asked, request.carrier_velocity, dt);
        if method == Method::Sweep {
            let carried = self.sense.carried(&self.track);
            probe.optionally(solve_queries / 2, |probe| self.anchor.follow(probe, asked, carried));
        }
        self.side.follow(asked, request.side_lock, settings, dt);
        self.turn.follow(asked, &self.track, settings, dt);
        let lifted = |boom: Boom| if self.anchor.lift == DVec3::ZERO { boom } else { boom.lifted(self.anchor.lift) };
        let unturned = self.side.applied_to(asked);
        let (boom, unturned) = (lifted(self.turn.angles().applied_to(&unturned)), lifted(unturned));

        // The solve always has its own queries, whatever the other stages spend.
        (probe.cap, probe.expects_contact) = (probe.used + solve_queries, self.was_blocked);
        let aim = Aim { detail: Detail { precise_until: self.zoom.distance }, ..Aim::at(boom.wanted) };
        let present = match find_span(probe, method, &boom, aim) {
            Ok(span) => span,
            Err(Stuck::Unanswered) => return self.hold_still(&boom, settings, dt),
            Err(stuck) => Span::stuck(&boom, stuck),
        };
        self.was_blocked = present.blocker.is_some();
        if present.boom.lift != boom.lift {
            self.anchor = Anchor::at(asked.target, present.boom.lift);
        }
        let boom = if present.boom.lift == boom.lift { boom } else { boom.lifted(present.boom.lift) };
        self.zoom.want(boom.wanted, settings);
        let room = self.room(&boom, &present, settings);
        let kept_back = fades::QUERIES + if request.shake == DVec3::ZERO { 0 } else { solve_queries / 4 };
        probe.cap = (2 * solve_queries - kept_back).max(probe.used);

        let before = self.zoom.distance;
        if dt >= INSTANT {
            let from = Standpoint { distance: before, room: room.max(before) };
            probe.optionally(probe.left() * 2 / 3, |probe| self.sense(probe, request, asked, &unturned, from, dt));
            self.drive(room, boom.share_in(&present.boom), settings, dt);
        }
        let pose = Pose { boom: boom.with_share(self.share.spring().value), distance: self.zoom.distance };
        let span = probe.optionally(probe.left(), |probe| self.prover.prove(probe, method, &present, &pose, dt));
        let (distance, share) = (pose.on(&span), boom.share_in(&span.boom));
        if distance != pose.distance {
            self.zoom.push(distance, before, settings);
        }
        if span.boom.shoulder.distance(pose.boom.shoulder) > settings.noise() {
            self.share.push(share);
        }
        let is_off_the_solve = span.boom.shoulder != present.boom.shoulder || span.farthest > present.farthest;
        self.own_room = is_off_the_solve.then_some(span.farthest);
        (span, distance)
    }

    /// How far out the camera may go: to where the solve ends, or its own line does while it stays off that.
    fn room(&self, boom: &Boom, present: &Span, settings: &Settings) -> f64 {
        let aside = boom.with_share(self.share.spring().value).shoulder.distance(present.boom.shoulder);
        match self.own_room {
            Some(own) if aside > settings.thin_skin() || self.zoom.distance > present.farthest => own.min(boom.wanted),
            _ => present.farthest,
        }
    }

    fn sense(
        &mut self,
        probe: &mut Probe,
        request: &Request,
        asked: &Boom,
        unturned: &Boom,
        from: Standpoint,
        dt: f64,
    ) {
        let settings = probe.settings;
        let forecast = self.sense.forecast(probe, unturned, &self.turn, &self.track, dt);
        self.sense.look_ahead(probe, &forecast, asked.target, from, dt);
        if settings.swap_shoulders && request.side_lock == SideLock::None {
            self.side.reconsider(probe, &self.turn.angles().applied_to(asked), dt);
        }
        let most = Angles::most(settings);
        if most != Angles::NONE {
            self.choice.reconsider(probe, &forecast, &self.turn, dt);
        }
        self.turn.goal = self.choice.angles(most);
    }

    fn drive(&mut self, room: f64, share: f64, settings: &Settings, dt: f64) {
        let ahead = settings.look_ahead_seconds;
        let lingering = self.prover.hiding.and_then(|hiding| hiding.limit(settings.occlusion_grace_seconds));
        let limits = self.sense.limits(ahead).chain(lingering);
        let log = |distance| Zoom::log(distance, settings);
        let goal = plan::goal(self.zoom.spring(), log(room), limits.clone(), |limit| log(limit.distance), ahead);
        self.zoom.follow(&goal, room, settings, dt);
        self.share.follow(&plan::goal(self.share.spring(), share, limits, |limit| limit.share, ahead), settings, dt);
    }

    /// With no answers, the camera follows the target and comes no farther out than it was.
    fn hold_still(&mut self, boom: &Boom, settings: &Settings, dt: f64) -> (Span, f64) {
        self.prover.hiding.iter_mut().for_each(|hiding| hiding.seconds += dt);
        let boom = self.prover.with_last_lens(&boom.with_share(self.share.spring().value), settings);
        let distance = self.zoom.distance.min(boom.wanted);
        (Span::stuck_at(&boom, distance, Stuck::Unanswered), distance)
    }

    /// Adds the shake and the fades to a proven place.
    fn draw(
        &mut self,
        probe: &mut Probe,
        request: &Request,
        asked: &Boom,
        span: &Span,
        distance: f64,
        dt: f64,
    ) -> (Outcome, Placement) {
        let settings = probe.settings;
        let for_fades = if probe.has(Abilities::SEE_THROUGH) { fades::QUERIES } else { 0 };
        probe.cap = 2 * settings.max_queries - for_fades;
        let mut placement = span.place(probe, distance, asked, request.shake);
        self.prover.remember(span, distance, &placement, asked);
        let shake = placement.eye - span.boom.eye(distance);
        probe.cap += for_fades;
        placement.occluders = self.fades.occluders(probe, asked.target, &span.boom.face(distance).moved(shake), dt);
        placement.fade = self.fades.character(placement.fade, settings, dt);
        placement.notes |= probe.notes | Notes::TURNED.when(self.turn.angles() != Angles::NONE);
        (placement.swapped, placement.queries) = (self.side.is_swapped, probe.used);
        let has_chosen = self.side.is_swapped || self.turn.goal != Angles::NONE;
        let choice = has_chosen.then(|| self.turn.goal.applied_to(&self.side.chosen_for(asked)).eye(asked.wanted));
        (Outcome { span: *span, distance, shake, choice }, placement)
    }
}
