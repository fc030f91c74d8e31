//! Frames allocate nothing.

use nearface::{Camera, Method, solve};

use crate::support::allocator::allocations_in;
use crate::support::host::Habit;
use crate::support::random::Random;
use crate::support::with;

#[test]
fn only_making_a_camera_allocates() {
    assert_eq!(allocations_in(|| drop(std::hint::black_box(Camera::new()))), 1);
    for (habit, seed) in Habit::all().chain(Habit::LESSER).zip(0..) {
        let (mut random, mut camera) = (Random::new(seed), Camera::new());
        let scene = random.scene();
        let (walk, mut host) = (random.walk(&scene, 60.0, 300), scene.host(habit));
        let method = if habit == Habit::Modest { Method::FourRays } else { Method::Sweep };
        let settings = with(|s| s.method = method);
        let count = allocations_in(|| {
            for (dt, request) in &walk {
                solve(&settings, request, &mut host).unwrap();
                camera.update(&settings, request, &mut host, *dt).unwrap();
                assert!(camera.debug_lines().count() <= Camera::MOST_DEBUG_LINES);
            }
            camera.reset();
        });
        assert_eq!(count, 0, "{habit:?}");
    }
}
