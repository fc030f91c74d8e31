//! Between Godot's single-precision types and the core's doubles.

use godot::prelude::*;
use nearface::{ColliderId, DVec3};

pub fn to_core(vector: Vector3) -> DVec3 {
    DVec3::new(vector.x.into(), vector.y.into(), vector.z.into())
}

pub fn to_godot(vector: DVec3) -> Vector3 {
    Vector3::new(vector.x as real, vector.y as real, vector.z as real)
}

/// Collider ids are instance ids, so one that outlives its object gives `None`.
pub fn to_object(collider: ColliderId) -> Option<Gd<Object>> {
    Gd::try_from_instance_id(InstanceId::try_from_i64(collider as i64)?).ok()
}
