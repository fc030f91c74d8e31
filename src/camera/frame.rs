//! One update, stage by stage: track, sense, plan, drive and prove.

use glam::DVec3;

use super::debug::Outcome;
use super::drive::Zoom;
use super::drive::turn::Angles;
use super::memory::Memory;
use super::plan::side::Side;
use super::prove::Pose;
use super::prove::swerve::Swerve;
use super::sense::{Limit, Standpoint};
use super::spring::INSTANT;
use super::track::inside::Inside;
use super::tuning::TUNING;
use super::{budget, plan};
use crate::boom::Boom;
use crate::placement::{Notes, Placement, Verdict};
use crate::probe::Probe;
use crate::request::{Request, SideLock};
use crate::settings::{Method, Settings};
use crate::solve::span::Span;
use crate::solve::{Aim, find_span, orthographic};
use crate::sweep::{Detail, Stuck};

/// What the game gives for one update.
pub(super) struct Frame<'a> {
    pub request: &'a Request,
    pub asked: &'a Boom,
    pub method: Method,
    pub dt: f64,
}

/// The present, before the camera moves in it.
struct Present {
    /// The boom with the wanted shoulder offset, before and after the slide and rise.
    unturned: Boom,
    boom: Boom,
    solve: Span,
}

pub(super) fn run(memory: &mut Option<Memory>, probe: &mut Probe, frame: &Frame) -> (Outcome, Placement) {
    match memory {
        Some(memory) if !orthographic::is_too_large_to_sweep(frame.asked, probe.settings) => {
            let (span, distance) = memory.advance(probe, frame);
            memory.draw(probe, frame, &span, distance)
        }
        _ => go_straight_there(memory, probe, frame),
    }
}

/// For a first frame, and for a view in which zoom does not show.
fn go_straight_there(memory: &mut Option<Memory>, probe: &mut Probe, frame: &Frame) -> (Outcome, Placement) {
    let boom = Side::at_rest(frame.asked, frame.request.side_lock).applied_to(frame.asked);
    let mut inside = Inside::UNKNOWN;
    let boom = boom.lifted(lift(&mut inside, probe, frame, DVec3::ZERO));
    probe.cap = probe.used + probe.settings.max_queries;
    let found = find_span(probe, frame.method, &boom, Aim::at(boom.wanted));
    let span = found.unwrap_or_else(|stuck| Span::stuck(&boom, stuck));
    let mut fresh = Memory::at(&span, &boom, frame.request, frame.asked, probe.settings);
    let (fades, dt) = memory.as_ref().map_or((fresh.fades, f64::INFINITY), |earlier| (earlier.fades, frame.dt));
    (fresh.fades, fresh.anchor) = (fades, inside);
    let drawn = fresh.draw(probe, &Frame { dt, ..*frame }, &span, span.farthest);
    if !matches!(found, Err(Stuck::Unanswered)) {
        *memory = Some(fresh);
    }
    drawn
}

fn lift(inside: &mut Inside, probe: &mut Probe, frame: &Frame, carried: DVec3) -> DVec3 {
    if frame.method != Method::Sweep {
        return DVec3::ZERO;
    }
    let queries = budget::anchor(probe.settings);
    probe.optionally(queries, |probe| inside.follow(probe, frame.asked, frame.request.body_offset, carried))
}

