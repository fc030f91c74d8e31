//! A triangle mesh, in a tree that is built from the top down, where and when it is needed.
//!
//! Building only reorders triangles within the range of a node, so the tree gives exact answers at every step.

mod build;
mod copy;
mod rule;
mod triangle;
mod tube;

use std::ops::Range;

use super::bounds::Bounds;
use super::search::Search;
use crate::physics::ColliderId;
use build::Split;
pub(super) use copy::Triangles;
use triangle::Triangle;
use tube::Tube;

/// A range is not split into parts smaller than this, which bounds the tree's memory.
const SMALLEST_LEAF: usize = 4;
/// Neighbours in a mesh's own order are seldom far apart, so the bounds of this many stand in for a missing tree.
const RUN: usize = 64;
/// A range of no more than this is built in one go, and searched without the runs until then.
const PATCH: usize = 256;

pub(super) struct MeshTree {
    triangles: Vec<Triangle>,
    /// The names of its parts, if it was made from several meshes.
    names: Vec<ColliderId>,
    /// The bounds of each run. They hold for the triangles of ranges larger than a patch.
    runs: Vec<Bounds>,
    /// The root is the first.
    nodes: Vec<Node>,
    tubes: Vec<Tube>,
    /// A typical cast would meet the bounds of very many triangles.
    is_pile: bool,
    /// The split that the last budget ran out in.
    unfinished: Option<Split>,
}

#[derive(Clone, Copy)]
struct Node {
    bounds: Bounds,
    /// The first triangle of a range, or the first of a fork's two children.
    first: u32,
    /// The length of a range. In a fork, the flags below and one more than the number of its tube, if it has one.
    rest: u32,
}

impl Node {
    const FORK: u32 = 1 << 31;
    const BUILT: u32 = 1 << 30;

    fn of_range(bounds: Bounds, range: Range<usize>) -> Self {
        Self { bounds, first: range.start as u32, rest: range.len() as u32 }
    }

    fn range(&self) -> Option<Range<usize>> {
        (self.rest & Self::FORK == 0).then(|| self.first as usize..(self.first + self.rest) as usize)
    }

    fn tube(&self) -> Option<usize> {
        ((self.rest & !(Self::FORK | Self::BUILT)) as usize).checked_sub(1)
    }

    fn is_built(&self) -> bool {
        self.rest & Self::BUILT != 0 || (self.rest as usize) < 2 * SMALLEST_LEAF
    }
}

impl MeshTree {
    pub fn bounds(&self) -> Bounds {
        self.nodes[0].bounds
    }

    pub fn is_built(&self) -> bool {
        self.nodes[0].is_built()
    }

    pub fn name_of(&self, part: u32) -> Option<ColliderId> {
        self.names.get(part as usize).copied()
    }

    pub fn search(&self, search: &mut Search) {
        self.search_under(&self.nodes[0], search);
    }

    /// Goes to the nearer child first.
    fn search_under<'a>(&'a self, mut node: &'a Node, search: &mut Search) {
        loop {
            if let Some(range) = node.range() {
                return if node.is_built() { self.try_each(range, search) } else { self.search_unbuilt(range, search) };
            }
            if node.tube().is_some_and(|tube| !self.tubes[tube].touches(&search.culling.path())) {
                return;
            }
            let (left, right) = (&self.nodes[node.first as usize], &self.nodes[node.first as usize + 1]);
            let (mut near, mut far) =
                ((search.culling.entry(&left.bounds), left), (search.culling.entry(&right.bounds), right));
            if far.0 < near.0 {
                (near, far) = (far, near);
            }
            if search.culling.gets_to(far.0) {
                self.search_under(near.1, search);
                near = far;
            }
            if !search.culling.gets_to(near.0) {
                return;
            }
            node = near.1;
        }
    }

    #[cold]
    fn search_unbuilt(&self, range: Range<usize>, search: &mut Search) {
        for run in runs_of(&range) {
            search.brute_force += 1;
            if range.len() <= PATCH || search.culling.reaches(&self.runs[run]) {
                search.brute_force += RUN;
                self.try_each(range.start.max(run * RUN)..range.end.min((run + 1) * RUN), search);
            }
        }
    }

    #[inline]
    fn try_each(&self, range: Range<usize>, search: &mut Search) {
        for triangle in &self.triangles[range] {
            if !(self.is_pile && search.culling.passes_by(&triangle.corners)) {
                search.try_triangle(&triangle.corners, triangle.part);
            }
        }
    }
}

fn runs_of(range: &Range<usize>) -> Range<usize> {
    range.start / RUN..range.end.div_ceil(RUN)
}
