//! parry's tree of bounds, over instances that are changed one at a time.
//!
//! That tree aborts if it cannot grow. So the world first finds out whether there is the memory that `room_to_insert`
//! and `room_to_remove` ask for. They follow how its vectors double, and a test refuses memory to hold them to it.

use glam::Vec3;
use parry3d::bounding_volume::Aabb;
use parry3d::partitioning::Bvh;

use super::bounds::Bounds;
use super::slots::Slots;
use crate::error::Error;

/// The tree compares volumes in single precision, so bounds are cut off here. Every walk enters those that were.
const RIM: Vec3 = Vec3::splat(1e10);

pub(super) struct InstanceTree {
    bvh: Bvh,
    /// The place of each leaf's instance.
    places: Slots<u32>,
    /// Nodes that removals have left for insertions to use.
    spare_nodes: usize,
}

impl InstanceTree {
    pub fn new() -> Self {
        Self { bvh: Bvh::new(), places: Slots::new(0), spare_nodes: 0 }
    }

    /// The most bytes that the next `insert` allocates.
    pub fn room_to_insert(&mut self) -> Result<usize, Error> {
        let leaf = self.places.reserve()? as u32;
        let may_grow =
            [leaf, self.bvh.leaf_count().saturating_sub(1)].into_iter().any(|full| doubles_at(full as usize));
        Ok(if may_grow { 3 * self.bvh.heap_memory_size() + 512 } else { 0 })
    }

    /// The most bytes that the next `remove` allocates.
    pub fn room_to_remove(&self) -> usize {
        if doubles_at(self.spare_nodes) { 8 * self.spare_nodes.max(2) } else { 0 }
    }

    /// Returns the new leaf.
    pub fn insert(&mut self, bounds: &Bounds, instance: u32) -> u32 {
        let leaf = self.places.insert(instance);
        self.bvh.insert(within_rim(bounds), leaf);
        self.spare_nodes = self.spare_nodes.saturating_sub(1);
        leaf
    }

    pub fn remove(&mut self, leaf: u32) {
        self.bvh.remove(leaf);
        self.places.remove(leaf);
        self.spare_nodes = if self.bvh.leaf_count() > 1 { self.spare_nodes + 1 } else { 0 };
    }

    /// It needs the room to remove. Moving the leaf in place would only ever let the nodes above it grow.
    pub fn update(&mut self, leaf: u32, bounds: &Bounds) {
        if self.bvh.leaf_node(leaf).is_some_and(|node| node.aabb() != within_rim(bounds)) {
            self.bvh.remove(leaf);
            self.bvh.insert(within_rim(bounds), leaf);
        }
    }

    pub fn has_several(&self) -> bool {
        self.bvh.leaf_count() > 1
    }

    /// The places of the instances whose bounds are wanted, and perhaps of some vast ones.
    #[inline]
    pub fn find(&self, is_wanted: impl Fn(&Bounds) -> bool) -> impl Iterator<Item = u32> {
        let leaves = self.bvh.leaves(move |node| {
            let (low, high) = (node.mins(), node.maxs());
            is_wanted(&Bounds { low, high }) || (high.cmpge(RIM) | low.cmple(-RIM)).any()
        });
        leaves.map(|leaf| self.places[leaf])
    }
}

/// Whether a vector of this length may be full.
fn doubles_at(length: usize) -> bool {
    length == 0 || length.is_power_of_two()
}

fn within_rim(bounds: &Bounds) -> Aabb {
    Aabb::new(bounds.low.clamp(-RIM, RIM), bounds.high.clamp(-RIM, RIM))
}
