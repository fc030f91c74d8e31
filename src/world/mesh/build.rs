//! Grows a mesh's tree, a little at a time. A budget counts the triangles that are sorted to one side of a split.

use std::ops::Range;

use super::node::{Child, Node};
use super::rule::Rule;
use super::triangle::Triangle;
use super::tube::Tube;
use super::{MeshTree, PATCH, RUN, SMALLEST_LEAF, runs_of};
use crate::error::Error;
use crate::world::bounds::Bounds;

/// Choosing a rule takes about as long as sorting this many triangles.
const CHOICE_COST: usize = 32;
/// And moving a whole run, this many.
const RUN_COST: usize = 8;

/// A node, and a lane in it.
type Place = (usize, usize);

/// A range on its way to becoming two.
pub(super) struct Split {
    place: Place,
    /// The child that leads to its node, if that holds nothing else.
    parent: Option<Place>,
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
        // A node has two leaves at least, or else four children.
        let most_nodes = 1 + self.triangles.len() / SMALLEST_LEAF * 2 / 3;
        self.nodes.try_reserve_exact(most_nodes - self.nodes.len()).or(Err(Error::OutOfMemory))?;
        if let Some(split) = self.unfinished.take() {
            self.carry_on(split, budget);
        }
        self.build_under(0, None, 0, region, budget);
        Ok(())
    }

    /// Fills a node by splitting its largest ranges, and then goes on below it.
    fn build_under(&mut self, at: usize, parent: Option<Place>, depth: u32, region: &Bounds, budget: &mut usize) {
        let is_due =
            |node: &Node, lane: usize| !node.children[lane].is_built() && node.bounds.get(lane).touches(region);
        while *budget > 0 && self.nodes[at].free_lane().is_some() {
            let node = &self.nodes[at];
            let area = |lane: &usize| node.bounds.get(*lane).area();
            let largest = (0..4).filter(|lane| is_due(node, *lane)).max_by(|a, b| area(a).total_cmp(&area(b)));
            let Some(lane) = largest else { return };
            self.carry_on(self.plan((at, lane), parent, depth), budget);
            *budget = budget.saturating_sub(CHOICE_COST);
        }
        for lane in 0..4 {
            if *budget == 0 || !is_due(&self.nodes[at], lane) {
                continue;
            }
            let mut region = region;
            if let Some(whole) = self.nodes[at].children[lane].range() {
                region = if whole.len() <= PATCH { &Bounds::EVERYTHING } else { region };
                self.nodes[at].children[lane] = Child { first: self.nodes.len() as u32, rest: Child::NODE };
                self.nodes.push(Node::over(&self.nodes[at].bounds.get(lane), whole));
            }
            let below = self.nodes[at].children[lane].first as usize;
            self.build_under(below, Some((at, lane)), depth + 1, region, budget);
            if self.nodes[below].is_built() {
                self.nodes[at].children[lane].rest |= Child::BUILT;
            }
        }
    }

    fn plan(&self, place @ (node, lane): Place, parent: Option<Place>, depth: u32) -> Split {
        let node = &self.nodes[node];
        let (bounds, whole) = (&node.bounds.get(lane), node.children[lane].range().unwrap_or_default());
        let (parent, mut unsorted) = (parent.filter(|_| node.free_lane() == Some(1)), whole.clone());
        let mut rule = Rule::choose(&self.triangles[whole.clone()], bounds, depth, self.is_pile);
        if whole.len() > PATCH && whole.start.is_multiple_of(RUN) {
            rule = rule.or_by_runs(&self.runs[whole.start / RUN..whole.end / RUN], bounds);
        }
        if matches!(rule, Rule::Runs { .. }) {
            // What is left over at the end stays there.
            unsorted.end -= whole.end % RUN;
        }
        let sides = [Bounds::NOTHING, Triangle::bounds_of(&self.triangles[unsorted.end..whole.end])];
        Split { place, parent, rule, whole, unsorted, sides, tube: Tube::NOTHING }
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

    fn fork(&mut self, Split { place, parent, rule, whole, unsorted, mut sides, tube }: Split) {
        let cut = unsorted.start.clamp(whole.start + SMALLEST_LEAF, whole.end - SMALLEST_LEAF);
        let mut ranges = [whole.start..cut, cut..whole.end];
        if cut != unsorted.start {
            sides = ranges.clone().map(|range| Triangle::bounds_of(&self.triangles[range]));
        }
        if matches!(rule, Rule::CopiesOf(_)) {
            ranges[0].end = whole.start + 1;
        }
        // A tube only saves time, so it can be done without.
        if let (Rule::End { .. }, Some((above, lane))) = (rule, parent)
            && self.tubes.try_reserve(1).is_ok()
        {
            self.tubes.push(tube.padded());
            self.nodes[above].children[lane].rest |= self.tubes.len() as u32;
        }
        let ([first, second], node) = (ranges, &mut self.nodes[place.0]);
        node.set(place.1, &sides[0], first);
        node.set(node.free_lane().expect("the lane that the split began with"), &sides[1], second);
    }
}
