//! A tree of bounds over the instances, changed one leaf at a time.
//!
//! It is kept in shape by rotations (Kopta and others, "Fast, Effective BVH Updates for Animated Scenes"). Walks
//! follow parent links, so they need no stack however deep it is.

use super::bounds::Bounds;
use crate::error::Error;

const NONE: u32 = u32::MAX;

/// What a walk can know of all that lies under a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Summary {
    pub bounds: Bounds,
    pub layers: u64,
    /// Whether a mesh may still have building to do.
    pub is_unbuilt: bool,
}

#[derive(Clone, Copy)]
struct Node {
    summary: Summary,
    /// Of a spare node, the next spare one.
    parent: u32,
    /// A leaf has its instance's place in the first.
    children: [u32; 2],
    /// 0 for a leaf.
    height: u32,
}

pub(super) struct InstanceTree {
    nodes: Vec<Node>,
    root: u32,
    spare: u32,
}

impl InstanceTree {
    pub const EMPTY: Self = Self { nodes: Vec::new(), root: NONE, spare: NONE };

    /// The layers that any instance is on.
    pub fn layers(&self) -> u64 {
        self.nodes.get(self.root as usize).map_or(0, |root| root.summary.layers)
    }

    /// Returns the new leaf.
    pub fn insert(&mut self, summary: Summary, instance: u32) -> Result<u32, Error> {
        self.nodes.try_reserve(2).or(Err(Error::OutOfMemory))?;
        let leaf = self.allocate(Node { summary, parent: NONE, children: [instance, NONE], height: 0 });
        self.attach(leaf);
        Ok(leaf)
    }

    pub fn remove(&mut self, leaf: u32) {
        self.detach(leaf);
        self.release(leaf);
    }

    pub fn update(&mut self, leaf: u32, summary: Summary) {
        let before = std::mem::replace(&mut self.node_mut(leaf).summary, summary);
        let parent = self.node(leaf).parent;
        if parent != NONE && !self.node(parent).summary.bounds.contains(&summary.bounds) {
            self.detach(leaf);
            self.attach(leaf);
        } else if (before.layers, before.is_unbuilt) != (summary.layers, summary.is_unbuilt) {
            self.refit_from(parent, Self::refit);
        }
    }

    /// Leaves the tree's shape alone, so a walk can go on.
    pub fn mark_built(&mut self, leaf: u32) {
        self.update(leaf, Summary { is_unbuilt: false, ..self.node(leaf).summary });
    }

    /// The first leaf after `previous` that is wanted, and its instance's place.
    #[inline]
    pub fn next(&self, previous: Option<u32>, is_wanted: impl Fn(&Summary) -> bool) -> Option<(u32, u32)> {
        let mut at = previous.map_or(Some(self.root), |leaf| self.skip(leaf))?;
        loop {
            let node = self.nodes.get(at as usize)?;
            at = match (is_wanted(&node.summary), node.height) {
                (true, 0) => return Some((at, node.children[0])),
                (true, _) => node.children[0],
                (false, _) => self.skip(at)?,
            };
        }
    }

    /// The node that follows all that lies under `at`.
    fn skip(&self, mut at: u32) -> Option<u32> {
        loop {
            let parent = self.node(at).parent;
            match self.nodes.get(parent as usize)?.children {
                [first, second] if first == at => return Some(second),
                _ => at = parent,
            }
        }
    }

    fn attach(&mut self, leaf: u32) {
        if self.root == NONE {
            self.root = leaf;
            return;
        }
        let sibling = self.best_sibling(&self.node(leaf).summary.bounds);
        let joint = self.allocate(Node { children: [sibling, leaf], ..*self.node(sibling) });
        self.replace_child(self.node(sibling).parent, sibling, joint);
        self.node_mut(sibling).parent = joint;
        self.node_mut(leaf).parent = joint;
        self.refit_from(joint, Self::rotate);
    }

