//! A camera whose every frame must be clear.

use nearface::{Camera, Placement, Request, Settings, Verdict};

use super::DT;
use super::host::Habit;
use super::scene::Scene;

pub struct Rig {
    pub camera: Camera,
    pub settings: Settings,
    pub habit: Habit,
}

impl Rig {
    pub fn new(settings: Settings) -> Self {
        Self { camera: Camera::new(), settings, habit: Habit::Exact }
    }

    #[track_caller]
    pub fn step(&mut self, scene: &Scene, request: &Request, dt: f64) -> Placement {
        let placement = self.camera.update(&self.settings, request, &mut scene.host(self.habit), dt).unwrap();
        assert!(placement.verdict == Verdict::Clear && !scene.cuts(request, &placement), "{placement:?}");
        placement
    }

    /// The last of several frames with one request.
    #[track_caller]
    pub fn hold(&mut self, scene: &Scene, request: &Request, frames: u32) -> Placement {
        (1..frames).for_each(|_| _ = self.step(scene, request, DT));
        self.step(scene, request, DT)
    }
}
