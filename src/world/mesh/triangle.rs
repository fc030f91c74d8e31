//! A triangle as a mesh keeps it.

use glam::Vec3;

use crate::world::bounds::Bounds;

#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub corners: [Vec3; 3],
    pub part: u32,
}

impl Triangle {
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.corners)
    }

    pub fn bounds_of(triangles: &[Self]) -> Bounds {
        triangles.iter().map(Self::bounds).fold(Bounds::NOTHING, Bounds::joined)
    }
}
