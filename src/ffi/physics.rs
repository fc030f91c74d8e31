//! The host's callbacks, and the shapes sent to them.

use std::mem::offset_of;
use std::ptr;

use glam::DVec3;

use super::boundary::{Foreign, Growable, guard};
use super::c_types::c_void;
use super::status::nf_status;
use crate::{Abilities, Answer, BoxCast, ColliderId, Error, Hit, OrientedBox, Physics, QueryFailed, Ray, SphereCast};

/// A position or direction in the host's own axes and units.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct nf_vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A unit quaternion. w is the real part.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct nf_quat {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

/// A line segment to test against the scene.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct nf_ray {
    /// Where it starts.
    pub origin: nf_vec3,
    /// A unit vector.
    pub direction: nf_vec3,
    /// How far it goes, in units. Above 0.
    pub length: f64,
}

/// A box. Its orientation is given twice: use whichever form your engine takes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct nf_box {
    /// Its middle.
    pub center: nf_vec3,
    /// Half of its size along each of its own axes, in units. Above 0.
    pub half_extents: nf_vec3,
    /// Its own x in world space. The axes are unit vectors, and x cross y is z.
    pub axis_x: nf_vec3,
    /// Its own y in world space.
    pub axis_y: nf_vec3,
    /// Its own z in world space.
    pub axis_z: nf_vec3,
    /// The rotation that takes the world's axes to the box's.
    pub rotation: nf_quat,
}

/// A box that moves in a straight line without turning.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct nf_box_cast {
    /// The box where it starts.
    pub shape: nf_box,
    /// A unit vector.
    pub direction: nf_vec3,
    /// How far it goes, in units. Above 0.
    pub length: f64,
}

/// A sphere that moves in a straight line.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct nf_sphere_cast {
    /// Its middle, where it starts.
    pub center: nf_vec3,
    /// In units. Above 0.
    pub radius: f64,
    /// A unit vector.
    pub direction: nf_vec3,
    /// How far it goes, in units. Above 0.
    pub length: f64,
}

/// What a callback fills in when it answers NF_HIT.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct nf_hit {
    /// How far the ray, box or sphere travelled, from 0 to the length: not a fraction, and not the distance
    /// to the contact point. Any other value counts as NF_QUERY_FAILED. Overlaps leave it alone.
    pub distance: f64,
    /// Your name for the collider, such as a pointer or an entity. Default 0: unnamed.
    pub collider: u64,
}

/// What a callback returns. An unknown value counts as NF_QUERY_FAILED.
pub type nf_answer = i32;
/// Nothing is there.
pub const NF_MISS: nf_answer = 0;
/// Something is there, and the nf_hit describes it.
pub const NF_HIT: nf_answer = 1;
/// The scene could not be queried. This never lets the camera move out.
pub const NF_QUERY_FAILED: nf_answer = 2;

/// Finds the nearest hit along a ray.
pub type nf_cast_ray_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, ray: *const nf_ray, hit: *mut nf_hit) -> nf_answer>;
/// Finds the nearest hit of a moving box.
pub type nf_cast_box_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, cast: *const nf_box_cast, hit: *mut nf_hit) -> nf_answer>;
/// Finds the nearest hit of a moving sphere. A start in contact must be a hit.
pub type nf_cast_sphere_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, cast: *const nf_sphere_cast, hit: *mut nf_hit) -> nf_answer>;
/// Finds any one collider that touches a box.
pub type nf_overlap_box_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, shape: *const nf_box, hit: *mut nf_hit) -> nf_answer>;
/// Finds the see-through colliders that touch a box. It writes up to capacity of your names for them, sets
/// count to how many it wrote, and returns NF_HIT, NF_MISS or NF_QUERY_FAILED.
pub type nf_overlap_see_through_fn = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        shape: *const nf_box,
        colliders: *mut u64,
        capacity: u32,
        count: *mut u32,
    ) -> nf_answer,
>;

/// Box casts are never late or early, never miss, and report a start in contact as a hit at 0.
/// They are then not checked, and a solve in the open is one query.
pub const NF_PHYSICS_EXACT_CAST: u32 = 1;
/// Box overlaps see everything that a cast or a ray would. A free overlap then settles a path.
pub const NF_PHYSICS_EXACT_OVERLAP: u32 = 2;
/// Box casts may be late or miss, but do not round their distance down. They are then not refined.
pub const NF_PHYSICS_FINE_CAST: u32 = 4;

/// The host's scene. It is used only during the call that it is passed to.
///
/// Callbacks run on the calling thread, and their pointers last until they return. They must not
/// throw or longjmp. Filtering is yours: leave out triggers and the followed character.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct nf_physics {
    /// sizeof(nf_physics).
    pub size: u32,
    /// NF_PHYSICS_ flags, which save queries. Default 0, which is safe on every engine.
    pub flags: u32,
    /// Passed to each callback. Default null.
    pub user: *mut c_void,
    /// The ray methods need it. The sweep uses it for checks and look-ahead. Default null.
    pub cast_ray: nf_cast_ray_fn,
    /// Without it, the sweep bisects with overlaps. Without overlap_box, it must report a start in contact as a hit.
    /// Default null.
    pub cast_box: nf_cast_box_fn,
    /// The sweep needs this, cast_box or cast_sphere. Default null.
    pub overlap_box: nf_overlap_box_fn,
    /// Optional: a second set of colliders, which are faded and never push the camera. The other
    /// callbacks must leave them out. Default null. Since 1.1.
    pub overlap_see_through: nf_overlap_see_through_fn,
    /// For an engine that has no box queries. Default null. Since 1.2.
    pub cast_sphere: nf_cast_sphere_fn,
}

