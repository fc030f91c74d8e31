//! What is added to a level, moved and removed while the camera runs.

use nearface::ffi::*;
use nearface::{DAffine3, DQuat, DVec3};

use crate::foreign::Foreign;
use crate::input::Input;
use crate::judge::Triangle;
use crate::{checked, shape};

/// Removed shapes and instances stay listed, so that their handles are tried again.
#[derive(Default)]
pub struct Scenery {
    shapes: Vec<(nf_shape_id, Vec<Triangle>)>,
    instances: Vec<(nf_instance_id, Option<nf_instance>)>,
}

// SAFETY, throughout: the world is alive, and every pointer leads to as many bytes as it claims.
impl Scenery {
    pub fn change(&mut self, input: &Input, world: *mut nf_world) -> Result<(), nf_status> {
        let (call, choice) = (input.byte() % 12, usize::from(input.byte()));
        let mut instance = nf_instance::default();
        instance.shape = self.shapes.iter().rev().nth(choice % 4).map_or(choice as u64, |shape| shape.0);
        (instance.transform, instance.layers) = (transform(input), 1 ^ u64::from(input.byte() & input.byte()));
        let (enabled, mut id, mut nobody) = (u32::from(1 ^ (input.byte() % 3)), 0, (choice as u64, None));
        match call {
            0 | 1 => self.shapes.push(shape::add(input, world)?),
            2..=4 => {
                checked(unsafe { nf_world_add_instance(world, Foreign::new(input, instance).get(), &mut id) })?;
                assert!(id != 0 && self.instances.iter().all(|known| known.0 != id), "a handle came back");
                self.instances.push((id, Some(instance)));
            }
            5 => checked(unsafe { nf_world_remove_shape(world, instance.shape) })?,
            6 => checked(unsafe {
                nf_world_build_near(world, &input.vector(), input.number(), choice, std::ptr::null_mut())
            })?,
            7 => checked(unsafe { nf_world_build_all(world) })?,
            _ => {
                let (id, known) = self.instances.iter_mut().rev().nth(choice / 4 % 4).unwrap_or(&mut nobody);
                checked(match call {
                    8 => unsafe { nf_world_set_instance(world, *id, &instance) },
                    9 => unsafe { nf_world_move_instance(world, *id, &instance.transform) },
                    10 => unsafe { nf_world_enable_instance(world, *id, enabled) },
                    _ => unsafe { nf_world_remove_instance(world, *id) },
                })?;
                match (call, known.as_mut().expect("a stale handle to be refused")) {
                    (8, known) => *known = instance,
                    (9, known) => known.transform = instance.transform,
                    (10, known) => known.enabled = enabled,
                    _ => *known = None,
                }
            }
        }
        Ok(())
    }

    /// Triangles that must stop the camera.
    pub fn solid(&self) -> impl Iterator<Item = Triangle> {
        let is_solid = |instance: &nf_instance| instance.enabled == 1 && instance.layers & 3 == NF_LAYER_SOLID;
        self.instances.iter().filter_map(|known| known.1).filter(is_solid).flat_map(|instance| {
            let (_, triangles) = self.shapes.iter().find(|shape| shape.0 == instance.shape).expect("a known shape");
            let transform = DAffine3::from(instance.transform);
            triangles.iter().map(move |triangle| triangle.map(|corner| transform.transform_point3(corner)))
        })
    }
}

/// An everyday one, sometimes with any vector in place of one of its own.
fn transform(input: &Input) -> nf_transform {
    let (turn, scale) = (DQuat::from_scaled_axis(input.within(3.0)), input.within(2.0) + 1.0);
    let [axis_x, axis_y, axis_z] = DVec3::AXES.map(|axis| (turn * (axis * scale)).into());
    let mut all = nf_transform { axis_x, axis_y, axis_z, origin: input.within(6.0).into() };
    if input.byte() % 8 == 7 {
        *input.pick([&mut all.axis_x, &mut all.axis_y, &mut all.axis_z, &mut all.origin]) = input.vector();
    }
    all
}
