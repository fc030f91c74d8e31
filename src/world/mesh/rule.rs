//! Chooses how to split a range of triangles. It reads only a sample, so a split takes one pass.

use super::SMALLEST_LEAF;
use super::triangle::Triangle;
use super::tube::Tube;
use crate::world::bounds::Bounds;

const SAMPLES: usize = 64;
const BINS: usize = 8;
/// Deeper than this many nodes, ranges are simply halved, which bounds the depth of a search.
const DEEPEST_CHOICE: u32 = 24;
/// Triangles overlap too much for boxes when a cast would meet the bounds of this many, and this share, of a range.
const CROWD: (f32, f32) = (16.0, 1.0 / 32.0);
/// A range is split by whole runs only if it has this many, and they span less than this share of it.
const FEWEST_RUNS: usize = 2048;
const NARROW: f32 = 0.125;

/// Which triangles go to the first child.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// Those whose middle is below a plane.
    Middle {
        axis: usize,
        plane: f32,
    },
    /// Whole runs whose middle is below a plane. That is far quicker, and keeps each run's bounds small meanwhile.
    Runs {
        axis: usize,
        plane: f32,
    },
    /// Those with one end of their tube below a plane.
    End {
        within: Option<Bounds>,
        end: usize,
        axis: usize,
        plane: f32,
    },
    /// Those that coincide with this one, which can then stand for them all.
    CopiesOf(Triangle),
    FirstHalf,
}

impl Rule {
    /// In a mesh that is a pile, a crowd is split right down to the leaves.
    pub fn choose(triangles: &[Triangle], bounds: &Bounds, depth: u32, is_pile: bool) -> Self {
        if depth > DEEPEST_CHOICE {
            return Self::FirstHalf;
        }
        let crowd = if is_pile { 1.0 } else { CROWD.0 };
        let share = if triangles.len() as f32 > crowd { share_of_bounds(triangles, bounds) } else { 0.0 };
        let is_crowded = share > CROWD.1 && share * triangles.len() as f32 > crowd;
        let rule = if is_crowded {
            copies(triangles).or_else(|| by_ends(triangles, &is_pile.then_some(*bounds)))
        } else {
            by_area(triangles)
        };
        rule.or_else(|| copies(triangles)).unwrap_or(Self::FirstHalf)
    }

    /// The same rule for whole runs, if these are so narrow that the two sides would hardly overlap.
    pub fn or_by_runs(self, runs: &[Bounds], bounds: &Bounds) -> Self {
        let Self::Middle { axis, plane } = self else { return self };
        let width = |bounds: &Bounds| bounds.high[axis] - bounds.low[axis];
        let typical = sample(runs).map(width).sum::<f32>() / sample(runs).len() as f32;
        if runs.len() >= FEWEST_RUNS && typical < NARROW * width(bounds) { Self::Runs { axis, plane } } else { self }
    }

    #[inline(always)]
    pub fn takes(&self, triangle: &Triangle, is_in_first_half: bool) -> bool {
        match *self {
            Self::Middle { axis, plane } | Self::Runs { axis, plane } => triangle.bounds().center()[axis] < plane,
            Self::End { ref within, end, axis, plane } => Tube::of(triangle, within).ends()[end][axis] < plane,
            Self::CopiesOf(original) => coincide(triangle, &original),
            Self::FirstHalf => is_in_first_half,
        }
    }
}

/// One from each equal stretch, at an uneven place in it, so that the rows of a grid cannot mislead.
fn sample<T>(items: &[T]) -> impl ExactSizeIterator<Item = &T> {
    let stretch = (items.len() / SAMPLES).max(1);
    let uneven =
        move |index: usize| ((u64::from((index as u32).wrapping_mul(0x9e37_79b9)) * stretch as u64) >> 32) as usize;
    (0..items.len() / stretch).map(move |index| &items[index * stretch + uneven(index)])
}

/// Of the casts that meet `bounds`, the share that meet those of a typical triangle.
pub(super) fn share_of_bounds(triangles: &[Triangle], bounds: &Bounds) -> f32 {
    sample(triangles).map(|triangle| triangle.bounds().area() / bounds.area()).sum::<f32>()
        / sample(triangles).len() as f32
}

fn coincide(one: &Triangle, other: &Triangle) -> bool {
    let is_within = |a: &Triangle, b: &Triangle| a.corners.iter().all(|corner| b.corners.contains(corner));
    is_within(one, other) && is_within(other, one)
}

fn copies(triangles: &[Triangle]) -> Option<Rule> {
    let original = sample(triangles).next()?;
    let count = sample(triangles).filter(|triangle| coincide(triangle, original)).count();
    (count >= SMALLEST_LEAF.max(sample(triangles).len() / 8)).then_some(Rule::CopiesOf(*original))
}

/// Halves the widest spread of either end.
fn by_ends(triangles: &[Triangle], within: &Option<Bounds>) -> Option<Rule> {
    let spreads = sample(triangles).fold([Bounds::NOTHING; 2], |spreads, triangle| {
        let ends = Tube::of(triangle, within).ends();
        [0, 1].map(|end| spreads[end].joined(Bounds::of([ends[end]])))
    });
    let widths = spreads.map(|spread| spread.high - spread.low);
    let end = usize::from(widths[1].max_element() > widths[0].max_element());
    let axis = widths[end].max_position();
    let plane = spreads[end].center()[axis];
    (plane > spreads[end].low[axis]).then_some(Rule::End { within: *within, end, axis, plane })
}

/// The surface area heuristic, along the axis on which the middles spread most.
fn by_area(triangles: &[Triangle]) -> Option<Rule> {
    let middles = sample(triangles).map(|triangle| Bounds::of([triangle.bounds().center()]));
    let spread = middles.fold(Bounds::NOTHING, Bounds::joined);
    let axis = (spread.high - spread.low).max_position();
    let (low, width) = (spread.low[axis], (spread.high - spread.low)[axis] / BINS as f32);
    let mut bins = [(Bounds::NOTHING, 0.0); BINS];
    for bounds in sample(triangles).map(Triangle::bounds) {
        let bin = &mut bins[(((bounds.center()[axis] - low) / width) as usize).min(BINS - 1)];
        *bin = (bin.0.joined(bounds), bin.1 + 1.0);
    }
    let join = |one: (Bounds, f32), other: (Bounds, f32)| (one.0.joined(other.0), one.1 + other.1);
    let mut above = bins;
    for bin in (1..BINS - 1).rev() {
        above[bin] = join(above[bin], above[bin + 1]);
    }
    let (mut below, mut least, mut best) = (bins[0], f32::INFINITY, None);
    for bin in 1..BINS {
        let (cost, plane) = (below.0.area() * below.1 + above[bin].0.area() * above[bin].1, low + width * bin as f32);
        if cost < least && plane > low {
            (least, best) = (cost, Some(Rule::Middle { axis, plane }));
        }
        below = join(below, bins[bin]);
    }
    best
}