// SAFETY: two `u32` and then pointers, which may be null.
unsafe impl Growable for nf_physics {
    const SMALLEST: usize = offset_of!(Self, cast_box);
}

impl Default for nf_physics {
    fn default() -> Self {
        Self {
            size: size_of::<Self>() as u32,
            flags: 0,
            user: ptr::null_mut(),
            cast_ray: None,
            cast_box: None,
            overlap_box: None,
            overlap_see_through: None,
            cast_sphere: None,
        }
    }
}

/// Sets the size, with no callbacks. Pass sizeof(nf_physics).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_physics_init(physics: *mut nf_physics, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(physics, size) }.map(|out| out.initialise(nf_physics::default())))
}

/// Callbacks that the caller has vouched for.
pub(super) struct Callbacks(nf_physics);

impl Callbacks {
    pub unsafe fn new(physics: *const nf_physics) -> Result<Self, Error> {
        let physics = unsafe { Foreign::new(physics) }?.read(nf_physics::default);
        let known = NF_PHYSICS_EXACT_CAST | NF_PHYSICS_EXACT_OVERLAP | NF_PHYSICS_FINE_CAST;
        Error::UnknownValue.unless(physics.flags & !known == 0)?;
        Ok(Self(physics))
    }

    fn ask<Query>(
        &self,
        callback: Option<unsafe extern "C" fn(*mut c_void, *const Query, *mut nf_hit) -> nf_answer>,
        query: &Query,
    ) -> Answer<Hit> {
        // A distance that the callback forgets to set is then a failure, not a hit at 0.
        let mut hit = nf_hit { distance: f64::NAN, collider: 0 };
        // SAFETY: the caller of `new` vouched for the callback and its user pointer.
        match unsafe { callback.ok_or(QueryFailed)?(self.0.user, query, &mut hit) } {
            NF_MISS => Ok(None),
            NF_HIT => Ok(Some(Hit { distance: hit.distance, collider: hit.collider })),
            _ => Err(QueryFailed),
        }
    }
}

impl Physics for Callbacks {
    fn abilities(&self) -> Abilities {
        let physics = &self.0;
        Abilities::RAY.when(physics.cast_ray.is_some())
            | Abilities::BOX_CAST.when(physics.cast_box.is_some())
            | Abilities::BOX_OVERLAP.when(physics.overlap_box.is_some())
            | Abilities::SPHERE_CAST.when(physics.cast_sphere.is_some())
            | Abilities::SEE_THROUGH.when(physics.overlap_see_through.is_some())
            | Abilities::EXACT_CAST.when(physics.flags & NF_PHYSICS_EXACT_CAST != 0)
            | Abilities::EXACT_OVERLAP.when(physics.flags & NF_PHYSICS_EXACT_OVERLAP != 0)
            | Abilities::FINE_CAST.when(physics.flags & NF_PHYSICS_FINE_CAST != 0)
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        let ray = nf_ray { origin: ray.origin.into(), direction: ray.direction.into(), length: ray.length };
        self.ask(self.0.cast_ray, &ray)
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        let cast = nf_box_cast { shape: cast.shape.into(), direction: cast.direction.into(), length: cast.length };
        self.ask(self.0.cast_box, &cast)
    }

    fn cast_sphere(&mut self, &SphereCast { path, radius }: &SphereCast) -> Answer<Hit> {
        let (center, direction) = (path.origin.into(), path.direction.into());
        self.ask(self.0.cast_sphere, &nf_sphere_cast { center, radius, direction, length: path.length })
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        Ok(self.ask(self.0.overlap_box, &(*shape).into())?.map(|hit| hit.collider))
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        let callback = self.0.overlap_see_through.ok_or(QueryFailed)?;
        let (capacity, mut count) = (u32::try_from(found.len()).unwrap_or(u32::MAX), 0);
        // SAFETY: the caller of `new` vouched for the callback and its user pointer.
        match unsafe { callback(self.0.user, &(*shape).into(), found.as_mut_ptr(), capacity, &mut count) } {
            NF_MISS => Ok(0),
            // Some engines count all that they found, whether it fitted or not.
            NF_HIT => Ok(count.min(capacity) as usize),
            _ => Err(QueryFailed),
        }
    }
}

impl From<DVec3> for nf_vec3 {
    fn from(DVec3 { x, y, z }: DVec3) -> Self {
        Self { x, y, z }
    }
}

impl From<nf_vec3> for DVec3 {
    fn from(nf_vec3 { x, y, z }: nf_vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<OrientedBox> for nf_box {
    fn from(shape: OrientedBox) -> Self {
        let [axis_x, axis_y, axis_z] = shape.axes.map(nf_vec3::from);
        let [x, y, z, w] = shape.rotation().to_array();
        let (center, half_extents) = (shape.center.into(), shape.half_extents.into());
        Self { center, half_extents, axis_x, axis_y, axis_z, rotation: nf_quat { x, y, z, w } }
    }
}

impl From<nf_box> for OrientedBox {
    fn from(shape: nf_box) -> Self {
        let axes = [shape.axis_x, shape.axis_y, shape.axis_z].map(DVec3::from);
        Self { center: shape.center.into(), axes, half_extents: shape.half_extents.into() }
    }
}

impl From<nf_box_cast> for BoxCast {
    fn from(nf_box_cast { shape, direction, length }: nf_box_cast) -> Self {
        Self { shape: shape.into(), direction: direction.into(), length }
    }
}
