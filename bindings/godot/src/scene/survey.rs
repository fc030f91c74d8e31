//! Asks the engine for what the scene tree cannot tell: bodies with no node, bodies that have come from afar, and shapes
//! that were disabled on the server.

use glam::DVec3;
use godot::classes::PhysicsDirectSpaceState3D;
use godot::prelude::*;

use super::body::Body;
use super::finder::{BATCH, Finder};
use super::mirror::{Listing, Mirror};
use super::source::Kind;
use super::zone::{Course, Zone};

/// How often a zone that has not moved is searched again from one corner, in updates.
const PATROL_PERIOD: u64 = 4;
/// Each of those searches forgets one in this many of the bodies that it leaves out, the oldest first.
const FAR_TURNOVER: usize = 64;
/// How often one shape of a node is asked after. Only addons are likely to disable shapes on the server.
const NODE_PERIOD: u64 = 8;
/// A GridMap's bodies are made late, and GodotPhysics finds them a tick later still.
const TICKS_FOR_A_GRID: u64 = 2;

type Space = Gd<PhysicsDirectSpaceState3D>;

pub struct Survey {
    from_target: Finder,
    from_corners: Finder,
    along_course: Finder,
    on_shape: Finder,
    zone: Option<Zone>,
    /// What the searches from its corners have found, and now leave out.
    far: Vec<Rid>,
    /// The last sphere that was searched.
    searched: Option<(DVec3, f64)>,
    count: u64,
}

impl Survey {
    pub fn new(mask: u32) -> Self {
        let [from_target, from_corners, along_course, on_shape] = [mask; 4].map(Finder::new);
        Self {
            from_target,
            from_corners,
            along_course,
            on_shape,
            zone: None,
            far: Vec::new(),
            searched: None,
            count: 0,
        }
    }

    /// The next one searches from every corner, and asks after every shape.
    pub fn distrust(&mut self) {
        self.zone = None;
        self.far.clear();
        self.count = 0;
    }

    pub fn covers(&self, course: &Course) -> bool {
        self.searched.is_some_and(|(center, radius)| center.distance(course.target) + course.reach() <= radius)
    }

    /// `known` has been read already, holds the bodies of `close`, and gains the ones that are found.
    pub fn run(
        &mut self,
        course: &Course,
        radius: f64,
        close: &Listing,
        known: &mut Vec<Rid>,
        mirror: &mut Mirror,
    ) -> Option<()> {
        let space = &mut mirror.moment.server.space_get_direct_state(mirror.moment.space)?;
        self.check_switches(close, space, mirror);
        self.count += 1;

        let is_watched =
            |rid: &Rid| mirror.bodies.get(rid).is_some_and(Body::needs_watching) && !mirror.is_hidden(*rid);
        if known.iter().any(is_watched) {
            let others: Vec<Rid> = known.iter().copied().filter(|rid| !is_watched(rid)).collect();
            self.along_course.place_box(course.as_box());
            self.along_course.leave_out(&others);
            let mut found = self.along_course.find(space);
            found.dedup();
            found.into_iter().for_each(|found| mirror.admit_found(found.body, found.collider, found.shape));
        }

        self.from_target.place_sphere(course.target, radius);
        search(&mut self.from_target, known, space, mirror);
        self.searched = Some((course.target, radius));
        self.search_from_corners(course, known, space, mirror);
        Some(())
    }

    fn search_from_corners(&mut self, course: &Course, known: &[Rid], space: &mut Space, mirror: &mut Mirror) {
        let expects_a_grid = mirror.grid_tick.is_some_and(|tick| mirror.moment.tick <= tick + TICKS_FOR_A_GRID);
        let turn = self.count / PATROL_PERIOD;
        let mut turns = turn..turn + u64::from(self.count.is_multiple_of(PATROL_PERIOD));
        self.zone.take_if(|zone| expects_a_grid || !zone.holds(course));
        let zone = self.zone.get_or_insert_with(|| {
            turns = 0..Zone::CORNERS;
            Zone::around(course)
        });
        if turns.is_empty() {
            return;
        }
        self.far.drain(..self.far.len().div_ceil(FAR_TURNOVER));
        let mut left_out = [known, &self.far].concat();
        for turn in turns {
            self.from_corners.place_sphere(zone.corner(turn), zone.diagonal());
            search(&mut self.from_corners, &mut left_out, space, mirror);
        }
        self.far = left_out.split_off(known.len());
    }

    /// The server has no getter for whether a shape is disabled, but its queries leave such a shape out.
    /// Those that are off are asked after each time, since missing their return would show the inside of a wall.
    fn check_switches(&mut self, close: &Listing, space: &mut Space, mirror: &mut Mirror) {
        let (mut off, mut on) = (Vec::new(), Vec::new());
        let is_nodes_turn = self.count.is_multiple_of(NODE_PERIOD);
        for (rid, shapes) in close {
            let Some(body) = mirror.bodies.get(rid).filter(|body| body.is_on(self.on_shape.mask.into())) else {
                continue;
            };
            let is_due = is_nodes_turn || matches!(body.source.kind, Kind::Server);
            for &shape in shapes {
                match body.is_off_on_server(shape, &mirror.moment) {
                    Some(true) => off.push((*rid, shape)),
                    Some(false) if is_due => on.push((*rid, shape)),
                    _ => {}
                }
            }
        }
        // A paused engine takes no step, so it never finds a new shape.
        if !on.is_empty() && !mirror.is_paused() {
            let turn = (self.count / if is_nodes_turn { NODE_PERIOD } else { 1 }) as usize % on.len();
            off.extend(if self.count == 0 { &on[..] } else { &on[turn..=turn] });
        }
        for (rid, shape) in off {
            let Some(body) = mirror.bodies.get_mut(&rid) else { continue };
            let is_off = body.probe(shape, &mut mirror.moment).is_some_and(|(point, step)| {
                [step, -step].into_iter().all(|step| {
                    self.on_shape.place_sphere(point + step, 2.0 * step.length());
                    let found = self.on_shape.find(space);
                    found.len() < BATCH && found.iter().all(|found| (found.body, found.shape) != (rid, shape))
                })
            });
            body.set_off_on_server(shape, is_off, &mut mirror.store);
        }
    }
}

fn search(finder: &mut Finder, known: &mut Vec<Rid>, space: &mut Space, mirror: &mut Mirror) {
    loop {
        finder.leave_out(known);
        let (mut found, count) = (finder.find(space), known.len());
        let is_all = found.len() < BATCH;
        found.dedup();
        for found in found {
            mirror.admit_found(found.body, found.collider, found.shape);
            if !known[count..].contains(&found.body) {
                known.push(found.body);
            }
        }
        if is_all {
            break;
        }
    }
}