impl Memory {
    /// Gives a proven span, and the camera's distance on it.
    fn advance(&mut self, probe: &mut Probe, frame: &Frame) -> (Span, f64) {
        let (settings, dt) = (probe.settings, frame.dt);
        let unturned = self.track(probe, frame);
        let Some(present) = self.solve(probe, frame, unturned) else { return self.hold_still(&unturned, settings, dt) };
        let kept_back = budget::see_through(probe) + budget::shake(frame.request.shake, settings);
        probe.cap = (budget::whole_update(settings) - kept_back).max(probe.used);

        self.zoom.want(present.boom.wanted, settings);
        let (before, room) = (self.zoom.distance, self.room(&present, settings));
        let solved_share = present.boom.share_in(&present.solve.boom);
        if dt >= INSTANT {
            let from = Standpoint { distance: before, room: room.max(before), solved: present.solve.farthest };
            let is_on_the_solve = self.own_room.is_none()
                && before <= from.solved + settings.drift_per_frame()
                && solved_share >= self.share.spring().value;
            let queries = budget::sense(probe, is_on_the_solve);
            probe.optionally(queries, |probe| self.sense(probe, frame, &present.unturned, from));
            self.plan_and_drive(room, solved_share, settings, dt);
        }
        let pose = Pose { boom: present.boom.with_share(self.share.spring().value), distance: self.zoom.distance };
        let span = probe.optionally(probe.left(), |probe| self.prove(probe, frame, &present, &pose));

        // The followers take over from wherever safety has put the camera.
        let (distance, share) = (pose.on(&span), present.boom.share_in(&span.boom));
        if distance != pose.distance {
            self.zoom.push(distance, before, settings);
        }
        if (share - self.share.spring().value).abs() * present.boom.shoulder.length() > settings.noise() {
            self.share.push(share);
        }
        let is_own = span.boom.shoulder != present.solve.boom.shoulder || span.farthest > present.solve.farthest;
        self.own_room = is_own.then_some(span.farthest);
        (self.prover.lens.steadied(probe, &span, &present.solve, distance, &present.boom, dt), distance)
    }

    /// Gives the boom from a free start, with the offset that is wanted now.
    fn track(&mut self, probe: &mut Probe, frame: &Frame) -> Boom {
        let (&Frame { request, asked, dt, .. }, settings) = (frame, probe.settings);
        self.track.observe(asked, request.carrier_velocity, dt);
        let lift = lift(&mut self.anchor, probe, frame, self.track.carried);
        self.side.follow(asked, request.side_lock, settings, dt);
        self.turn.follow(asked, &self.track, settings, dt);
        self.side.applied_to(asked).lifted(lift)
    }

    /// `None` if the host does not answer.
    fn solve(&mut self, probe: &mut Probe, frame: &Frame, unturned: Boom) -> Option<Present> {
        let (settings, mut boom) = (probe.settings, self.turn.angles().applied_to(&unturned));
        (probe.cap, probe.expects_contact) = (probe.used + budget::solve(settings), self.was_blocked);
        let aim = Aim { detail: Detail::around(self.zoom.distance, settings), ..Aim::at(boom.wanted) };
        let solve = match find_span(probe, frame.method, &boom, aim) {
            Ok(span) => span,
            Err(Stuck::Unanswered) => return None,
            Err(stuck) => Span::stuck(&boom, stuck),
        };
        self.was_blocked = solve.blocker.is_some();
        if solve.boom.lift != boom.lift {
            boom = boom.lifted(solve.boom.lift);
        }
        Some(Present { unturned, boom, solve })
    }

    /// How far out the camera may go: to where the solve ends, or its own line does while it stays off that.
    fn room(&self, Present { boom, solve, .. }: &Present, settings: &Settings) -> f64 {
        let aside = solve.boom.shoulder.distance(boom.shoulder * self.share.spring().value);
        let is_off = aside > settings.thin_skin() || self.zoom.distance > solve.farthest;
        self.own_room.filter(|_| is_off).map_or(solve.farthest, |own| own.min(boom.wanted))
    }

    fn sense(&mut self, probe: &mut Probe, frame: &Frame, unturned: &Boom, from: Standpoint) {
        let (settings, dt) = (probe.settings, frame.dt);
        let mut forecast = self.sense.forecast(probe, unturned, &self.turn, &self.track, dt);
        if settings.swap_shoulders && frame.request.side_lock == SideLock::None {
            self.side.reconsider(probe, &self.turn.angles().applied_to(frame.asked), dt);
        }
        // Where queries are dear, the choice and look-ahead take turns.
        let most = Angles::most(settings);
        let may_choose = most != Angles::NONE && !self.was_starved;
        if may_choose {
            let is_cramped = self.sense.is_cramped(probe, &forecast, unturned.wanted, from);
            probe.optionally(budget::choice(probe), |probe| {
                self.choice.reconsider(probe, &forecast, &self.turn, is_cramped, from.distance, dt);
            });
        }
        if self.turn.goal != self.choice.angles(most) {
            self.turn.goal = self.choice.angles(most);
            self.sense.change_course(probe, &mut forecast, &self.turn, from);
        }
        self.sense.look_ahead(probe, &forecast, frame.asked.target, from, dt);
        self.was_starved = may_choose && probe.left() == 0;
    }

