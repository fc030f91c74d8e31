//! A grid of heights, under a pyramid of their ranges.

use glam::Vec3;

use super::World;
use super::bounds::Bounds;
use super::search::Search;
use super::slots::room_for;
use crate::error::Error;
use crate::geometry::LARGEST;

/// The cells along each side of the smallest tile.
const TILE: usize = 4;

pub(super) struct HeightField {
    heights: Vec<f32>,
    columns: usize,
    rows: usize,
    /// Each has tiles twice as wide as the one before, and the last has one. A field with no cells has none.
    levels: Vec<Level>,
}

struct Level {
    columns: usize,
    rows: usize,
    /// The lowest and highest point of each tile. One that is all holes has them the wrong way round.
    ranges: Vec<[f32; 2]>,
}

impl Level {
    /// Tiles that start `step` apart in a grid of ranges, and each cover `span` of them along both sides.
    fn over(grid: [usize; 2], step: usize, span: usize, range: impl Fn(usize) -> [f32; 2]) -> Result<Self, Error> {
        let [columns, rows] = grid.map(|count| (count + step - span).div_ceil(step));
        let mut ranges = room_for(columns * rows)?;
        let covered = |tile: usize, count: usize| tile * step..count.min(tile * step + span);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let places = covered(row, grid[1]).flat_map(|z| covered(column, grid[0]).map(move |x| z * grid[0] + x));
            ranges.push(places.map(&range).fold(NO_RANGE, |all, one| [all[0].min(one[0]), all[1].max(one[1])]));
        }
        Ok(Self { columns, rows, ranges })
    }
}

const NO_RANGE: [f32; 2] = [f32::MAX, f32::MIN];

fn is_hole(height: f32) -> bool {
    height.is_nan() || height.abs() > LARGEST as f32
}

impl HeightField {
    pub fn new(given: &[f32], columns: usize) -> Result<Self, Error> {
        Error::ShapeLayout.unless(given.len().is_multiple_of(columns))?;
        let rows = given.len().checked_div(columns).unwrap_or(0);
        // Beyond this, single precision cannot tell neighbours apart.
        Error::WorldTooLarge.unless(columns.max(rows) <= World::MOST_TRIANGLES)?;
        let (mut heights, mut levels) = (room_for(given.len())?, room_for::<Level>(24)?);
        heights.extend_from_slice(given);
        if columns > 1 && rows > 1 {
            let range = |at: usize| if is_hole(given[at]) { NO_RANGE } else { [given[at]; 2] };
            levels.push(Level::over([columns, rows], TILE, TILE + 1, range)?);
        }
        while let Some(last) = levels.last().filter(|last| last.ranges.len() > 1) {
            levels.push(Level::over([last.columns, last.rows], 2, 2, |at| last.ranges[at])?);
        }
        Ok(Self { heights, columns, rows, levels })
    }

    pub fn bounds(&self) -> Bounds {
        self.levels.len().checked_sub(1).and_then(|top| self.tile_bounds(top, 0, 0)).unwrap_or(Bounds::NOTHING)
    }

    pub fn search(&self, search: &mut Search) {
        if let Some(top) = self.levels.len().checked_sub(1) {
            self.search_tile(top, 0, 0, search);
        }
    }

    fn tile_bounds(&self, level: usize, column: usize, row: usize) -> Option<Bounds> {
        let Level { columns, rows, ranges } = &self.levels[level];
        let [low, high] = (column < *columns && row < *rows).then(|| ranges[row * columns + column])?;
        let edge = |tile: usize, points: usize| (tile * (TILE << level)).min(points - 1) as f32;
        (low <= high).then(|| Bounds {
            low: Vec3::new(edge(column, self.columns), low, edge(row, self.rows)),
            high: Vec3::new(edge(column + 1, self.columns), high, edge(row + 1, self.rows)),
        })
    }

    fn search_tile(&self, level: usize, column: usize, row: usize, search: &mut Search) {
        let Some(bounds) = self.tile_bounds(level, column, row).filter(|bounds| search.culling.reaches(bounds)) else {
            return;
        };
        if level > 0 {
            for (x, z) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                self.search_tile(level - 1, 2 * column + x, 2 * row + z, search);
            }
            return;
        }
        let path = search.culling.path();
        let (low, high) = (bounds.low.max(path.low), bounds.high.min(path.high + 1.0));
        let point = |x: usize, z: usize| Vec3::new(x as f32, self.heights[z * self.columns + x], z as f32);
        for z in low.z as usize..high.z as usize {
            for x in low.x as usize..high.x as usize {
                let (across, along) = (point(x + 1, z), point(x, z + 1));
                for corners in [[point(x, z), across, along], [across, point(x + 1, z + 1), along]] {
                    if !corners.iter().any(|corner| is_hole(corner.y)) {
                        search.try_triangle(&corners, 0);
                    }
                }
            }
        }
    }
}
