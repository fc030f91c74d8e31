//! One update. Five stages each take values and give one, and only the proof's feedback reaches the next frame.

use glam::DVec3;

use super::budget;
use super::drive::Drive;
use super::feedback::Feedback;
use super::plan::Plan;
use super::pose::{self, Pose};
use super::prove::{Proof, Prove};
use super::sense::Sense;
use super::spring::INSTANT;
use super::track::Track;
use crate::boom::Boom;
use crate::physics::Abilities;
use crate::placement::Notes;
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::Method;

/// What the game gives for one update.
pub(super) struct Frame<'a> {
    pub request: &'a Request,
    pub asked: &'a Boom,
    pub method: Method,
    pub dt: f64,
}

/// Where an update has put the camera.
pub(super) struct Shot {
    pub proof: Proof,
    /// The boom that is expected once a fade has had its time, if the host has anything to fade.
    pub soon: Option<Boom>,
    /// The wanted eye after the turn or the swap that the camera has chosen, if it has.
    pub choice: Option<DVec3>,
    pub is_swapped: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stages {
    track: Track,
    sense: Sense,
    plan: Plan,
    drive: Drive,
    prove: Prove,
    feedback: Feedback,
    /// Where queries are dear, Sense and Plan take turns.
    is_plans_turn: bool,
}

impl Stages {
    /// A first frame goes straight to where a solve does. There are no stages yet if the host does not answer.
    pub fn start(probe: &mut Probe, frame: &Frame) -> (Option<Self>, Shot) {
        let (mut track, mut prove) = (Track::at_rest(frame.asked, frame.request), Prove::default());
        let motion = track.update(probe, frame.method, frame.asked, frame.request, 0.0);
        let plan = Plan::at_rest(frame.request.side_lock);
        let proof = prove.first(probe, frame.method, &motion.boom, &Pose::wanted(&motion.boom, plan.side()));
        let stages = proof.feedback.map(|feedback| {
            let drive = Drive::at_rest(&feedback.pose, &motion.boom);
            Self { track, sense: Sense::default(), plan, drive, prove, feedback, is_plans_turn: false }
        });
        (stages, Shot { proof, soon: None, choice: None, is_swapped: plan.side() < 0.0 })
    }

    pub fn update(&mut self, probe: &mut Probe, &Frame { request, asked, method, dt }: &Frame) -> Shot {
        let (settings, last) = (probe.settings, &self.feedback);
        let motion = self.track.update(probe, method, asked, request, dt);
        let mut soon = None;
        let goal = probe.optionally(budget::foresight(probe, last.queries), |probe| {
            let outlook = (dt >= INSTANT).then(|| self.sense.update(probe, &motion, last, !self.is_plans_turn))?;
            let goal = self.plan.update(probe, request, &motion, &outlook, last);
            self.is_plans_turn = !self.is_plans_turn && probe.notes.contains(Notes::OUT_OF_QUERIES);
            soon = probe.has(Abilities::SEE_THROUGH).then(|| outlook.forecast.asked_in(settings.fade_seconds));
            Some(goal)
        });
        let mut drive = self.drive;
        let pose = drive.update(goal.as_ref(), &motion, last, settings);
        let proof = self.prove.update(probe, method, &motion, &pose, last);
        // A frame that the host did not answer has not moved the camera.
        if let Some(feedback) = proof.feedback {
            (self.drive, self.feedback) = (drive, feedback);
        }

        let side = self.plan.side();
        let has_chosen = side < 0.0 || pose.heading != pose::Turn::ZERO;
        let choice = has_chosen.then(|| pose::turned(&pose::on_side(asked, side), pose.heading).eye(asked.wanted));
        Shot { proof, soon, choice, is_swapped: side < 0.0 }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.track.shift(offset);
        self.sense.shift(offset);
        self.prove.shift(offset);
    }
}
