//! A node of a mesh's tree. It has up to four children, whose bounds are tested at once.

use std::ops::Range;

use super::SMALLEST_LEAF;
use crate::world::bounds::{Bounds, FourBounds};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub bounds: FourBounds,
    pub children: [Child; 4],
}

impl Node {
    /// With one child, which has all of `range`.
    pub fn over(bounds: &Bounds, range: Range<usize>) -> Self {
        let mut node = Self { bounds: FourBounds::NOTHING, children: [Child::of_range(0..0); 4] };
        node.set(0, bounds, range);
        node
    }

    pub fn set(&mut self, lane: usize, bounds: &Bounds, range: Range<usize>) {
        self.bounds.set(lane, bounds);
        self.children[lane] = Child::of_range(range);
    }

    pub fn free_lane(&self) -> Option<usize> {
        self.children.iter().position(|child| child.rest == 0)
    }

    pub fn is_built(&self) -> bool {
        self.children.iter().all(Child::is_built)
    }
}

/// A range of triangles, or another node.
#[derive(Clone, Copy)]
pub(super) struct Child {
    /// The first triangle of a range, or the number of a node.
    pub first: u32,
    /// The length of a range. For a node, the flags below and one more than the number of its tube, if it has one.
    pub rest: u32,
}

impl Child {
    pub const NODE: u32 = 1 << 31;
    pub const BUILT: u32 = 1 << 30;

    fn of_range(range: Range<usize>) -> Self {
        Self { first: range.start as u32, rest: range.len() as u32 }
    }

    pub fn range(&self) -> Option<Range<usize>> {
        (self.rest & Self::NODE == 0).then(|| self.first as usize..(self.first + self.rest) as usize)
    }

    pub fn tube(&self) -> Option<usize> {
        ((self.rest & !(Self::NODE | Self::BUILT)) as usize).checked_sub(1)
    }

    pub fn is_built(&self) -> bool {
        self.rest & Self::BUILT != 0 || (self.rest as usize) < 2 * SMALLEST_LEAF
    }
}
