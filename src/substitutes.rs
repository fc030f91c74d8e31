//! Queries that stand in for those a host lacks. Each covers all that the missing one would, so the promise holds.

use crate::geometry::{BoxCast, OrientedBox, Ray, SphereCast};
use crate::physics::Abilities;

/// A box that is less slender than this gets one sphere round it, as it does in a cast. A near face always should:
/// the camera jolts where casts and overlaps disagree about its shape.
const SLENDER: f64 = 2.5;
/// Engines disagree about casts of no length, so a sphere that could stand still moves by this share of its size.
const NUDGE: f64 = 1e-3;

impl Abilities {
    /// What can be asked of a host that has these.
    pub(crate) fn with_substitutes(self) -> Self {
        let boxes = if self.contains(Self::BOX_OVERLAP) {
            Self::NONE
        } else if self.contains(Self::BOX_CAST) {
            Self::BOX_OVERLAP | Self::EXACT_OVERLAP.when(self.contains(Self::EXACT_CAST))
        } else {
            // There is nothing to check a sphere cast by.
            let exact = Self::BOX_CAST | Self::BOX_OVERLAP | Self::EXACT_CAST | Self::EXACT_OVERLAP;
            exact.when(self.contains(Self::SPHERE_CAST))
        };
        self | boxes | Self::RAY.when(self.contains(Self::SPHERE_CAST))
    }
}

/// A thin slice of a box, which passes through exactly that box. It goes the longest way, so it stays close to the
/// box on a host that lines its queries up with the world's axes.
pub(crate) fn slice_through(shape: &OrientedBox) -> BoxCast {
    let (axis, mut slice) = (shape.half_extents.max_position(), *shape);
    slice.half_extents[axis] = shape.half_extents.min_element() / 2.0;
    let (direction, reach) = (shape.axes[axis], shape.half_extents[axis] - slice.half_extents[axis]);
    BoxCast { shape: slice.moved(-direction * reach), direction, length: 2.0 * reach }
}

/// A sphere that passes through all of a box.
pub(crate) fn sphere_through(shape: &OrientedBox) -> SphereCast {
    let (axis, longest) = (shape.half_extents.max_position(), shape.half_extents.max_element());
    let mut slice = shape.half_extents;
    slice[axis] = 0.0;
    let reach = if longest < SLENDER * slice.length() { longest * NUDGE } else { longest };
    slice[axis] = longest - reach;
    let direction = shape.axes[axis];
    let path = Ray { origin: shape.center - direction * reach, direction, length: 2.0 * reach };
    SphereCast { path, radius: slice.length() }
}

/// A sphere that holds a moving box, with room for the nudge of an overlap where it stops.
pub(crate) fn sphere_around(cast: &BoxCast) -> SphereCast {
    SphereCast { path: cast.center_line(), radius: cast.shape.half_extents.length() * (1.0 + NUDGE) }
}
