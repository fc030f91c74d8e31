//! A triangle mesh, in a tree that is built from the top down, where and when it is needed.
//!
//! Building only reorders triangles within the range of a node, so the tree gives exact answers at every step.

mod build;
mod copy;
mod node;
mod rule;
mod triangle;
mod tube;

use std::ops::Range;

use super::bounds::{Bounds, FourBounds};
use super::search::Search;
use crate::physics::ColliderId;
use build::Split;
pub(super) use copy::Triangles;
use node::Node;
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
    bounds: Bounds,
    /// The root is the first.
    nodes: Vec<Node>,
    tubes: Vec<Tube>,
    /// A typical cast would meet the bounds of very many triangles.
    is_pile: bool,
    /// The split that the last budget ran out in.
    unfinished: Option<Split>,
}

impl MeshTree {
    pub fn bounds(&self) -> Bounds {
        self.bounds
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

    /// Goes to the nearest child first.
    fn search_under(&self, node: &Node, search: &mut Search) {
        let (mut lanes, entries) = search.culling.entries(&node.bounds);
        let entries = entries.to_array();
        while let Some(lane) = lanes.reduce(|best, lane| if entries[lane] < entries[best] { lane } else { best })
            && search.culling.gets_to(entries[lane])
        {
            lanes.0 &= !(1 << lane);
            let child = node.children[lane];
            match child.range() {
                Some(range) if child.is_built() => self.try_each(range, search),
                Some(range) => self.search_unbuilt(range, search),
                None if child.tube().is_some_and(|tube| !self.tubes[tube].touches(&search.culling.path())) => {}
                None => self.search_under(&self.nodes[child.first as usize], search),
            }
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
        for four in self.triangles[range].chunks(4) {
            let corners = |lane: usize| &four[lane.min(four.len() - 1)].corners;
            let bounds = FourBounds::of_triangles([corners(0), corners(1), corners(2), corners(3)]);
            for triangle in search.culling.entries(&bounds).0.map_while(|lane| four.get(lane)) {
                if !(self.is_pile && search.culling.passes_by(&triangle.corners)) {
                    search.try_exactly(&triangle.corners, triangle.part);
                }
            }
        }
    }
}

fn runs_of(range: &Range<usize>) -> Range<usize> {
    range.start / RUN..range.end.div_ceil(RUN)
}
