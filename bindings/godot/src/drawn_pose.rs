//! Where physics interpolation will draw a node on this frame.
//!
//! Godot caches interpolated transforms before `_process` and works them out again after it.
//! `get_global_transform_interpolated` returns the cache, so it lacks whatever `_process` did,
//! which is where most games turn the view. This adds that part.

use godot::classes::Engine;
use godot::prelude::*;

struct Link {
    node: Gd<Node3D>,
    local: Transform3D,
    cached: Transform3D,
}

/// A node and its ancestors, nearest first, as they were before `_process`.
#[derive(Default)]
pub struct FrameStart {
    chain: Vec<Link>,
}

impl FrameStart {
    pub fn record(&mut self, node: Gd<Node3D>) {
        self.chain.clear();
        let lineage = std::iter::successors(Some(node), |node| node.get_parent_node_3d());
        self.chain.extend(lineage.map(|mut node| Link {
            local: node.get_transform(),
            cached: node.get_global_transform_interpolated(),
            node,
        }));
    }

    /// For when the node leaves the tree or its interpolation is reset: it is drawn where it is.
    pub fn forget(&mut self) {
        self.chain.clear();
    }

    pub fn drawn_transform(&mut self) -> Option<Transform3D> {
        let fraction = Engine::singleton().get_physics_interpolation_fraction() as real;
        let mut parent_cached = Transform3D::IDENTITY;
        let mut drawn = None;
        for link in self.chain.iter_mut().rev() {
            let latest = link.node.get_global_transform_interpolated();
            // Godot keeps no cache for a node that has never moved, and then the answer is fresh.
            drawn = Some(if latest == link.cached {
                drawn.unwrap_or(Transform3D::IDENTITY) * link.drawn_local(parent_cached, fraction)
            } else {
                latest
            });
            parent_cached = link.cached;
        }
        drawn
    }
}

impl Link {
    fn drawn_local(&self, parent_cached: Transform3D, fraction: real) -> Transform3D {
        let local = self.node.get_transform();
        if !self.node.is_physics_interpolated() {
            return local;
        }
        let blend = parent_cached.affine_inverse() * self.cached;
        if local == self.local {
            return blend;
        }
        // The blend runs from the last tick to `local`, so it shows a fraction of the change.
        let part_way = self.local.interpolate_with(&local, fraction);
        Transform3D::new(
            part_way.basis * self.local.basis.inverse() * blend.basis,
            blend.origin + part_way.origin - self.local.origin,
        )
    }
}
