//! What nearface asks of a host's physics.

use crate::geometry::{BoxCast, OrientedBox, Ray, SphereCast};

/// The host's name for a collider. 0 means none, or unnamed.
pub type ColliderId = u64;

/// The nearest thing that a cast ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How far the ray or box travelled: not a fraction, and not the distance to the contact point.
    pub distance: f64,
    /// What it ran into.
    pub collider: ColliderId,
}

/// The host could not answer, which is not the same as a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueryFailed;

/// A hit, a miss (`Ok(None)`), or a failure.
pub type Answer<T> = Result<Option<T>, QueryFailed>;

bitflags::bitflags! {
    /// The queries that a host has, and how far they can be trusted. Trust saves queries.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Abilities: u32 {
        /// Box casts are never late or early, never miss, and report a start in contact as 0.
        const EXACT_CAST = 1 << 0;
        /// Box overlaps see everything that a cast or a ray would.
        const EXACT_OVERLAP = 1 << 1;
        /// Box casts may be late or miss, but do not round their distance down.
        const FINE_CAST = 1 << 2;
        /// [`Physics::cast_ray`] is implemented.
        const RAY = 1 << 16;
        /// [`Physics::cast_box`] is implemented.
        const BOX_CAST = 1 << 17;
        /// [`Physics::overlap_box`] is implemented.
        const BOX_OVERLAP = 1 << 18;
        /// [`Physics::overlap_see_through`] is implemented.
        const SEE_THROUGH = 1 << 19;
        /// [`Physics::cast_sphere`] is implemented.
        const SPHERE_CAST = 1 << 20;
    }
}

impl Abilities {
    /// The empty set.
    pub const NONE: Self = Self::empty();

    /// This set if `condition` holds, else the empty one.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

/// A scene that can be queried. Filtering is the host's: leave out triggers and the character.
///
/// Queries hold only finite numbers, unit directions and sizes above zero.
pub trait Physics {
    /// Which of the queries below are implemented.
    fn abilities(&self) -> Abilities;

    /// The nearest hit along a ray.
    fn cast_ray(&mut self, _ray: &Ray) -> Answer<Hit> {
        Err(QueryFailed)
    }

    /// The nearest hit of a moving box. On a host with no overlaps, a start in contact must be a hit.
    fn cast_box(&mut self, _cast: &BoxCast) -> Answer<Hit> {
        Err(QueryFailed)
    }

    /// The nearest hit of a moving sphere, for a host that has no box queries. A start in contact must be a hit.
    fn cast_sphere(&mut self, _cast: &SphereCast) -> Answer<Hit> {
        Err(QueryFailed)
    }

    /// Any one collider that touches a box.
    fn overlap_box(&mut self, _shape: &OrientedBox) -> Answer<ColliderId> {
        Err(QueryFailed)
    }

    /// Fills `found` with as many as fit of the see-through colliders that touch a box, and returns how
    /// many it wrote. These never push the camera, so the other queries must leave them out.
    fn overlap_see_through(&mut self, _shape: &OrientedBox, _found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        Err(QueryFailed)
    }
}

impl<P: Physics + ?Sized> Physics for &mut P {
    fn abilities(&self) -> Abilities {
        P::abilities(self)
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        P::cast_ray(self, ray)
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        P::cast_box(self, cast)
    }

    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        P::cast_sphere(self, cast)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        P::overlap_box(self, shape)
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        P::overlap_see_through(self, shape, found)
    }
}
