//! A scene that answers queries exactly, for hosts that cannot.

mod bounds;
mod building;
mod culling;
mod geometry;
mod height_field;
mod instance_tree;
mod mesh;
mod pose;
mod query;
mod search;
mod shape;
mod slots;
mod solid;
mod still;

use std::sync::atomic::AtomicUsize;

use glam::DAffine3;

use crate::error::Error;
use crate::physics::ColliderId;
use bounds::Bounds;
use geometry::Geometry;
use instance_tree::InstanceTree;
use pose::Pose;
pub use query::WorldPhysics;
pub use shape::{Indices, Shape, Vertices};
pub(crate) use slots::room_for;
use slots::{Slots, find_room};
pub use still::Mesh;

/// Names a shape in the world that made it. It is never used again once the shape is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShapeId(pub(crate) u64);

/// Names an instance in the world that made it. It is never used again once the instance is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InstanceId(pub(crate) u64);

/// A shape at a place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instance {
    /// Any number of instances can share one.
    pub shape: ShapeId,
    /// From the shape's space to the world's. It may scale, shear and mirror, but not flatten.
    pub transform: DAffine3,
    /// A bit for each layer that it is on.
    pub layers: u64,
    /// Reported as the blocker or occluder.
    pub collider: ColliderId,
    /// No query sees one that is not.
    pub enabled: bool,
}

impl Instance {
    /// At the origin, enabled, unnamed and on the layer [`World::SOLID`].
    pub fn new(shape: ShapeId) -> Self {
        Self { shape, transform: DAffine3::IDENTITY, layers: World::SOLID, collider: 0, enabled: true }
    }
}

/// Shapes, and instances of them that can be added, moved and removed between frames.
///
/// After an error, it is as it was. `&World` implements [`Physics`](crate::Physics), so threads can share one.
pub struct World {
    shapes: Slots<Stored>,
    instances: Slots<Placed>,
    tree: InstanceTree,
    /// The instances of meshes that may still have building to do.
    waiting: InstanceTree,
    /// Each layer that an instance has ever been on.
    layers_used: u64,
    /// The triangles that queries have gone through for want of a tree, since the last building.
    brute_force: AtomicUsize,
}

struct Stored {
    geometry: Geometry,
    instance_count: u32,
    /// It is kept only for its instances.
    is_removed: bool,
}

struct Placed {
    shape: ShapeId,
    pose: Pose,
    layers: u64,
    collider: ColliderId,
    enabled: bool,
    leaf: u32,
    waiting_leaf: Option<u32>,
}

impl Placed {
    fn new(instance: &Instance, leaf: u32) -> Result<Self, Error> {
        let Instance { shape, layers, collider, enabled, .. } = *instance;
        Ok(Self { shape, pose: Pose::new(&instance.transform)?, layers, collider, enabled, leaf, waiting_leaf: None })
    }

    fn shape_place(&self) -> u32 {
        self.shape.0 as u32
    }
}

impl Default for World {
    /// An empty world.
    fn default() -> Self {
        Self {
            shapes: Slots::new(1),
            instances: Slots::new(2),
            tree: InstanceTree::new(),
            waiting: InstanceTree::new(),
            layers_used: 0,
            brute_force: AtomicUsize::new(0),
        }
    }
}

impl World {
    /// The layer that stops the camera when the world itself is the physics.
    pub const SOLID: u64 = 1;
    /// The layer that is faded when the world itself is the physics.
    pub const SEE_THROUGH: u64 = 2;
    /// The most triangles in one mesh, or in all that are given to [`World::new`].
    pub const MOST_TRIANGLES: usize = 16_000_000;

    /// Copies a shape. A triangle takes 41 bytes at once, and 62 once [`World::build_near`] has come to its mesh.
    pub fn add_shape(&mut self, shape: &Shape) -> Result<ShapeId, Error> {
        self.store(Geometry::new(shape)?)
    }

    /// The handle ends now. Instances of the shape stay, and its memory is freed with the last of them.
    pub fn remove_shape(&mut self, shape: ShapeId) -> Result<(), Error> {
        let place = self.place_of(shape)?;
        self.shapes[place].is_removed = true;
        self.free_if_unused(place);
        Ok(())
    }

