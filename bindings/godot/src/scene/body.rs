//! A physics body that the arm has come across, read back from the physics server.

use std::collections::HashMap;
use std::rc::Rc;

use glam::{DAffine3, DVec3};
use godot::classes::mesh::ArrayType;
use godot::classes::{CollisionObject3D, PhysicsServer3D, Shape3D, SoftBody3D, VisualInstance3D};
use godot::prelude::*;
use nearface::ColliderId;

use super::bounds::Bounds;
use super::library::{Entry, Library, Source};
use super::part::Part;
use super::shape::Shape;
use crate::convert::{to_affine, to_object};

/// What reading a body needs.
pub struct Reader {
    pub server: Gd<PhysicsServer3D>,
    pub library: Rc<Library>,
    pub space: Rid,
    pub mask: u32,
    pub update: u64,
    /// Whether nodes are drawn between their last two physics ticks.
    pub interpolates: bool,
}

enum Owner {
    Body(Gd<CollisionObject3D>),
    Csg(Gd<VisualInstance3D>),
    Soft(Gd<SoftBody3D>),
    /// A GridMap, or whatever made the body on the server.
    Other,
}

struct Slot {
    entry: Rc<Entry>,
    is_on_node: bool,
    /// The body's pose, and the shape's within it, that `part` was made for.
    poses: [Transform3D; 2],
    part: Option<Rc<Part>>,
}

pub struct Body {
    pub rid: Rid,
    pub collider: ColliderId,
    pub layers: u32,
    /// Part of the level, and not a character, a loose prop or cloth.
    pub is_scenery: bool,
    pub bounds: Bounds,
    owner: Owner,
    slots: Vec<Slot>,
    cloth: Option<Rc<Part>>,
}

impl Body {
    pub fn new(rid: Rid, collider: ColliderId) -> Self {
        let owner = to_object(collider).map_or(Owner::Other, |object| {
            let is_csg = object.is_class("CSGShape3D");
            (object.try_cast::<CollisionObject3D>())
                .map(|node| if node.get_rid() == rid { Owner::Body(node) } else { Owner::Other })
                .or_else(|object| object.try_cast().map(Owner::Soft))
                .or_else(|object| object.try_cast().map(|node| if is_csg { Owner::Csg(node) } else { Owner::Other }))
                .unwrap_or(Owner::Other)
        });
        let is_scenery = match &owner {
            Owner::Body(node) => node.is_class("StaticBody3D"),
            Owner::Soft(_) => false,
            Owner::Csg(_) | Owner::Other => true,
        };
        Self { rid, collider, layers: 0, is_scenery, bounds: Bounds::NOTHING, owner, slots: Vec::new(), cloth: None }
    }

    /// Reads the body as it is now. Returns false if it is gone, or no longer in the mask.
    pub fn refresh(&mut self, reader: &mut Reader) -> bool {
        let present = match &self.owner {
            Owner::Soft(node) if !node.is_instance_valid() => None,
            Owner::Soft(node) => self.refresh_cloth(node.clone(), reader),
            _ => self.refresh_shapes(reader),
        };
        if present.is_none() {
            (self.slots, self.cloth) = (Vec::new(), None);
        }
        present.is_some()
    }

    /// The parts within `reach` of `center` that are switched on.
    pub fn parts_near(&self, center: DVec3, reach: f64) -> impl Iterator<Item = &Rc<Part>> {
        let shapes = self.slots.iter().enumerate().filter_map(move |(index, slot)| {
            let near = slot.part.as_ref().filter(|part| part.bounds.distance_to(center) <= reach);
            near.filter(|_| self.is_enabled(index))
        });
        shapes.chain(&self.cloth)
    }

    /// Only a node can tell: the server has no getter for it.
    fn is_enabled(&self, index: usize) -> bool {
        let Owner::Body(node) = &self.owner else { return true };
        !self.slots[index].is_on_node || !node.is_shape_owner_disabled(node.shape_find_owner(index as i32))
    }

