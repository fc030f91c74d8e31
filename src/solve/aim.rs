//! Where along the boom a search should try to put the camera.

use crate::sweep::Detail;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    pub distance: f64,
    /// How much of that distance may be given up to keep a larger lens.
    pub spare: f64,
    pub detail: Detail,
    /// Whether a view through a crack is told from a full one. That takes two more queries.
    pub checks_width: bool,
}

impl Aim {
    pub fn at(distance: f64) -> Self {
        Self { distance, spare: distance, detail: Detail::up_to(distance), checks_width: true }
    }
}
