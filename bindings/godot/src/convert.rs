//! Between Godot's single-precision types and the core's doubles.

use glam::{DAffine3, DMat3, DVec3};
use godot::prelude::*;
use nearface::ColliderId;

pub fn to_core(vector: Vector3) -> DVec3 {
    DVec3::new(vector.x.into(), vector.y.into(), vector.z.into())
}

pub fn to_godot(vector: DVec3) -> Vector3 {
    Vector3::new(vector.x as real, vector.y as real, vector.z as real)
}

pub fn to_matrix(basis: Basis) -> DMat3 {
    DMat3::from_cols(to_core(basis.col_a()), to_core(basis.col_b()), to_core(basis.col_c()))
}

pub fn to_affine(transform: Transform3D) -> DAffine3 {
    DAffine3::from_mat3_translation(to_matrix(transform.basis), to_core(transform.origin))
}

/// `Basis::orthonormalized` would panic on a scale of zero, which the core reports by name.
pub fn without_scale(basis: Basis) -> Basis {
    let x = basis.col_a().normalized_or_zero();
    let y = (basis.col_b() - x * x.dot(basis.col_b())).normalized_or_zero();
    Basis::from_cols(x, y, x.cross(y) * basis.determinant().signum())
}

/// The one scale that gives the same volume. It is rounded, so that turning alone never changes it.
pub fn scale_of(basis: Basis) -> f64 {
    ((f64::from(basis.determinant().abs()).ln() / 3.0 * 1e4).round() / 1e4).exp()
}

/// Collider ids are instance ids, so one that outlives its object gives `None`.
pub fn to_object(collider: ColliderId) -> Option<Gd<Object>> {
    Gd::try_from_instance_id(InstanceId::try_from_i64(collider as i64)?).ok()
}

/// False for NaN, and for the huge numbers that mark a hole in a height map or a shape that is not in use.
pub fn is_in_range(point: Vector3) -> bool {
    point.to_array().iter().all(|part| part.abs() < 1e14)
}
