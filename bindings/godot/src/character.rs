//! The body that an arm follows. It tells what the arm rides on, and which side of a surface is the outside.

use godot::classes::physics_server_3d::ShapeType;
use godot::classes::{CharacterBody3D, PhysicsBody3D, PhysicsServer3D, RigidBody3D};
use godot::prelude::*;

use crate::convert::to_object;

/// A pivot that is farther than this from the body, in metres, is looking at something else.
const FARTHEST_PIVOT: real = 3.0;
/// The shapes whose origin is inside them.
const CENTRED: [ShapeType; 4] = [ShapeType::CAPSULE, ShapeType::CYLINDER, ShapeType::SPHERE, ShapeType::BOX];

/// A point inside the character, which is therefore clear of every layer that it collides with.
#[derive(Clone, Copy)]
pub struct Inside {
    pub point: Vector3,
    pub layers: u32,
}

pub struct Character {
    body: Gd<PhysicsBody3D>,
    walker: Option<Gd<CharacterBody3D>>,
    server: Gd<PhysicsServer3D>,
}

impl Character {
    /// The first of these bodies that moves by itself. Any of them may have been freed.
    pub fn among(rids: impl IntoIterator<Item = Rid>) -> Option<Self> {
        let mut server = PhysicsServer3D::singleton();
        rids.into_iter().find_map(|rid| {
            server.body_get_direct_state(rid)?;
            let body = to_object(server.body_get_object_instance_id(rid))?.try_cast::<PhysicsBody3D>().ok()?;
            let walker = body.clone().try_cast().ok();
            let moves = walker.is_some() || body.clone().try_cast::<RigidBody3D>().is_ok();
            moves.then(|| Self { body, walker, server: server.clone() })
        })
    }

    pub fn exists(&self) -> bool {
        self.body.is_instance_valid() && self.body.is_inside_tree()
    }

    pub fn platform_velocity(&self) -> Vector3 {
        let standing = self.walker.as_ref().filter(|walker| walker.is_on_floor());
        standing.map_or(Vector3::ZERO, |walker| walker.get_platform_velocity())
    }

    /// Read on every update, because a crouch changes the shapes.
    pub fn inside(&self, pivot: Vector3, between_ticks: bool) -> Option<Inside> {
        let (body, server, rid) = (&self.body, &self.server, self.body.get_rid());
        let index = (0..server.body_get_shape_count(rid)).find(|&index| {
            CENTRED.contains(&server.shape_get_type(server.body_get_shape(rid, index)))
                && !body.is_shape_owner_disabled(body.shape_find_owner(index))
        })?;
        let pose =
            if between_ticks { body.clone().get_global_transform_interpolated() } else { body.get_global_transform() };
        let point = pose * server.body_get_shape_transform(rid, index).origin;
        (point.distance_to(pivot) <= FARTHEST_PIVOT).then(|| Inside { point, layers: body.get_collision_mask() })
    }
}