    /// Puts a shape in the world. The next query sees it.
    pub fn add_instance(&mut self, instance: &Instance) -> Result<InstanceId, Error> {
        let shape = self.place_of(instance.shape)?;
        let mut placed = Placed::new(instance, 0)?;
        let (handle, bounds) = (self.instances.reserve()?, self.shapes[shape].geometry.world_bounds(&placed.pose));
        find_room(self.tree.room_to_insert()? + self.room_to_wait(&placed)?)?;
        placed.leaf = self.tree.insert(&bounds, handle as u32);
        let place = self.instances.insert(placed);
        self.take_in(place, &bounds);
        Ok(InstanceId(handle))
    }

    /// An instance as it is now.
    pub fn instance(&self, id: InstanceId) -> Result<Instance, Error> {
        let Placed { shape, ref pose, layers, collider, enabled, .. } =
            self.instances[self.instances.place_of(id.0)?];
        Ok(Instance { shape, transform: pose.to_world, layers, collider, enabled })
    }

    /// Changes anything about an instance, its shape too.
    pub fn set_instance(&mut self, id: InstanceId, instance: &Instance) -> Result<(), Error> {
        let place = self.instances.place_of(id.0)?;
        let before = &self.instances[place];
        let old_shape = before.shape_place();
        let new_shape = if instance.shape == before.shape { old_shape } else { self.place_of(instance.shape)? };
        let placed = Placed::new(instance, before.leaf)?;
        let bounds = self.shapes[new_shape].geometry.world_bounds(&placed.pose);
        find_room(self.room_to_wait(&placed)? + self.tree.room_to_remove() + self.waiting.room_to_remove())?;
        self.stop_waiting(place);
        self.tree.update(placed.leaf, &bounds);
        self.instances[place] = placed;
        self.take_in(place, &bounds);
        self.release(old_shape);
        Ok(())
    }

    /// Gives an instance a new transform.
    pub fn move_instance(&mut self, id: InstanceId, transform: &DAffine3) -> Result<(), Error> {
        self.set_instance(id, &Instance { transform: *transform, ..self.instance(id)? })
    }

    /// Hides an instance from queries, or shows it again.
    pub fn enable_instance(&mut self, id: InstanceId, enabled: bool) -> Result<(), Error> {
        self.set_instance(id, &Instance { enabled, ..self.instance(id)? })
    }

    /// Takes an instance out of the world.
    pub fn remove_instance(&mut self, id: InstanceId) -> Result<(), Error> {
        let place = self.instances.place_of(id.0)?;
        find_room(self.tree.room_to_remove() + self.waiting.room_to_remove())?;
        self.stop_waiting(place);
        self.tree.remove(self.instances[place].leaf);
        self.release(self.instances[place].shape_place());
        self.instances.remove(place);
        Ok(())
    }

    fn store(&mut self, geometry: Geometry) -> Result<ShapeId, Error> {
        let handle = self.shapes.reserve()?;
        self.shapes.insert(Stored { geometry, instance_count: 0, is_removed: false });
        Ok(ShapeId(handle))
    }

    fn place_of(&self, shape: ShapeId) -> Result<u32, Error> {
        let place = self.shapes.place_of(shape.0)?;
        Error::StaleHandle.unless(!self.shapes[place].is_removed)?;
        Ok(place)
    }

    fn must_wait(&self, placed: &Placed) -> bool {
        placed.enabled && placed.layers != 0 && self.shapes[placed.shape_place()].geometry.is_unbuilt()
    }

    fn room_to_wait(&mut self, placed: &Placed) -> Result<usize, Error> {
        if self.must_wait(placed) { self.waiting.room_to_insert() } else { Ok(0) }
    }

    /// Counts an instance that has just been stored.
    fn take_in(&mut self, place: u32, bounds: &Bounds) {
        let must_wait = self.must_wait(&self.instances[place]);
        let placed = &mut self.instances[place];
        placed.waiting_leaf = must_wait.then(|| self.waiting.insert(bounds, place));
        self.shapes[placed.shape_place()].instance_count += 1;
        self.layers_used |= placed.layers;
    }

    fn stop_waiting(&mut self, place: u32) {
        if let Some(leaf) = self.instances[place].waiting_leaf.take() {
            self.waiting.remove(leaf);
        }
    }

    fn release(&mut self, shape: u32) {
        self.shapes[shape].instance_count -= 1;
        self.free_if_unused(shape);
    }

    fn free_if_unused(&mut self, shape: u32) {
        if matches!(self.shapes[shape], Stored { is_removed: true, instance_count: 0, .. }) {
            self.shapes.remove(shape);
        }
    }
}
