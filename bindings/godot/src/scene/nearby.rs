//! Which bodies are within the arm's reach, kept right from one update to the next.

use glam::DVec3;
use godot::classes::PhysicsDirectSpaceState3D;
use godot::prelude::*;

use super::body::{Body, Reader};
use super::finder::Finder;
use super::zone::{Course, Zone};

/// A search goes this much farther than any query, in metres: past Jolt's rounded corners, and past
/// the way that a body has moved since the engine last heard of it.
const SEARCH_MARGIN: f64 = 0.5;
/// A body stops being near at this many times the reach, and is forgotten at that many.
const NEAR_UNTIL: f64 = 1.3;
const FAR_UNTIL: f64 = 5.0;
/// How often a zone that has not moved is searched again from one corner, in updates.
const PATROL_PERIOD: u64 = 4;

pub struct Nearby {
    /// Read again on every update, and left out of searches, which therefore cost next to nothing.
    pub near: Vec<Body>,
    /// Out of reach when they were last read. The search from the target finds one that comes back.
    far: Vec<Body>,
    ignored: Vec<Rid>,
    from_target: Finder,
    from_corners: Finder,
    zone: Option<Zone>,
    updates: u64,
}

impl Nearby {
    pub fn new(mask: u32, ignored: Vec<Rid>) -> Self {
        let (from_target, from_corners) = (Finder::new(mask), Finder::new(mask));
        Self { near: Vec::new(), far: Vec::new(), ignored, from_target, from_corners, zone: None, updates: 0 }
    }

    /// The next update searches from every corner.
    pub fn distrust(&mut self) {
        self.zone = None;
        self.far.clear();
        self.from_corners.is_stale = true;
    }

    /// Reads the known bodies again, and looks for those that face away.
    pub fn refresh(
        &mut self,
        course: &Course,
        reach: f64,
        space: &mut Gd<PhysicsDirectSpaceState3D>,
        reader: &mut Reader,
    ) {
        self.updates += 1;
        let distance = |body: &Body| body.bounds.distance_to(course.target) / (reach + 1.0 + SEARCH_MARGIN);
        let (near_count, far_count) = (self.near.len(), self.far.len());
        self.near.retain_mut(|body| body.refresh(reader));
        let patrols = self.updates.is_multiple_of(PATROL_PERIOD);
        let turn = self.updates / PATROL_PERIOD;
        let checked = (patrols && far_count > 0).then(|| turn as usize % far_count);
        if let Some(index) = checked
            && !self.far[index].refresh(reader)
        {
            self.far.swap_remove(index);
        }
        self.far.retain(|body| distance(body) <= FAR_UNTIL);
        if (self.near.len(), self.far.len()) != (near_count, far_count) {
            self.note_change();
            reader.library.tidy();
        }
        let left = self.far.len();
        self.far.extend(self.near.extract_if(.., |body| distance(body) > NEAR_UNTIL));
        self.from_target.is_stale |= self.far.len() != left;

        let turns = match &self.zone {
            Some(zone) if zone.holds(course) => turn..turn + u64::from(patrols),
            _ => {
                self.zone = Some(Zone::around(course));
                0..Zone::CORNERS
            }
        };
        turns.for_each(|turn| self.search_from_corner(turn, space, reader));
    }

    /// Makes `near` hold every body within `reach` of `center`.
    pub fn search(
        &mut self,
        center: DVec3,
        reach: f64,
        space: &mut Gd<PhysicsDirectSpaceState3D>,
        reader: &mut Reader,
    ) {
        let returning: Vec<Body> = self.far.extract_if(.., |body| body.bounds.distance_to(center) <= reach).collect();
        self.admit(returning, reader);
        self.from_target.place(center, reach + SEARCH_MARGIN);
        loop {
            let known = self.near.iter().map(|body| body.rid).chain(self.ignored.iter().copied());
            let found = self.from_target.find(space, known);
            self.admit(found, reader);
            if !self.from_target.was_cut_short {
                break;
            }
        }
    }

    fn admit(&mut self, bodies: Vec<Body>, reader: &mut Reader) {
        for body in bodies {
            let known = self.far.iter().position(|far| far.rid == body.rid);
            let mut body = known.map_or(body, |index| self.far.swap_remove(index));
            // One that cannot be read has no parts, and is still kept until the next update, so that searches end.
            body.refresh(reader);
            self.near.push(body);
            self.note_change();
        }
    }

    fn search_from_corner(&mut self, turn: u64, space: &mut Gd<PhysicsDirectSpaceState3D>, reader: &mut Reader) {
        let Some(zone) = &self.zone else { return };
        self.from_corners.place(zone.corner(turn), zone.diagonal());
        loop {
            let known = self.near.iter().chain(&self.far).map(|body| body.rid).chain(self.ignored.iter().copied());
            for mut body in self.from_corners.find(space, known) {
                body.refresh(reader);
                self.far.push(body);
                self.from_corners.is_stale = true;
            }
            if !self.from_corners.was_cut_short {
                break;
            }
        }
    }

    fn note_change(&mut self) {
        self.from_target.is_stale = true;
        self.from_corners.is_stale = true;
    }
}
