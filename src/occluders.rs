//! The see-through colliders that a game should fade.

use std::ops::Deref;
use std::{fmt, slice};

use crate::physics::ColliderId;

/// A see-through collider that hides the character or cuts the near face, or did a moment ago.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Occluder {
    /// The host's name for it.
    pub collider: ColliderId,
    /// How much to fade it. It eases from 0 (solid) to 1, and is listed until it is back at 0.
    pub fade: f64,
}

/// A short list that needs no allocation. Use it as a slice of [`Occluder`].
#[derive(Clone, Copy, Default)]
pub struct Occluders {
    items: [Occluder; Self::CAPACITY],
    count: usize,
}

impl Occluders {
    /// The most that are listed at once.
    pub const CAPACITY: usize = 8;

    /// Does nothing if the list is full.
    pub(crate) fn push(&mut self, occluder: Occluder) {
        if let Some(slot) = self.items.get_mut(self.count) {
            *slot = occluder;
            self.count += 1;
        }
    }
}

impl Deref for Occluders {
    type Target = [Occluder];

    fn deref(&self) -> &[Occluder] {
        &self.items[..self.count]
    }
}

impl<'a> IntoIterator for &'a Occluders {
    type Item = &'a Occluder;
    type IntoIter = slice::Iter<'a, Occluder>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for Occluders {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for Occluders {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(out)
    }
}
