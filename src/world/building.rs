//! Decides which meshes get their trees, and when.

use glam::DVec3;

use super::World;
use super::bounds::Bounds;
use super::geometry::Geometry;
use super::slots::find_room;
use crate::error::Error;
use crate::geometry::LARGEST;

/// Shares of the radius, so that what is nearest is built first.
const RINGS: [f64; 3] = [1.0 / 16.0, 1.0 / 4.0, 1.0];
/// Sorting one triangle takes about as long as a query takes to pass over this many.
const PASSED_PER_SORTED: usize = 4;
/// Noting that an instance is built takes about as long as sorting this many triangles.
const MARK_COST: usize = 16;
/// The tree cannot change during a walk, so built instances leave it this many at a time.
const BATCH: usize = 32;

impl World {
    /// A budget for [`World::build_near`] that takes under half a millisecond on a desktop.
    pub const FRAME_BUDGET: usize = 16_000;

    /// Builds the trees of meshes within `radius` of `center`, nearest first, and returns whether they are all built.
    ///
    /// Call it before each camera update, with a radius of a few booms and a second of travel. Queries are exact
    /// without it, but slower. `budget` counts triangles sorted. It is exceeded only when queries since the last call
    /// have lost more time than that for want of a tree, and then by no more than they lost.
    pub fn build_near(&mut self, center: DVec3, radius: f64, budget: usize) -> bool {
        let mut budget = budget.max(std::mem::take(self.brute_force.get_mut()) / PASSED_PER_SORTED);
        RINGS.iter().all(|share| self.build_within(center, radius.min(LARGEST) * share, &mut budget) == Ok(true))
    }

    /// Builds the tree of every mesh, as for a loading screen. Returns false if memory ran out for one.
    pub fn build_all(&mut self) -> bool {
        self.shapes.iter_mut().fold(true, |all_built, stored| match &mut stored.geometry {
            Geometry::Mesh(mesh) => mesh.build_all().is_ok() && all_built,
            _ => all_built,
        })
    }

    fn build_within(&mut self, center: DVec3, radius: f64, budget: &mut usize) -> Result<bool, Error> {
        let region = Bounds::around(center, DVec3::splat(radius));
        loop {
            let (mut built, mut count) = ([0; BATCH], 0);
            for place in self.waiting.find(|bounds| bounds.touches(&region)) {
                let placed = &self.instances[place];
                if let Geometry::Mesh(mesh) = &mut self.shapes[placed.shape_place()].geometry {
                    mesh.build(&placed.pose.local_bounds(center, radius), budget)?;
                    if mesh.is_built() {
                        (built[count], count, *budget) = (place, count + 1, budget.saturating_sub(MARK_COST));
                    }
                }
                if *budget == 0 || count == BATCH {
                    break;
                }
            }
            for &place in &built[..count] {
                find_room(self.waiting.room_to_remove())?;
                self.stop_waiting(place);
            }
            if *budget == 0 || count < BATCH {
                return Ok(*budget > 0);
            }
        }
    }
}
