//! The fuzzer's bytes as numbers. Once they run out, every byte is 0.

use std::cell::Cell;

use nearface::DVec3;
use nearface::ffi::nf_vec3;

const EDGES: [f64; 12] = [0.0, 1e-300, 1e-30, 1e-15, 1e-9, 1e-6, 1e-3, 60.0, 1e6, 1e15, f64::INFINITY, f64::NAN];

pub struct Input<'a>(Cell<&'a [u8]>);

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Cell::new(bytes))
    }

    pub fn next_call(&self) -> Option<u8> {
        let (first, rest) = self.0.get().split_first()?;
        self.0.set(rest);
        Some(*first)
    }

    pub fn byte(&self) -> u8 {
        self.next_call().unwrap_or(0)
    }

    pub fn number(&self) -> f64 {
        match self.byte() % 8 {
            0..=4 => f64::from(self.byte() as i8) / 16.0,
            5 => EDGES[usize::from(self.byte()) % EDGES.len()],
            6 => -EDGES[usize::from(self.byte()) % EDGES.len()],
            _ => f64::from_le_bytes([(); 8].map(|()| self.byte())),
        }
    }

    pub fn vector(&self) -> nf_vec3 {
        DVec3::from([(); 3].map(|()| self.number())).into()
    }

    /// An everyday vector, with each part at most `reach` in size.
    pub fn within(&self, reach: f64) -> DVec3 {
        DVec3::from([(); 3].map(|()| f64::from(self.byte() as i8))) * reach / 128.0
    }

    pub fn pick<'b, T, const N: usize>(&self, fields: [&'b mut T; N]) -> &'b mut T {
        fields.into_iter().nth(usize::from(self.byte()) % N).unwrap()
    }
}
