//! A camera that is not below the arm, and that a script moves to the arm's end.
//!
//! Such a script runs before the arm's update, so left alone its camera is always a frame late.

use godot::classes::Camera3D;
use godot::prelude::*;

use crate::children::children;
use crate::convert::without_scale;

/// Within this many metres of the arm's end, a camera is following it, with some lag or shake.
const AT_END: real = 0.5;
/// A camera that was only adopted is let go once its script has left it behind for this many updates.
const PATIENCE: u32 = 15;

/// Where the game has put the camera.
#[derive(Clone, Copy)]
pub enum Place {
    /// `offset` is from the end of the arm. Both are in the arm's axes, without its scale.
    AtEnd { basis: Basis, offset: Vector3 },
    /// Somewhere else, such as over the shoulder while aiming. This is its global transform.
    Away(Transform3D),
}

pub struct Follower {
    camera: InstanceId,
    place: Place,
    /// The camera's and the arm's global transforms, as the last update left them.
    left: Option<(Transform3D, Transform3D)>,
    left_behind: u32,
    /// From where an interpolated camera is drawn to where it would be on the last tick.
    to_tick: Vector3,
}

impl Follower {
    /// Where `camera` is wanted, or `None` if it has nothing to do with this arm. `turn` is the slide and rise
    /// that the arm's children have now.
    pub fn locate(
        state: &mut Option<Self>,
        camera: &Gd<Camera3D>,
        is_named: bool,
        arm: &Gd<Node3D>,
        turn: Option<Basis>,
    ) -> Option<Place> {
        let (pose, arm_pose) = (camera.get_global_transform(), arm.get_global_transform());
        let known = state.take().filter(|follower| follower.camera == camera.instance_id());
        let mut left_behind = 0;
        let place = match known {
            Some(Self { left: Some((camera_was, arm_was)), place, left_behind: count, .. }) if camera_was == pose => {
                left_behind = count + u32::from(arm_was != arm_pose);
                Some(place).filter(|_| is_named || left_behind <= PATIENCE)?
            }
            Some(_) => at_end(pose, arm, turn).unwrap_or(Place::Away(pose)),
            None => {
                let carried = Place::AtEnd { basis: Basis::IDENTITY, offset: Vector3::ZERO };
                at_end(pose, arm, turn).or(is_named.then_some(carried))?
            }
        };
        *state = Some(Self { camera: camera.instance_id(), place, left: None, left_behind, to_tick: Vector3::ZERO });
        Some(place)
    }

    pub fn note_placed(&mut self, camera: &Gd<Camera3D>, arm: &Gd<Node3D>, to_tick: Vector3) {
        self.left = Some((camera.get_global_transform(), arm.get_global_transform()));
        self.to_tick = to_tick;
    }

    /// A script that chases on ticks goes on from where its camera is, and would lose ground on every frame.
    pub fn return_to_tick(&mut self) {
        let to_tick = std::mem::take(&mut self.to_tick);
        if to_tick != Vector3::ZERO
            && let Some((left, _)) = &mut self.left
            && let Ok(mut camera) = Gd::<Camera3D>::try_from_instance_id(self.camera)
            && camera.is_inside_tree()
            && camera.get_global_transform() == *left
        {
            camera.set_global_position(left.origin + to_tick);
            *left = camera.get_global_transform();
        }
    }
}

fn at_end(pose: Transform3D, arm: &Gd<Node3D>, turn: Option<Basis>) -> Option<Place> {
    let offsets = children::<Node3D>(arm).map(|child| pose.origin - child.get_global_position());
    let offset = offsets.min_by(|a, b| a.length().total_cmp(&b.length())).filter(|offset| offset.length() <= AT_END)?;
    let to_arm = without_scale(arm.get_global_basis()).transposed();
    let basis = to_arm * pose.basis;
    // A script that copies a child's rotation copies its slide and rise too, and they must not be added twice.
    let unturned = turn.map(|turn| turn.transposed() * basis).filter(|unturned| unturned.col_c().z > basis.col_c().z);
    Some(Place::AtEnd { basis: unturned.unwrap_or(basis), offset: to_arm * offset })
}