    fn refresh_shapes(&mut self, reader: &mut Reader) -> Option<()> {
        // The one call that may be given a body that has been freed.
        let state = reader.server.body_get_direct_state(self.rid)?;
        self.layers = reader.server.body_get_collision_layer(self.rid);
        if self.layers & reader.mask == 0 || reader.server.body_get_space(self.rid) != reader.space {
            return None;
        }
        // A moving node is ahead of its body until the next tick, or is drawn behind it. What is drawn counts.
        let pose = match &mut self.owner {
            Owner::Body(node) if !node.is_instance_valid() || !node.is_inside_tree() => return None,
            Owner::Body(node) if reader.interpolates => node.get_global_transform_interpolated(),
            Owner::Body(node) => node.get_global_transform(),
            _ => state.get_transform(),
        };
        let count = reader.server.body_get_shape_count(self.rid);
        self.slots.truncate(count as usize);
        self.bounds = Bounds::NOTHING;
        let mut resources = None;
        for index in 0..count {
            let rid = reader.server.body_get_shape(self.rid, index);
            if self.slots.get(index as usize).is_none_or(|slot| slot.entry.rid != rid) {
                self.slots.truncate(index as usize);
                let resource = resources.get_or_insert_with(|| self.resources()).remove(&index);
                self.slots.push(self.new_slot(rid, resource, &reader.library));
            }
            let slot = &mut self.slots[index as usize];
            slot.refresh([pose, reader.server.body_get_shape_transform(self.rid, index)], reader);
            self.bounds = slot.part.iter().fold(self.bounds, |bounds, part| bounds.joined(part.bounds));
        }
        Some(())
    }

    fn refresh_cloth(&mut self, mut node: Gd<SoftBody3D>, reader: &Reader) -> Option<()> {
        if reader.server.soft_body_get_space(self.rid) != reader.space {
            return None;
        }
        self.layers = Some(node.get_collision_layer()).filter(|layers| layers & reader.mask != 0)?;
        let shape = Shape::of_faces(cloth_faces(&mut node).unwrap_or_default());
        self.bounds = shape.bounds;
        self.cloth = Part::new(Rc::new(shape), DAffine3::IDENTITY, None).map(Rc::new);
        Some(())
    }

    /// The shape resources of the body's node. A script can add more shapes on the server.
    fn resources(&self) -> HashMap<i32, Gd<Shape3D>> {
        let Owner::Body(node) = &self.owner else { return HashMap::new() };
        let owners = node.clone().get_shape_owners().to_vec().into_iter().map(|owner| owner as u32);
        let places = owners.flat_map(|owner| (0..node.shape_owner_get_shape_count(owner)).map(move |at| (owner, at)));
        let resource =
            |(owner, at)| Some((node.shape_owner_get_shape_index(owner, at), node.shape_owner_get_shape(owner, at)?));
        places.filter_map(resource).collect()
    }

    fn new_slot(&self, rid: Rid, resource: Option<Gd<Shape3D>>, library: &Library) -> Slot {
        let is_on_node = resource.is_some();
        let source = match (resource.filter(|resource| resource.get_rid() == rid), &self.owner) {
            (Some(resource), _) => Source::Resource(resource),
            (None, Owner::Csg(node)) => Source::Csg(node.clone()),
            (None, _) => Source::Unknown,
        };
        Slot { entry: library.entry(rid, source), is_on_node, poses: [Transform3D::IDENTITY; 2], part: None }
    }
}

impl Slot {
    fn refresh(&mut self, poses: [Transform3D; 2], reader: &Reader) {
        let Some(shape) = self.entry.current(&reader.server, reader.update) else { return self.part = None };
        if poses != self.poses || !self.part.as_ref().is_some_and(|part| Rc::ptr_eq(&part.shape, &shape)) {
            self.poses = poses;
            self.part = Part::new(shape, to_affine(poses[0]) * to_affine(poses[1]), self.part.as_deref()).map(Rc::new);
        }
    }
}

/// A soft body has no shape, only the first surface of its mesh, and points in world space.
fn cloth_faces(node: &mut Gd<SoftBody3D>) -> Option<PackedVector3Array> {
    let arrays = node.get_mesh()?.surface_get_arrays(0);
    let corners: PackedInt32Array = arrays.get(ArrayType::INDEX.ord() as usize)?.try_to().ok()?;
    Some(corners.as_slice().iter().map(|&corner| node.get_point_transform(corner)).collect())
}
