//! Drive: moves each freedom from where it was drawn toward its goal. It makes no queries.
//!
//! It keeps the law of no cuts: settings and limits reach it only as goals, so nothing here can jump.

mod follower;
mod shoulder;
mod turn;
mod zoom;

use super::feedback::Feedback;
use super::plan::Goal;
use super::pose::Pose;
use super::track::Motion;
use crate::boom::Boom;
use crate::settings::Settings;
use shoulder::Shoulder;
use turn::Turning;
use zoom::Zoom;

#[derive(Clone, Copy, Debug)]
pub(super) struct Drive {
    zoom: Zoom,
    shoulder: Shoulder,
    turning: Turning,
}

impl Drive {
    pub fn at_rest(pose: &Pose, boom: &Boom) -> Self {
        Self { zoom: Zoom::at(pose.distance, boom.wanted), shoulder: Shoulder::at(pose), turning: Turning::default() }
    }

    /// The pose that the camera would like now. There is no goal if no time has passed.
    pub fn update(&mut self, goal: Option<&Goal>, motion: &Motion, last: &Feedback, settings: &Settings) -> Pose {
        let mut pose = last.pose;
        pose.distance = self.zoom.take_over(pose.distance, motion.boom.wanted, settings);
        if let Some(goal) = goal {
            pose.distance = self.zoom.follow(goal, settings, motion.dt);
            (pose.share, pose.side) = self.shoulder.follow(pose.share, goal, settings, motion.dt);
            let turn = self.turning.follow(&pose, goal.turn, motion, settings);
            (pose.turn, pose.turn_speed, pose.heading) = (turn.value, turn.speed, goal.turn);
        }
        pose
    }
}
