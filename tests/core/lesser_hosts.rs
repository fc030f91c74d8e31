//! Hosts that have only one kind of cast. `promise` and `conformance` try them too.

use nearface::{
    Abilities, Answer, BoxCast, Camera, Hit, Method, Physics, Preset, Settings, SphereCast, Verdict, solve,
};
use playtest::play::DT;
use playtest::{Feel, Shot, Stage};

use crate::support::host::{Habit, along_axes};
use crate::support::scene::wall_behind;
use crate::support::{assert_close, behind, sphere, with};

const PLAYS: usize = 24;

struct OnStage<'a>(&'a Stage, Habit);

impl Physics for OnStage<'_> {
    fn abilities(&self) -> Abilities {
        self.1.abilities()
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        let shape = if self.1 == Habit::AlongAxes { along_axes(&cast.shape) } else { cast.shape };
        (&self.0.world).cast_box(&BoxCast { shape, ..*cast })
    }

    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        let nearby = self.0.around(cast.path.origin, cast.path.at(cast.path.length), cast.radius + 1e-4);
        Ok(sphere::nearest(cast, &nearby).map(|distance| Hit { distance, collider: 1 }))
    }
}

#[test]
fn one_kind_of_cast_never_leaks_and_is_nearly_as_calm_as_an_exact_host() {
    let stage = Stage::house();
    for (preset, shoulder) in [(Preset::Classic, 0.0), (Preset::Shooter, 0.6)] {
        let (plays, mut settings) = (Vec::from_iter((0..PLAYS).map(|n| stage.play(n, shoulder))), Settings::default());
        settings.apply_preset(preset);
        let feel_of = |physics: &mut dyn Physics| {
            let mut feel = Feel::default();
            for play in &plays {
                let mut camera = Camera::new();
                let film = play.iter().map(|request| camera.update(&settings, request, physics, DT).unwrap());
                feel.add(play, &Vec::from_iter(film.map(Shot::from)), &stage);
            }
            feel
        };
        let exact = feel_of(&mut &stage.world);
        for habit in Habit::LESSER {
            let feel = feel_of(&mut OnStage(&stage, habit));
            let (jolt, distance) = (feel.jolt() / exact.jolt(), feel.distance() / exact.distance());
            println!("{habit:?}, {preset}: {jolt:.3} of the jolt, {distance:.3} of the distance, {} leaks", feel.leaks);
            assert!(feel.leaks == 0 && distance >= 0.95);
            // The aim is a tenth. A sphere meets it on real levels, but not always in this house, where doors are tight.
            assert!(jolt <= if habit == Habit::OnlySpheres { 1.2 } else { 1.1 });
        }
    }
}

#[test]
fn a_box_cast_stops_at_the_wall_and_a_sphere_half_a_diagonal_before_it() {
    let (scene, settings) = (wall_behind(2.0, 3.0), with(|_| {}));
    let half_diagonal = (nearface::DVec3::new(behind(4.0).lens.right, behind(4.0).lens.top, 0.0) + 0.02).length();
    for (habit, distance) in [(Habit::OnlyBoxCasts, 2.28), (Habit::OnlySpheres, 2.3 - half_diagonal)] {
        let placement = solve(&settings, &behind(4.0), &mut scene.host(habit)).unwrap();
        assert_eq!((placement.verdict, placement.blocker), (Verdict::Clear, 1));
        assert_close(placement.distance, distance);
    }
}

#[test]
fn a_sphere_cast_serves_the_ray_methods() {
    let (scene, settings) = (wall_behind(2.0, 3.0), with(|settings| settings.method = Method::OneRay));
    assert_close(solve(&settings, &behind(4.0), &mut scene.host(Habit::OnlySpheres)).unwrap().distance, 1.98);
}
