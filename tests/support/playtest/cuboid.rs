//! A box as triangles.

/// Counter-clockwise from outside, as indices into `OrientedBox::corners`.
pub const TRIANGLES: [[u32; 3]; 12] = [
    [0, 4, 6],
    [0, 6, 2],
    [1, 3, 7],
    [1, 7, 5],
    [0, 1, 5],
    [0, 5, 4],
    [2, 6, 7],
    [2, 7, 3],
    [0, 2, 3],
    [0, 3, 1],
    [4, 5, 7],
    [4, 7, 6],
];

pub fn between(low: [f64; 3], high: [f64; 3]) -> nearface::OrientedBox {
    let (low, high) = (glam::DVec3::from(low), glam::DVec3::from(high));
    nearface::OrientedBox { center: low.midpoint(high), axes: glam::DVec3::AXES, half_extents: (high - low) / 2.0 }
}
