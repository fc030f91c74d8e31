//! Grows a mesh's tree, a little at a time. A budget counts the triangles that are sorted to one side of a split.

use std::ops::Range;

use super::rule::Rule;
use super::triangle::Triangle;
use super::tube::Tube;
use super::{MeshTree, Node, PATCH, RUN, SMALLEST_LEAF, runs_of};
use crate::error::Error;
use crate::world::bounds::Bounds;

/// Choosing a rule takes about as long as sorting this many triangles.
const CHOICE_COST: usize = 32;
/// And moving a whole run, this many.
const RUN_COST: usize = 8;

/// A range on its way to becoming two.
pub(super) struct Split {
    node: usize,
    rule: Rule,
    whole: Range<usize>,
    /// The first child's triangles lie before this, and the second's after it.
    unsorted: Range<usize>,
    sides: [Bounds; 2],
    tube: Tube,
}

impl MeshTree {
    pub fn build_all(&mut self) -> Result<(), Error> {
        self.build(&Bounds::EVERYTHING, &mut { usize::MAX })
    }

    /// Builds what touches `region`, until the budget is spent. If memory runs out, the tree is as good as it was.
    pub fn build(&mut self, region: &Bounds, budget: &mut usize) -> Result<(), Error> {
        if self.is_built() || *budget == 0 {
            return Ok(());
        }
        let most_nodes = 2 * (self.triangles.len() / SMALLEST_LEAF);
        self.nodes.try_reserve_exact(most_nodes - self.nodes.len()).or(Err(Error::OutOfMemory))?;
        if let Some(split) = self.unfinished.take() {
            self.carry_on(split, budget);
        }
        self.build_under(0, 0, region, budget);
        Ok(())
    }

    fn build_under(&mut self, at: usize, depth: u32, region: &Bounds, budget: &mut usize) {
        let node = self.nodes[at];
        if node.is_built() || *budget == 0 || !node.bounds.touches(region) {
            return;
        }
        let mut region = region;
        if let Some(whole) = node.range() {
            if whole.len() <= PATCH {
                region = &Bounds::EVERYTHING;
            }
            self.carry_on(self.plan(at, whole, depth), budget);
            *budget = budget.saturating_sub(CHOICE_COST);
        }
        if self.nodes[at].range().is_none() {
            let first = self.nodes[at].first as usize;
            self.build_under(first, depth + 1, region, budget);
            self.build_under(first + 1, depth + 1, region, budget);
            if self.nodes[first].is_built() && self.nodes[first + 1].is_built() {
                self.nodes[at].rest |= Node::BUILT;
            }
        }
    }

    fn plan(&self, node: usize, whole: Range<usize>, depth: u32) -> Split {
        let (bounds, mut unsorted) = (&self.nodes[node].bounds, whole.clone());
        let mut rule = Rule::choose(&self.triangles[whole.clone()], bounds, depth, self.is_pile);
        if whole.len() > PATCH && whole.start.is_multiple_of(RUN) {
            rule = rule.or_by_runs(&self.runs[whole.start / RUN..whole.end / RUN], bounds);
        }
        if matches!(rule, Rule::Runs { .. }) {
            // What is left over at the end stays there.
            unsorted.end -= whole.end % RUN;
        }
        let sides = [Bounds::NOTHING, Triangle::bounds_of(&self.triangles[unsorted.end..whole.end])];
        Split { node, rule, whole, unsorted, sides, tube: Tube::NOTHING }
    }

    fn carry_on(&mut self, mut split: Split, budget: &mut usize) {
        match split.rule {
            Rule::Runs { axis, plane } => self.sort_runs(&mut split, |run| run.center()[axis] < plane, budget),
            _ => self.sort_triangles(&mut split, budget),
        }
        if split.unsorted.is_empty() { self.fork(split) } else { self.unfinished = Some(split) }
    }

    fn sort_runs(&mut self, split: &mut Split, is_first: impl Fn(&Bounds) -> bool, budget: &mut usize) {
        let Split { unsorted, sides, .. } = split;
        while unsorted.start < unsorted.end && *budget > 0 {
            let (first, last) = (unsorted.start / RUN, unsorted.end / RUN - 1);
            if is_first(&self.runs[first]) {
                sides[0] = sides[0].joined(self.runs[first]);
                unsorted.start += RUN;
            } else if !is_first(&self.runs[last]) {
                sides[1] = sides[1].joined(self.runs[last]);
                unsorted.end -= RUN;
            } else {
                self.runs.swap(first, last);
                self.triangles.as_chunks_mut::<RUN>().0.swap(first, last);
                *budget = budget.saturating_sub(2 * RUN_COST);
            }
            *budget = budget.saturating_sub(1);
        }
    }

    fn sort_triangles(&mut self, split: &mut Split, budget: &mut usize) {
        let Range { start, end } = split.unsorted;
        let (steps, middle) = ((end - start).min(*budget), split.whole.start.midpoint(split.whole.end));
        *budget -= steps;
        for _ in 0..steps {
            let triangle = &self.triangles[split.unsorted.start];
            if let Rule::End { within, .. } = &split.rule {
                split.tube = split.tube.joined(Tube::of(triangle, within));
            }
            if split.rule.takes(triangle, split.unsorted.start < middle) {
                split.sides[0] = split.sides[0].joined(triangle.bounds());
                split.unsorted.start += 1;
            } else {
                split.sides[1] = split.sides[1].joined(triangle.bounds());
                split.unsorted.end -= 1;
                self.triangles.swap(split.unsorted.start, split.unsorted.end);
            }
        }
        if split.whole.len() > PATCH {
            // The last swap may have changed the first triangle that is still unsorted.
            self.refit_runs(start..end.min(split.unsorted.start + 1));
            self.refit_runs(split.unsorted.end..end);
        }
    }

    fn refit_runs(&mut self, changed: Range<usize>) {
        for run in runs_of(&changed) {
            self.runs[run] = Triangle::bounds_of(&self.triangles[run * RUN..self.triangles.len().min((run + 1) * RUN)]);
        }
    }

    fn fork(&mut self, Split { node, rule, whole, unsorted, mut sides, tube }: Split) {
        let cut = unsorted.start.clamp(whole.start + SMALLEST_LEAF, whole.end - SMALLEST_LEAF);
        let mut ranges = [whole.start..cut, cut..whole.end];
        if cut != unsorted.start {
            sides = ranges.clone().map(|range| Triangle::bounds_of(&self.triangles[range]));
        }
        if matches!(rule, Rule::CopiesOf(_)) {
            ranges[0].end = whole.start + 1;
        }
        // A tube only saves time, so it can be done without.
        let has_tube = matches!(rule, Rule::End { .. }) && self.tubes.try_reserve(1).is_ok();
        if has_tube {
            self.tubes.push(tube.padded());
        }
        self.nodes[node].first = self.nodes.len() as u32;
        self.nodes[node].rest = Node::FORK | if has_tube { self.tubes.len() as u32 } else { 0 };
        self.nodes.extend(sides.into_iter().zip(ranges).map(|(bounds, range)| Node::of_range(bounds, range)));
    }
}
