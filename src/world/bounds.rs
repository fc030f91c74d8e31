//! Boxes along the axes, as the trees store them.

use glam::{DVec3, Mat4, Vec3, Vec4, Vec4Swizzles};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    pub const NOTHING: Self = Self { low: Vec3::MAX, high: Vec3::MIN };
    pub const EVERYTHING: Self = Self { low: Vec3::splat(-1e18), high: Vec3::splat(1e18) };

    #[inline(always)]
    pub fn of<const N: usize>(points: [Vec3; N]) -> Self {
        points.into_iter().map(|point| Self { low: point, high: point }).reduce(Self::joined).unwrap_or(Self::NOTHING)
    }

    /// A little larger than asked, to cover what single precision rounds away.
    pub fn around(center: DVec3, reach: DVec3) -> Self {
        let reach = reach + 1e-6 * (center.abs() + reach) + 1e-30;
        Self { low: (center - reach).as_vec3(), high: (center + reach).as_vec3() }
    }

    #[inline(always)]
    pub fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn is_empty(&self) -> bool {
        self.low.x > self.high.x
    }

    pub fn touches(&self, other: &Self) -> bool {
        (self.low.cmple(other.high) & other.low.cmple(self.high)).all()
    }

    #[inline(always)]
    pub fn center(&self) -> Vec3 {
        (self.low + self.high) * 0.5
    }

    /// Half of its surface, which is in proportion to how often a cast meets it.
    #[inline(always)]
    pub fn area(&self) -> f32 {
        let size = (self.high - self.low).max(Vec3::ZERO);
        size.x * size.y + size.y * size.z + size.z * size.x
    }
}

/// Four bounds, one in each lane: the low and the high side, along each axis.
#[derive(Clone, Copy)]
pub(super) struct FourBounds(pub [[Vec4; 3]; 2]);

impl FourBounds {
    pub const NOTHING: Self = Self([[Vec4::MAX; 3], [Vec4::MIN; 3]]);

    #[inline(always)]
    pub fn of_triangles([a, b, c, d]: [&[Vec3; 3]; 4]) -> Self {
        let side = |pick: fn(Vec4, Vec4) -> Vec4| {
            // The fourth number is dropped. It is the next in memory, so that a corner takes one load.
            let of =
                |&[p, q, r]: &[Vec3; 3]| pick(pick(p.extend(q.x), q.extend(r.x)), Vec4::new(q.z, r.x, r.y, r.z).yzwx());
            let Mat4 { x_axis, y_axis, z_axis, .. } = Mat4::from_cols(of(a), of(b), of(c), of(d)).transpose();
            [x_axis, y_axis, z_axis]
        };
        Self([side(Vec4::min), side(Vec4::max)])
    }

    pub fn get(&self, lane: usize) -> Bounds {
        let [low, high] = self.0.map(|side| Vec3::from_array(side.map(|lanes| lanes[lane])));
        Bounds { low, high }
    }

    pub fn set(&mut self, lane: usize, bounds: &Bounds) {
        for axis in 0..3 {
            (self.0[0][axis][lane], self.0[1][axis][lane]) = (bounds.low[axis], bounds.high[axis]);
        }
    }
}

/// Some of the four lanes, with a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Lanes(pub u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % 4)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
