//! Asks the engine for what the scene tree cannot tell: bodies with no node, bodies that have come from afar, and shapes
//! that were disabled on the server.

use glam::DVec3;
use godot::classes::PhysicsDirectSpaceState3D;
use godot::prelude::*;

use super::body::Body;
use super::finder::{BATCH, Finder};
use super::mirror::{Listing, Mirror};
use super::zone::{Course, Zone};

/// How often a zone that has not moved is searched again from one corner, in updates.
const PATROL_PERIOD: u64 = 4;
/// A GridMap's bodies are made late, and GodotPhysics finds them a tick later still.
const TICKS_FOR_A_GRID: u64 = 2;

type Space = Gd<PhysicsDirectSpaceState3D>;

pub struct Survey {
    from_target: Finder,
    from_corners: Finder,
    along_course: Finder,
    on_shape: Finder,
    /// With the bodies that its corners' searches leave out.
    zone: Option<(Zone, Vec<Rid>)>,
    /// The last sphere that was searched.
    searched: Option<(DVec3, f64)>,
    count: u64,
}

impl Survey {
    pub fn new(mask: u32) -> Self {
        let [from_target, from_corners, along_course, on_shape] = [mask; 4].map(Finder::new);
        Self { from_target, from_corners, along_course, on_shape, zone: None, searched: None, count: 0 }
    }

    /// The next one searches from every corner, and asks after every shape.
    pub fn distrust(&mut self) {
        self.zone = None;
        self.count = 0;
    }

    pub fn covers(&self, course: &Course) -> bool {
        self.searched.is_some_and(|(center, radius)| center.distance(course.target) + course.reach() <= radius)
    }

    /// `near` has been read already. `known` holds those and the ignored bodies, and gains the ones that are found.
    pub fn run(
        &mut self,
        course: &Course,
        radius: f64,
        near: &Listing,
        known: &mut Vec<Rid>,
        mirror: &mut Mirror,
    ) -> Option<()> {
        let space = &mut mirror.moment.server.space_get_direct_state(mirror.moment.space)?;
        self.check_switches(near, space, mirror);
        self.count += 1;

        let is_watched =
            |rid: &Rid| mirror.bodies.get(rid).is_some_and(Body::needs_watching) && !mirror.is_hidden(*rid);
        let others: Vec<Rid> = known.iter().copied().filter(|rid| !is_watched(rid)).collect();
        if others.len() < known.len() {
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
        self.zone.take_if(|(zone, _)| expects_a_grid || !zone.holds(course));
        let (zone, left_out) = self.zone.get_or_insert_with(|| {
            turns = 0..Zone::CORNERS;
            let zone = Zone::around(course);
            // The engine would go through every face of a large mesh that it sees from behind.
            let copied = mirror.list_near(zone.center(), zone.diagonal() * 1.75).into_iter().map(|(rid, _)| rid);
            (zone, copied.chain(known.iter().copied()).collect())
        });
        for turn in turns {
            self.from_corners.place_sphere(zone.corner(turn), zone.diagonal());
            search(&mut self.from_corners, left_out, space, mirror);
        }
    }

    /// The server has no getter for whether a shape is disabled, but its queries leave such a shape out.
    /// Those that are off are asked after each time, since missing their return would show the inside of a wall.
    fn check_switches(&mut self, near: &Listing, space: &mut Space, mirror: &mut Mirror) {
        let (mut off, mut on) = (Vec::new(), Vec::new());
        for (rid, shapes) in near {
            let Some(body) = mirror.bodies.get(rid).filter(|body| body.is_on(self.on_shape.mask.into())) else {
                continue;
            };
            for &shape in shapes {
                if let Some(is_off) = body.is_off_on_server(shape, &mirror.moment) {
                    if is_off { &mut off } else { &mut on }.push((*rid, shape));
                }
            }
        }
        // A paused engine takes no step, so it never finds a new shape.
        if !on.is_empty() && !mirror.is_paused() {
            let turn = self.count as usize % on.len();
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