    fn detach(&mut self, leaf: u32) {
        let joint = std::mem::replace(&mut self.node_mut(leaf).parent, NONE);
        let Some(&Node { parent, children: [first, second], .. }) = self.nodes.get(joint as usize) else {
            self.root = NONE;
            return;
        };
        self.replace_child(parent, joint, if first == leaf { second } else { first });
        self.release(joint);
        self.refit_from(parent, Self::refit);
    }

    /// Goes down the side that grows least, and returns the node on the way where a joint adds the least area.
    fn best_sibling(&self, bounds: &Bounds) -> u32 {
        let (mut at, mut growth_above, mut best) = (self.root, 0.0, (f32::INFINITY, self.root));
        loop {
            let Node { summary, children, height, .. } = self.node(at);
            let joined = summary.bounds.joined(*bounds).area();
            if growth_above + joined <= best.0 {
                best = (growth_above + joined, at);
            }
            growth_above += joined - summary.bounds.area();
            if *height == 0 || growth_above > best.0 {
                return best.1;
            }
            let [first, second] = children.map(|child| {
                let Node { summary: Summary { bounds: own, .. }, height, .. } = self.node(child);
                let kept = if *height == 0 { 0.0 } else { own.area() - bounds.area().min(own.area()) };
                // The last of these keeps a pile of instances in one place from becoming a list.
                (own.joined(*bounds).area() - kept, own.center().distance_squared(bounds.center()), *height)
            });
            at = children[usize::from(second < first)];
        }
    }

    fn refit_from(&mut self, mut at: u32, mend: fn(&mut Self, u32)) {
        while at != NONE {
            mend(self, at);
            at = self.node(at).parent;
        }
    }

    fn refit(&mut self, at: u32) {
        let [first, second] = self.node(at).children.map(|child| *self.node(child));
        let node = self.node_mut(at);
        node.height = first.height.max(second.height) + 1;
        node.summary = Summary {
            bounds: first.summary.bounds.joined(second.summary.bounds),
            layers: first.summary.layers | second.summary.layers,
            is_unbuilt: first.summary.is_unbuilt | second.summary.is_unbuilt,
        };
    }

    /// Swaps a child with one of the other's children, if that makes the other smaller.
    fn rotate(&mut self, at: u32) {
        let [first, second] = self.node(at).children;
        let (mut most_saved, mut best) = (0.0, None);
        for (lowered, other) in [(first, second), (second, first)] {
            let Node { summary, children: [left, right], height: 1.., .. } = *self.node(other) else { continue };
            for (raised, kept) in [(left, right), (right, left)] {
                let after = self.node(lowered).summary.bounds.joined(self.node(kept).summary.bounds);
                let saved = summary.bounds.area() - after.area();
                if saved > most_saved {
                    (most_saved, best) = (saved, Some((lowered, other, raised)));
                }
            }
        }
        if let Some((lowered, other, raised)) = best {
            self.replace_child(at, lowered, raised);
            self.replace_child(other, raised, lowered);
            self.refit(other);
        }
        self.refit(at);
    }

    fn replace_child(&mut self, parent: u32, old: u32, new: u32) {
        match self.nodes.get_mut(parent as usize) {
            Some(Node { children, .. }) => children[usize::from(children[1] == old)] = new,
            None => self.root = new,
        }
        self.node_mut(new).parent = parent;
    }

    fn allocate(&mut self, node: Node) -> u32 {
        if self.spare == NONE {
            self.nodes.push(node);
            return self.nodes.len() as u32 - 1;
        }
        let at = self.spare;
        self.spare = std::mem::replace(self.node_mut(at), node).parent;
        at
    }

    fn release(&mut self, at: u32) {
        self.node_mut(at).parent = std::mem::replace(&mut self.spare, at);
    }

    fn node(&self, at: u32) -> &Node {
        &self.nodes[at as usize]
    }

    fn node_mut(&mut self, at: u32) -> &mut Node {
        &mut self.nodes[at as usize]
    }
}
