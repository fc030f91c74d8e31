//! Prove: the pose that Drive would like, or the nearest one that keeps the promise. Only this stage says clear.
//!
//! It keeps the law of sight, and the law of rest: a move of the camera's own that it cannot prove is refused, and
//! never answered by a jump that the camera would then undo.

mod hiding;
mod lens;
mod retreat;
mod spot;
mod stay;

use glam::DVec3;

use super::budget;
use super::feedback::{Feedback, Limit};
use super::pose::{Pose, Turn};
use super::track::Motion;
use crate::boom::Boom;
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::settings::Method;
use crate::solve::aim::Aim;
use crate::solve::find_span;
use crate::solve::span::Span;
use crate::sweep::{Detail, Stuck};
use spot::Spot;
use stay::Stay;

/// A turn is refused if it would make the picture jump by more than this share.
const REFUSED_JUMP: f64 = 0.2;
/// Seconds in which the camera then means to have come in.
const REFUSAL: f64 = 0.18;
/// Metres a second at which the eye's wanted place moves quickly,
const QUICK: f64 = 1.0;
/// and the seconds between its checks for a crack then.
const WIDTH_PERIOD: f64 = 0.15;

#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub span: Span,
    pub distance: f64,
    pub is_turned: bool,
    /// `None` if the host did not answer.
    pub feedback: Option<Feedback>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prove {
    stay: Stay,
    was_blocked: bool,
    /// Seconds until a quick view is next checked for a crack.
    width_due: f64,
    /// The queries that had been made when this frame's proof began.
    used_before: u32,
}

impl Prove {
    pub fn shift(&mut self, offset: DVec3) {
        self.stay.shift(offset);
    }

    pub fn first(&mut self, probe: &mut Probe, method: Method, asked: &Boom, pose: &Pose) -> Proof {
        let boom = pose.applied_to(asked);
        match self.solve(probe, method, &boom, Aim::at(boom.wanted)) {
            Some(solve) => self.conclude(probe, &boom, &solve, &solve, &Pose { distance: solve.farthest, ..*pose }),
            None => unanswered(&boom.with_share(0.0), boom.start().0, pose),
        }
    }

    pub fn update(
        &mut self,
        probe: &mut Probe,
        method: Method,
        motion: &Motion,
        pose: &Pose,
        last: &Feedback,
    ) -> Proof {
        let (settings, dt, mut pose) = (probe.settings, motion.dt, *pose);
        let boom = pose.applied_to(&motion.boom);
        // A crack does not stay in line with a quick view for long, so then it is only looked for now and then.
        let is_quick = motion.velocity.length() + motion.hand.rate.length() * boom.wanted > settings.metres(QUICK);
        let checks_width = !is_quick || self.width_due <= dt;
        self.width_due = if checks_width { WIDTH_PERIOD } else { self.width_due - dt };
        let aim = Aim { detail: Detail::around(pose.distance, settings), checks_width, ..Aim::at(boom.wanted) };
        let Some(solve) = self.solve(probe, method, &boom, aim) else {
            // The camera follows the target, and comes no farther out than it was.
            let held = self.stay.hold(&last.pose.applied_to(&motion.boom).with_share(last.pose.share), settings, dt);
            return unanswered(&held, last.pose.distance.min(held.wanted), &last.pose);
        };
        let (mut spot, mut refusal) = (Spot { boom: boom.with_share(pose.share), distance: pose.distance }, None);
        let span = probe.optionally(probe.left(), |probe| {
            if let Some(kept) = self.stay.keep(probe, &solve, &mut spot, last.pose.distance, checks_width, dt) {
                return kept;
            }
            // A turn, and the shoulder with it, waits until the camera has come in far enough to make it.
            let held = Pose { turn: last.pose.turn, share: last.pose.share, ..pose };
            if pose.turn != held.turn && spot.jump_to(&solve, settings, dt) > REFUSED_JUMP {
                let before = Spot { boom: held.applied_to(&motion.boom).with_share(held.share), ..spot };
                if let Some(span) = self.stay.in_sight(probe, &solve, &before) {
                    (pose, refusal) = (held, Some(Limit::sure(solve.farthest, REFUSAL)));
                    return span;
                }
            }
            retreat::nearest(probe, method, &solve, &spot, dt)
        });
        pose.distance = spot.on(&span);
        let span = self.stay.lens.steadied(probe, &span, &solve, pose.distance, &boom, dt);
        let mut proof = self.conclude(probe, &boom, &solve, &span, &pose);
        proof.feedback.iter_mut().for_each(|feedback| feedback.limit = feedback.limit.or(refusal));
        proof
    }

    /// `None` if the host does not answer.
    fn solve(&mut self, probe: &mut Probe, method: Method, boom: &Boom, aim: Aim) -> Option<Span> {
        let cap = probe.cap;
        self.used_before = probe.used;
        (probe.cap, probe.expects_contact) = (cap.min(probe.used + budget::solve(probe)), self.was_blocked);
        let found = find_span(probe, method, boom, aim);
        probe.cap = cap;
        let solve = match found {
            Ok(span) => span,
            Err(Stuck::Unanswered) => return None,
            Err(stuck) => Span::stuck(boom, stuck),
        };
        self.was_blocked = solve.blocker.or(solve.shoulder_blocker).is_some();
        Some(solve)
    }

    /// The camera is drawn at `pose` on `span`. `boom` has the full lens and offset, and `solve` is its own.
    fn conclude(&mut self, probe: &Probe, boom: &Boom, solve: &Span, span: &Span, pose: &Pose) -> Proof {
        let (settings, distance) = (probe.settings, pose.distance);
        let room = |span: &Span| if span.farthest < span.boom.wanted { span.farthest } else { f64::INFINITY };
        let is_as_asked = (boom.share_in(&span.boom) - pose.share).abs() * boom.shoulder.length() <= settings.noise();
        let pose = Pose { share: if is_as_asked { pose.share } else { boom.share_in(&span.boom) }, ..*pose };
        let clear_face = (span.verdict == Verdict::Clear).then(|| span.boom.face(distance).center);
        let hiding = self.stay.remember(clear_face, span.boom.lens.near, boom);

        let limit = hiding.and_then(|hiding| hiding.limit(solve.farthest, settings));
        // Giving up the shoulder would take a hidden camera deeper behind what hides it, unless that is the way out.
        let keeps_share = hiding.is_some() && limit.is_none_or(|limit| limit.distance < distance);
        let solved_share = boom.share_in(&solve.boom).max(if keeps_share { pose.share } else { 0.0 });
        // On the solve's own line, a smaller lens can always take the camera to the solve's end.
        let own_room = if span.boom.shoulder == solve.boom.shoulder && hiding.is_none() {
            room(span).max(room(solve))
        } else {
            room(span)
        };
        let queries = probe.used - self.used_before;
        let feedback = Feedback { pose, room: own_room, solved_room: room(solve), solved_share, limit, queries };
        Proof { span: *span, distance, is_turned: pose.turn != Turn::ZERO, feedback: Some(feedback) }
    }
}

fn unanswered(boom: &Boom, distance: f64, pose: &Pose) -> Proof {
    let span = Span::stuck_at(boom, distance, Stuck::Unanswered);
    Proof { span, distance, is_turned: pose.turn != Turn::ZERO, feedback: None }
}
