//! The built-in world's instances.

use glam::DAffine3;

use super::handle::{NF_LAYER_SOLID, change, nf_world};
use super::shapes::nf_shape_id;
use crate::ffi::boundary::{Foreign, Growable, checked, guard, switch};
use crate::ffi::physics::nf_vec3;
use crate::ffi::status::nf_status;
use crate::{DVec3, Error, Instance, InstanceId, ShapeId};

/// Names an instance in the world that made it. It is never 0, and never used again once the instance is removed.
pub type nf_instance_id = u64;

/// Takes the point (x, y, z) to origin + x * axis_x + y * axis_y + z * axis_z. It may scale, shear and mirror, but
/// not flatten.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct nf_transform {
    pub axis_x: nf_vec3,
    pub axis_y: nf_vec3,
    pub axis_z: nf_vec3,
    pub origin: nf_vec3,
}

/// A shape at a place.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct nf_instance {
    /// sizeof(nf_instance).
    pub size: u32,
    /// 0 hides it from every query. Default 1.
    pub enabled: u32,
    /// Any number of instances can share one. Default 0, which is none and is refused.
    pub shape: nf_shape_id,
    /// A bit for each layer that it is on. Default NF_LAYER_SOLID.
    pub layers: u64,
    /// Reported as the blocker or occluder. Default 0.
    pub collider: u64,
    /// From the shape's space to the world's. Default: no change.
    pub transform: nf_transform,
}

// SAFETY: two `u32`, and then numbers of eight bytes.
unsafe impl Growable for nf_instance {
    const SMALLEST: usize = size_of::<Self>();
}

impl Default for nf_instance {
    fn default() -> Self {
        let [axis_x, axis_y, axis_z] = DVec3::AXES.map(nf_vec3::from);
        let transform = nf_transform { axis_x, axis_y, axis_z, origin: nf_vec3::default() };
        Self { size: size_of::<Self>() as u32, enabled: 1, shape: 0, layers: NF_LAYER_SOLID, collider: 0, transform }
    }
}

/// Sets the size and the defaults. Pass sizeof(nf_instance).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_instance_init(instance: *mut nf_instance, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(instance, size) }.map(|out| out.initialise(nf_instance::default())))
}

/// Puts a shape in the world. The next query sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_add_instance(
    world: *mut nf_world,
    instance: *const nf_instance,
    id: *mut nf_instance_id,
) -> nf_status {
    unsafe {
        change(world, |world| {
            checked(id)?.write(world.add_instance(&read(instance)?)?.0);
            Ok(())
        })
    }
}

/// Changes anything about an instance, its shape too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_set_instance(
    world: *mut nf_world,
    id: nf_instance_id,
    instance: *const nf_instance,
) -> nf_status {
    unsafe { change(world, |world| world.set_instance(InstanceId(id), &read(instance)?)) }
}

/// Gives an instance a new transform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_move_instance(
    world: *mut nf_world,
    id: nf_instance_id,
    transform: *const nf_transform,
) -> nf_status {
    unsafe { change(world, |world| world.move_instance(InstanceId(id), &checked(transform)?.read().into())) }
}

/// Hides an instance from queries with 0, or shows it again with 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_enable_instance(world: *mut nf_world, id: nf_instance_id, enabled: u32) -> nf_status {
    unsafe { change(world, |world| world.enable_instance(InstanceId(id), switch(enabled)?)) }
}

/// Takes an instance out of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_remove_instance(world: *mut nf_world, id: nf_instance_id) -> nf_status {
    unsafe { change(world, |world| world.remove_instance(InstanceId(id))) }
}

unsafe fn read(instance: *const nf_instance) -> Result<Instance, Error> {
    let nf_instance { enabled, shape, layers, collider, transform, .. } =
        unsafe { Foreign::new(instance) }?.read(nf_instance::default);
    Ok(Instance { shape: ShapeId(shape), transform: transform.into(), layers, collider, enabled: switch(enabled)? })
}

impl From<nf_transform> for DAffine3 {
    fn from(nf_transform { axis_x, axis_y, axis_z, origin }: nf_transform) -> Self {
        Self::from_cols(axis_x.into(), axis_y.into(), axis_z.into(), origin.into())
    }
}
