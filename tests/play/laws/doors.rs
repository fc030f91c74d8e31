//! A door that closes behind a still player is foreseen, and the camera glides through ahead of it.

use nearface::{DQuat, OrientedBox};

use super::try_law;
use crate::stage::*;

#[test]
fn the_camera_glides_through_a_closing_door() {
    try_law(EVERY_PRESET, |dice| {
        let (half, height) = (dice.between("half width", 1.0, 1.6), dice.between("height", 2.9, 3.5));
        let (depth, seconds) = (dice.between("depth", 1.0, 2.2), dice.between("seconds", 1.5, 4.0));
        let (rig, yaw) = (dice.pose([0.0, 10.0]), dice.between("yaw", -6.0, 6.0));
        let (kind, side) =
            (dice.one_of("door", &["sliding", "falling", "rising", "hinged"]), dice.one_of("from", &[-1.0, 1.0]));
        let z = [depth, depth + 0.1];
        let doorway = [wall([-9.0, -half], z), wall([half, 9.0], z), solid([-half, half], [height, 9.0], z)];
        let (leaf, hinge) =
            (solid([-half, half], [0.0, height], [depth, depth + 0.05]), DVec3::new(side * half, 0.0, depth));
        let scene = |time| {
            let ajar = 1.0 - ramp(time, 1.0, seconds);
            let (by, turn) = match kind {
                "sliding" => (DVec3::X * side * 2.0 * half, 0.0),
                "hinged" => (DVec3::ZERO, side * 90.0),
                _ => (DVec3::Y * if kind == "falling" { height } else { -height }, 0.0),
            };
            let turn = DQuat::from_rotation_y((turn * ajar).to_radians());
            let center = hinge + turn * (leaf.center - hinge) + by * ajar;
            [&doorway[..], &[OrientedBox { center, axes: leaf.axes.map(|axis| turn * axis), ..leaf }]].concat()
        };
        let pose = Pose { yaw, shoulder: rig.shoulder / 2.0, boom: rig.boom.max(depth + 1.0), ..rig };
        (dice.play(seconds + 2.0, |_| pose).among_moving(scene), move |film: &Film| {
            let Frame { request, placement, .. } = film.last();
            is_smooth(film).into_iter().chain([at_most("the face's z", drawn_face(request, placement).middle.z, depth)])
        })
    });
}