    fn plan_and_drive(&mut self, room: f64, solved_share: f64, settings: &Settings, dt: f64) {
        let ahead = settings.look_ahead_seconds;
        let lingering = self.prover.hiding.and_then(|hiding| hiding.limit(settings.occlusion_grace_seconds));
        let limits = self.sense.limits(ahead, room.max(self.zoom.distance)).chain(lingering).chain(self.swerved.take());
        let log = |distance| Zoom::log(distance, settings);
        let zoom = plan::goal(self.zoom.spring(), log(room), limits.clone(), |limit| log(limit.distance), ahead, dt);
        let soon = ahead * TUNING.shoulder_horizon;
        let share = plan::goal(self.share.spring(), solved_share, limits, |limit| limit.share, soon, dt);
        self.zoom.follow(&zoom, room, settings, dt);
        self.share.follow(&share, settings, dt);
    }

    /// Keeps the pose if it can, else swerves, and else retreats.
    fn prove(&mut self, probe: &mut Probe, frame: &Frame, present: &Present, pose: &Pose) -> Span {
        let (settings, solve, dt) = (probe.settings, &present.solve, frame.dt);
        if let Some(kept) = self.prover.keep(probe, solve, pose, dt) {
            return kept;
        }
        // A move with no time has taken the time of the update before it.
        let interval = self.track.interval;
        if interval > 0.0 && Angles::most(settings) != Angles::NONE && self.prover.may_stay(solve, pose, settings) {
            let unturned = present.unturned.with_share(self.share.spring().value);
            let swerve = Swerve { turn: &self.turn, track: &self.track, prover: &self.prover, unturned };
            let jump = pose.jump_to(solve, settings, dt);
            let found =
                probe.optionally(budget::swerve(probe), |probe| swerve.find(probe, pose.distance, jump, interval));
            if let Some((angles, span)) = found {
                self.turn.push(angles, interval);
                self.swerved = Some(Limit::sure(solve.farthest, TUNING.swerve_seconds));
                self.sense.confirm();
                return span;
            }
        }
        self.prover.retreat(probe, frame.method, solve, pose, dt)
    }

    /// With no answers, the camera follows the target and comes no farther out than it was.
    fn hold_still(&mut self, unturned: &Boom, settings: &Settings, dt: f64) -> (Span, f64) {
        self.prover.hiding.iter_mut().for_each(|hiding| hiding.seconds += dt);
        let boom = self.turn.angles().applied_to(unturned).with_share(self.share.spring().value);
        let distance = self.zoom.distance.min(boom.wanted);
        (Span::stuck_at(&self.prover.lens.last(&boom, settings), distance, Stuck::Unanswered), distance)
    }

    /// Adds the shake and the fades to a proven place.
    fn draw(&mut self, probe: &mut Probe, frame: &Frame, span: &Span, distance: f64) -> (Outcome, Placement) {
        let (settings, asked) = (probe.settings, frame.asked);
        probe.cap = budget::whole_update(settings) - budget::see_through(probe);
        let mut placement = span.place(probe, distance, asked, frame.request.shake);
        let shake = placement.eye - span.boom.eye(distance);
        let face = span.boom.face(distance).moved(shake);
        let is_clear = placement.verdict == Verdict::Clear;
        // A frame without answers says nothing about where the face has been.
        if is_clear || span.blocker.is_some() {
            self.prover.clear_face = is_clear.then_some(face.center);
        }
        self.prover.lens.remember(placement.near, asked);

        probe.cap = budget::whole_update(settings);
        placement.occluders = self.fades.occluders(probe, asked.target, &face, frame.dt);
        placement.fade = self.fades.character(placement.fade, settings, frame.dt);
        placement.notes |= probe.notes | Notes::TURNED.when(self.turn.angles() != Angles::NONE);
        (placement.swapped, placement.queries) = (self.side.is_swapped, probe.used);
        let has_chosen = self.side.is_swapped || self.turn.goal != Angles::NONE;
        let choice = has_chosen.then(|| self.turn.goal.applied_to(&self.side.chosen_for(asked)).eye(asked.wanted));
        (Outcome { span: *span, distance, shake, choice }, placement)
    }
}
