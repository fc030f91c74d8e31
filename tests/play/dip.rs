//! Under a ceiling or in a tunnel, a camera that may dip gives up height before distance.

use crate::stage::*;

/// From the open, under a roof that begins after a second and a half, and out again.
fn under_a_roof(speed: f64, height: f64, length: f64, boom: f64, pitch: f64) -> Play {
    let pose = |time: f64| Pose { boom, pitch, ..Pose::at(0.0, speed * (1.5 - time)) };
    let z = [-length, 0.0];
    let tunnel = [solid([-3.0, 3.0], [height, 20.0], z), wall([-9.0, -3.0], z), wall([3.0, 9.0], z)];
    Play::new(format!("{speed} m/s, {height} high, boom {boom}, pitch {pitch}"), 4.0 + (length + boom) / speed, pose)
        .among(&tunnel)
}

fn dips_and_keeps(share: f64) -> impl Fn(&Film) -> Vec<Figure> {
    move |film| {
        let Frame { request, .. } = film.last();
        let figures = [
            at_least("share of the boom kept", film.distance().least() / request.eye.distance(request.target), share),
            at_least("deepest dip", -film.series(|frame| frame.rise).least(), 1.0),
            at_most("looks up by", film.series(|frame| frame.placement.forward.y).most(), 1e-6),
            at_most("degrees turned at the end", film.last().degrees_turned(), 0.1),
        ];
        is_smooth(film).into_iter().chain(figures).collect()
    }
}

#[test]
fn adventure_dips_under_a_low_ceiling() {
    let plays = [(3.0, 2.2, 30.0), (1.5, 2.2, 30.0), (5.0, 2.5, 25.0), (2.0, 2.4, 40.0)];
    check(
        &plays.map(|(speed, height, pitch)| under_a_roof(speed, height, 10.0, 4.0, pitch)),
        &[Preset::Adventure],
        dips_and_keeps(0.75),
    );
}

#[test]
fn a_vehicle_camera_dips_in_a_tunnel() {
    let plays = [(15.0, 3.5, 10.0, 20.0), (30.0, 3.5, 10.0, 20.0), (22.0, 3.0, 8.0, 15.0), (8.0, 4.0, 12.0, 25.0)];
    check(
        &plays.map(|(speed, height, boom, pitch)| under_a_roof(speed, height, 60.0, boom, pitch)),
        &[Preset::Vehicle],
        dips_and_keeps(0.8),
    );
}

#[test]
fn the_other_presets_do_not_dip() {
    check(&[under_a_roof(3.0, 2.2, 10.0, 4.0, 30.0)], ZOOMING, |film| {
        [at_most("degrees turned", film.series(Frame::degrees_turned).most(), 1e-9)]
    });
}
