//! The nodes that an arm carries: finding the camera among them, and moving them.

use godot::classes::Camera3D;
use godot::prelude::*;

use crate::convert::without_scale;
use crate::turns::Turns;

/// A camera, and how it sits on the end of the arm.
pub struct Mount {
    pub camera: Gd<Camera3D>,
    /// In world space and without scale, as Godot draws it.
    pub basis: Basis,
    /// From the end of the arm to the eye, in the camera's axes.
    pub eye_offset: Vector3,
}

impl Mount {
    /// `pose` is the camera node's, with the end of the arm as its origin.
    pub fn new(camera: Gd<Camera3D>, pose: Transform3D) -> Self {
        let basis = without_scale(pose.basis);
        let own_offsets = Vector3::new(camera.get_h_offset(), camera.get_v_offset(), 0.0);
        Self { camera, basis, eye_offset: basis.transposed() * pose.origin + own_offsets }
    }

    /// The named camera or else the one in use, if the arm carries it at any depth. Failing that, and with none
    /// named, the last camera among its children.
    pub fn find(arm: &Gd<Node3D>, arm_basis: Basis, named: Option<&Gd<Camera3D>>, turns: &Turns) -> Option<Self> {
        let carried = |camera: Gd<Camera3D>| {
            let pose = pose_on_arm(camera.clone().upcast(), arm, arm_basis, turns)?;
            Some(Self::new(camera, pose))
        };
        if let Some(camera) = named {
            return carried(camera.clone());
        }
        let in_use = arm.get_viewport()?.get_camera_3d();
        in_use.and_then(carried).or_else(|| children::<Camera3D>(arm).next_back().and_then(carried))
    }
}

/// `None` if moving the arm's children would not move `node`.
fn pose_on_arm(node: Gd<Node3D>, arm: &Gd<Node3D>, arm_basis: Basis, turns: &Turns) -> Option<Transform3D> {
    let parent = node.get_parent()?;
    let top_level = node.is_set_as_top_level();
    if parent.instance_id_unchecked() == arm.instance_id_unchecked() {
        let basis = turns.own_basis(&node);
        Some(Transform3D::new(if top_level { basis } else { arm_basis * basis }, Vector3::ZERO))
    } else if top_level {
        None
    } else {
        Some(pose_on_arm(parent.try_cast().ok()?, arm, arm_basis, turns)? * node.get_transform())
    }
}

pub fn children<T: Inherits<Node>>(parent: &Gd<Node3D>) -> impl DoubleEndedIterator<Item = Gd<T>> {
    (0..parent.get_child_count()).filter_map(|index| parent.get_child(index)?.try_cast().ok())
}

/// Runs `change`, which moves `node` between physics ticks, so that the result is drawn as it is.
///
/// Switching the node's interpolation off would do that too, but then `unproject_position` and its
/// kin would answer for the pose of the last tick.
pub fn without_blending(
    node: &mut Gd<Node3D>,
    camera: Option<&mut Gd<Camera3D>>,
    change: impl FnOnce(&mut Gd<Node3D>),
) {
    // Godot warns when an interpolated camera hears of a move between ticks. It is drawn right without hearing.
    let mut camera = camera.filter(|camera| camera.is_physics_interpolated());
    if let Some(camera) = &mut camera {
        camera.set_ignore_transform_notification(true);
    }
    change(node);
    node.reset_physics_interpolation();
    if let Some(camera) = camera {
        camera.set_ignore_transform_notification(false);
    }
}
