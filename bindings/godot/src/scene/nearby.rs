//! The bodies within one arm's reach, which are read again on every update.

use glam::DVec3;
use godot::prelude::*;

use super::finder::Finder;
use super::mirror::{Listing, Mirror};
use super::zone::Course;

/// Bodies are read this much farther than the camera reaches, in metres: past Jolt's rounded corners, and past
/// the way that a body has moved since the engine last heard of it.
const MARGIN: f64 = 0.5;
/// The reach changes with the speed, and Jolt builds a sphere for each size. This much is kept for the next update.
const RADIUS_KEPT: f64 = 0.99;
/// How often all that is within reach is listed anew, in updates. In between, the list only grows.
const LISTING_PERIOD: u32 = 32;

#[derive(Default)]
pub struct Nearby {
    /// The ignored ones come first. Searches leave all of these out, and so cost next to nothing.
    pub bodies: Vec<Rid>,
    pub radius: f64,
    updates: u32,
}

impl Nearby {
    /// Returns the shapes that are close to the course. Of a body with many, only those are sure to be read.
    pub fn refresh(&mut self, course: &Course, ignored: &[Rid], mirror: &mut Mirror) -> Listing {
        self.radius = (course.reach() + course.lead + MARGIN).max(self.radius * RADIUS_KEPT);
        let (center, half_extents) = course.bounds();
        let close = mirror.list_near(center, half_extents + MARGIN);
        if self.updates.is_multiple_of(LISTING_PERIOD) {
            let within_reach = mirror.list_near(course.target, DVec3::splat(self.radius * Finder::MOST_GROWTH));
            self.bodies = ignored.iter().copied().chain(within_reach.into_iter().map(|(rid, _)| rid)).collect();
        }
        self.updates = self.updates.wrapping_add(1);
        for (rid, _) in &close {
            if !self.bodies.contains(rid) {
                self.bodies.push(*rid);
            }
        }
        for &rid in &self.bodies[ignored.len()..] {
            let shapes = close.binary_search_by_key(&rid, |(rid, _)| *rid).map_or(&[][..], |at| &close[at].1);
            mirror.refresh(rid, shapes);
        }
        // One that has left the world must be found again if it comes back.
        let mut places = 0..;
        self.bodies.retain(|rid| places.next() < Some(ignored.len()) || mirror.bodies.contains_key(rid));
        close
    }
}
