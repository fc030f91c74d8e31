//! The shapes that bodies use, each read once, and again when it is edited.

use godot::classes::mesh::ArrayType;
use godot::classes::physics_server_3d::ShapeType;
use godot::classes::{Mesh, Shape3D, SoftBody3D, VisualInstance3D};
use godot::meta::PackedElement;
use godot::prelude::*;
use nearface::World;
use rustc_hash::FxHashMap;

use super::inbox::{Inbox, News};
use super::moment::Moment;
use super::shape::{Geometry, array, faces_in, field};

/// An engine may copy a shape to show it, so one that must be polled is read at this many faces an update.
const FACES_POLLED_PER_UPDATE: usize = 512;

/// Where a shape comes from, which decides how an edit is noticed.
pub enum Origin {
    /// A `Shape3D` or a `Mesh`, by its `changed` signal.
    Resource(Inbox),
    /// A CSG node makes a new mesh whenever it changes its shape.
    Csg { node: Gd<VisualInstance3D>, mesh: Option<Rid> },
    /// Cloth changes on every tick.
    Cloth(Gd<SoftBody3D>),
    /// A shape that was made on the server gives no sign, and is polled.
    Server { data: Variant },
}

impl Origin {
    pub fn of_resource(resource: Gd<Resource>) -> Self {
        Self::Resource(Inbox::new(resource.upcast(), "changed"))
    }
}

struct Entry {
    origin: Origin,
    geometry: Geometry,
    users: usize,
    /// The update at which to look for an edit.
    due: u64,
}

#[derive(Default)]
pub struct Library {
    entries: FxHashMap<Rid, Entry>,
}

impl Library {
    pub fn acquire(&mut self, rid: Rid, origin: impl FnOnce() -> Origin) {
        let new = || Entry { origin: origin(), geometry: Geometry::EMPTY, users: 0, due: 0 };
        self.entries.entry(rid).or_insert_with(new).users += 1;
    }

    pub fn release(&mut self, rid: Rid, world: &mut World) {
        let Some(entry) = self.entries.get_mut(&rid) else { return };
        entry.users -= 1;
        if entry.users == 0 {
            entry.replace(Geometry::EMPTY, world);
            self.entries.remove(&rid);
        }
    }

    /// The engine has met this shape, so one that had no data has some now.
    pub fn doubt(&mut self, rid: Rid) {
        if let Some(entry) = self.entries.get_mut(&rid).filter(|entry| entry.due == u64::MAX) {
            entry.due = 0;
        }
    }

    /// The shape as it is now. Call this only while a body has it, which proves that it exists.
    pub fn current(&mut self, rid: Rid, world: &mut World, moment: &Moment) -> Geometry {
        let Some(entry) = self.entries.get_mut(&rid) else { return Geometry::EMPTY };
        if entry.due <= moment.update
            && let Some(geometry) = entry.read_if_edited(rid, world, moment)
        {
            entry.replace(geometry, world);
        }
        entry.geometry
    }
}

impl Entry {
    fn replace(&mut self, geometry: Geometry, world: &mut World) {
        if let Some(old) = std::mem::replace(&mut self.geometry, geometry).shape {
            world.remove_shape(old).expect("a shape is removed only by its entry");
        }
    }

    fn read_if_edited(&mut self, rid: Rid, world: &mut World, moment: &Moment) -> Option<Geometry> {
        let is_first = std::mem::replace(&mut self.due, moment.update + 1) == 0;
        let server = &moment.server;
        match &mut self.origin {
            Origin::Resource(inbox) => match inbox.take() {
                News::Nothing => None,
                _ => match inbox.sender::<Shape3D>() {
                    Some(shape) => Some(Geometry::of_shape(world, shape)),
                    None => Some(Geometry::of_mesh(world, inbox.sender::<Mesh>()?)),
                },
            },
            Origin::Csg { node, mesh } => {
                // Its shape has no data until its first mesh is made.
                let now = node.is_instance_valid().then(|| node.get_base()).filter(Rid::is_valid)?;
                (mesh.replace(now) != Some(now))
                    .then(|| Geometry::of_data(world, server.shape_get_type(rid), &server.shape_get_data(rid)))
            }
            _ if !moment.is_synced && !is_first => None,
            Origin::Cloth(node) => Some(Geometry::of_faces(world, &cloth_faces(node).unwrap_or_default())),
            Origin::Server { data } => {
                let (kind, now) = (server.shape_get_type(rid), server.shape_get_data(rid));
                let faces = copied_faces(kind, &now);
                // GodotPhysics logs an error each time that it is asked for a shape with no data.
                self.due = if now.is_nil() { u64::MAX } else { self.due + (faces / FACES_POLLED_PER_UPDATE) as u64 };
                let before = std::mem::replace(data, now);
                (!is_same(&before, data)).then(|| Geometry::of_data(world, kind, data))
            }
        }
    }
}

/// GodotPhysics copies a mesh. Rapier also copies a height map, which it calls a hull.
fn copied_faces(kind: ShapeType, data: &Variant) -> usize {
    match kind {
        ShapeType::CONCAVE_POLYGON => faces_in(data).map_or(0, |corners| corners.len() / 3),
        ShapeType::CONVEX_POLYGON => field::<PackedArray<real>>(data, "heights").map_or(0, |heights| 2 * heights.len()),
        _ => 0,
    }
}

/// A large array is shared until it is edited. Holes are NaN, which equals nothing.
fn is_same(before: &Variant, now: &Variant) -> bool {
    fn arrays<T: PackedElement>(before: &Variant, now: &Variant, key: &str, same: fn(&T, &T) -> bool) -> Option<bool> {
        let (before, now) = (field::<PackedArray<T>>(before, key)?, field::<PackedArray<T>>(now, key)?);
        let (before, now) = (before.as_slice(), now.as_slice());
        Some(
            std::ptr::eq(before, now) || (before.len() == now.len() && before.iter().zip(now).all(|(a, b)| same(a, b))),
        )
    }
    let heights = arrays::<real>(before, now, "heights", |a, b| a.to_bits() == b.to_bits());
    let heights = heights.map(|same| same && field::<u32>(before, "width") == field(now, "width"));
    heights.or_else(|| arrays(before, now, "faces", Vector3::eq)).unwrap_or_else(|| before == now)
}

/// A soft body has no shape, only the first surface of its mesh, and points in world space.
fn cloth_faces(node: &mut Gd<SoftBody3D>) -> Option<Vec<Vector3>> {
    let corners: PackedInt32Array = array(&node.get_mesh()?.surface_get_arrays(0), ArrayType::INDEX)?;
    Some(corners.as_slice().iter().map(|&corner| node.get_point_transform(corner)).collect())
}
