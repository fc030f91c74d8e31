//! When the scene is being read, which decides what may be asked of Godot.

use godot::classes::{PhysicsServer3D, ProjectSettings};
use godot::prelude::*;

/// Then a space can be queried only during a physics tick.
pub fn physics_has_own_thread() -> bool {
    ProjectSettings::singleton().get_setting_with_override("physics/3d/run_on_separate_thread").booleanize()
}

pub struct Moment {
    pub server: Gd<PhysicsServer3D>,
    pub space: Rid,
    pub update: u64,
    pub tick: u64,
    /// False while the physics thread may be stepping. The server then refuses queries, and each getter waits for it.
    pub is_synced: bool,
    /// Whether nodes are drawn between their last two physics ticks.
    pub interpolates: bool,
}

impl Moment {
    /// A moving node is ahead of its body until the next tick, or is drawn behind it. What is drawn counts.
    pub fn drawn_pose(&self, node: &Gd<Node3D>) -> Transform3D {
        if self.interpolates { node.clone().get_global_transform_interpolated() } else { node.get_global_transform() }
    }
}
