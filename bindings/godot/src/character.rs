//! The body that an arm follows. It tells what the arm rides on, and which side of a surface is the outside.

use godot::classes::{CharacterBody3D, CollisionObject3D, ConvexPolygonShape3D, RigidBody3D, Shape3D};
use godot::prelude::*;

/// The shapes whose origin is inside them.
const CENTRED: [&str; 4] = ["CapsuleShape3D", "CylinderShape3D", "SphereShape3D", "BoxShape3D"];

pub struct Character {
    pub body: Gd<CollisionObject3D>,
}

impl Character {
    /// The first of these bodies that moves by itself.
    pub fn among(bodies: impl IntoIterator<Item = Gd<CollisionObject3D>>) -> Option<Self> {
        bodies.into_iter().find(|body| moves_by_itself(body.clone().upcast())).map(|body| Self { body })
    }

    pub fn platform_velocity(&self) -> Vector3 {
        let standing = self.body.clone().try_cast::<CharacterBody3D>().ok().filter(|walker| walker.is_on_floor());
        standing.map_or(Vector3::ZERO, |walker| walker.get_platform_velocity())
    }

    /// A point inside its collider. Read on every update, because a crouch changes the shapes.
    pub fn inside(&self, between_ticks: bool) -> Option<Vector3> {
        let mut body = self.body.clone();
        let owners = body.get_shape_owners();
        let point = owners.as_slice().iter().map(|&owner| owner as u32).find_map(|owner| {
            let is_in_use = !body.is_shape_owner_disabled(owner) && body.shape_owner_get_shape_count(owner) > 0;
            let shape = is_in_use.then(|| body.shape_owner_get_shape(owner, 0))??;
            Some(body.shape_owner_get_transform(owner) * middle_of(shape)?)
        })?;
        Some(if between_ticks { body.get_global_transform_interpolated() } else { body.get_global_transform() } * point)
    }
}

pub fn moves_by_itself(node: Gd<Node>) -> bool {
    node.try_cast::<CharacterBody3D>().map(drop).or_else(|node| node.try_cast::<RigidBody3D>().map(drop)).is_ok()
}

fn middle_of(shape: Gd<Shape3D>) -> Option<Vector3> {
    match shape.try_cast::<ConvexPolygonShape3D>() {
        Ok(hull) => {
            let points = hull.get_points();
            (!points.is_empty()).then(|| points.as_slice().iter().sum::<Vector3>() / points.len() as real)
        }
        Err(shape) => CENTRED.contains(&shape.get_class().to_string().as_str()).then_some(Vector3::ZERO),
    }
}
