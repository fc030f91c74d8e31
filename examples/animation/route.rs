//! The stretch of play: in at the door, past a pillar, and back against a wall.

use nearface::{DVec3, Request, World};
use playtest::options::orbit;
use playtest::play::{BOOM, Body, DT, Device, Hand, heading, lens};

const START: DVec3 = DVec3::new(0.0, 0.0, 4.6);
const SECONDS: f64 = 7.0;

/// From each second on: the speed, and its angle in degrees to the left of the view.
const KEYS: [(f64, f64, f64); 6] =
    [(0.1, 3.5, 0.0), (1.3, 3.0, 90.0), (2.65, 0.0, 0.0), (3.6, 2.0, 180.0), (4.6, 0.0, 0.0), (5.6, 3.5, 0.0)];
/// At each second, a stroke to this yaw and pitch in degrees.
const STROKES: [(f64, f64, f64); 1] = [(2.7, -45.0, -12.0)];

pub fn play(world: &World) -> Vec<Request> {
    let angles = |yaw: f64, pitch: f64| glam::DVec2::new(yaw, pitch).map(f64::to_radians);
    let (mut body, mut hand) = (Body::standing(START), Hand::resting(Device::Stick, angles(0.0, -12.0)));
    let mut strokes = STROKES.into_iter().peekable();
    let frames = (0..(SECONDS / DT).round() as u32).map(|frame| {
        let time = f64::from(frame) * DT;
        if let Some((_, yaw, pitch)) = strokes.next_if(|stroke| stroke.0 <= time) {
            hand.turn_to(angles(yaw, pitch), 0.5);
        }
        let (_, speed, angle) = KEYS.into_iter().rfind(|keys| keys.0 <= time).unwrap_or_default();
        hand.step();
        body.step(world, heading(hand.angles().x + angle.to_radians()) * speed);
        orbit(body.head(), hand.forward(), BOOM, 0.0, lens())
    });
    frames.collect()
}
