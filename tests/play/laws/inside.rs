//! Inside: the camera is on the character's side of every wall.

use std::f64::consts::TAU;

use nearface::{DQuat, OrientedBox, Verdict};

use super::{Dice, try_law};
use crate::stage::*;
use crate::support::scene::Scene;
use crate::support::{HEAD, cuboid};

/// A sealed room round the head: square or nearly round, upright or tilted, of sheets or of solid walls.
#[derive(Clone)]
struct Room {
    /// Each wall's outward normal, and its distance from the head.
    walls: Vec<(DVec3, f64)>,
    thickness: f64,
}

impl Room {
    fn new(dice: &mut Dice) -> Self {
        let (sides, radius) = (dice.one_of("sides", &[4, 4, 5, 9]), dice.between("radius", 1.3, 4.0));
        let tilt = DQuat::from_rotation_y(dice.one_of("turn", &[0.0, 0.6]))
            * DQuat::from_rotation_x(dice.one_of("tilt", &[0.0, 0.0, 0.4]));
        let round = (0..sides)
            .map(|side| (DQuat::from_rotation_y(TAU * f64::from(side) / f64::from(sides)) * DVec3::X, radius));
        let walls = round.chain([(DVec3::Y, dice.between("headroom", 0.7, 2.5)), (DVec3::NEG_Y, 1.5)]);
        let thickness = dice.one_of("wall", &[0.0, 0.02, 0.3]);
        Self { walls: walls.map(|(normal, distance)| (tilt * normal, distance)).collect(), thickness }
    }

    fn scene(&self, moved: DVec3) -> Scene {
        let mut scene = Scene::default();
        for &(normal, distance) in &self.walls {
            let (across, along) = normal.any_orthonormal_pair();
            let center = HEAD + moved + normal * (distance + self.thickness / 2.0);
            let wall = OrientedBox {
                center,
                axes: [across, along, normal],
                half_extents: DVec3::new(9.0, 9.0, self.thickness / 2.0),
            };
            scene.add(&wall.corners(), &cuboid::TRIANGLES, Some(wall));
        }
        scene
    }

    fn outside(&self, from_head: DVec3) -> f64 {
        self.walls.iter().map(|(normal, distance)| normal.dot(from_head) - distance).fold(f64::MIN, f64::max)
    }

    /// From the head in a random direction, corners too, to where it is `depth` outside.
    fn way_out(&self, dice: &mut Dice, depth: f64) -> DVec3 {
        let way = dice.random.vector(1.0).normalize();
        let reach = |(normal, distance): &(DVec3, f64)| (distance + depth) / normal.dot(way).max(1e-9);
        dice.scene += &format!(" toward {way:.2},");
        way * self.walls.iter().map(reach).fold(f64::MAX, f64::min)
    }

    /// The room is at `moved`, and the head at `head` within it.
    fn trial<H, M>(
        self,
        dice: &mut Dice,
        seconds: f64,
        head: H,
        moved: M,
        has_body: bool,
    ) -> (Play, impl Fn(&Film) -> [Figure; 2] + use<H, M>)
    where
        H: Fn(f64) -> DVec3,
        M: Fn(f64) -> DVec3,
    {
        let (pose, yaw) = (dice.pose([-10.0, 30.0]), dice.between("yaw", -180.0, 180.0));
        let rate = dice.one_of("turn rate", &[0.0, 120.0]);
        let play = dice.play(seconds, |time| Pose {
            target: HEAD + moved(time) + head(time),
            yaw: yaw + rate * time,
            body_offset: if has_body { -0.2 * DVec3::Y - head(time) } else { DVec3::ZERO },
            ..pose
        });
        let play = if moved(1.0) == DVec3::ZERO {
            play.in_scene(self.scene(DVec3::ZERO))
        } else {
            play.in_moving_scene(|time| self.scene(moved(time)))
        };
        (Play { sinks: true, ..play }, move |film: &Film| {
            let outside = film.series(|frame| {
                self.outside(drawn_face(&frame.request, &frame.placement).middle - HEAD - moved(frame.time))
            });
            [
                at_most("the face is outside by", outside.most(), 0.0),
                at_most(
                    "frames that are not clear",
                    film.count(|frame| frame.placement.verdict != Verdict::Clear),
                    0.0,
                ),
            ]
        })
    }
}

/// Reaches `velocity` in a second.
fn travelling(velocity: DVec3) -> impl Fn(f64) -> DVec3 {
    move |time| velocity * (time.min(1.0).powi(2) / 2.0 + (time - 1.0).max(0.0))
}

/// Goes to `end`, stays for a second, and comes back.
fn visiting(end: DVec3, arrival: f64) -> impl Fn(f64) -> DVec3 {
    move |time| end * (ramp(time, 0.0, arrival) - ramp(time, arrival + 1.0, 0.5))
}

#[test]
fn the_camera_stays_in_when_the_head_does_not() {
    try_law(EVERY_PRESET, |dice| {
        let (room, depth) = (Room::new(dice), dice.between("depth", -0.03, 0.19));
        let end = room.way_out(dice, depth);
        let arrival = end.length() / dice.between("speed", 0.5, 6.0);
        room.trial(dice, arrival + 1.5, visiting(end, arrival), |_| DVec3::ZERO, false)
    });
}

#[test]
fn with_a_body_the_head_can_go_any_depth_into_a_wall() {
    try_law(EVERY_PRESET, |dice| {
        let (room, depth) = (Room::new(dice), dice.between("depth", 0.0, 2.0));
        let (end, arrival) = (room.way_out(dice, depth), dice.between("arrival", 0.01, 1.5));
        room.trial(dice, arrival + 1.5, visiting(end, arrival), |_| DVec3::ZERO, true)
    });
}

#[test]
fn the_camera_stays_in_a_moving_room() {
    try_law(EVERY_PRESET, |dice| {
        let (room, gap) = (Room::new(dice), dice.between("gap", 0.05, 0.5));
        let head = room.way_out(dice, -gap);
        let heading = dice.one_of("heading", &[-head.normalize(), head.normalize(), DVec3::Y, DVec3::Z]);
        let velocity = heading * dice.between("speed", 1.0, 25.0);
        room.trial(dice, 2.5, move |_| head, travelling(velocity), false)
    });
}

#[test]
fn the_camera_stays_in_a_moving_room_when_the_head_does_not() {
    try_law(EVERY_PRESET, |dice| {
        let (room, depth) = (Room::new(dice), dice.between("depth", 0.0, 0.15));
        let end = room.way_out(dice, depth);
        let velocity = dice.one_of("heading", &[DVec3::Y, DVec3::NEG_Y, DVec3::Z]) * dice.between("speed", 1.0, 10.0);
        let head = move |time: f64| end - end.normalize() * 0.6 * (1.0 - ramp(time, 1.0, 1.0));
        room.trial(dice, 3.0, head, travelling(velocity), false)
    });
}
