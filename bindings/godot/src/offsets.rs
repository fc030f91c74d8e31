//! Games use a camera's own offsets both for a shoulder view and for shake. This tells the two apart.

use godot::prelude::*;

/// A change of shoulder is one step of at least this many metres,
const SWAP_STEP: real = 0.3;
/// this many times as long as any other step
const STANDS_OUT: real = 4.0;
/// within about this many seconds of it.
const QUIET_SECONDS: f64 = 0.1;
/// Any other offset that stays becomes the shoulder over about this many seconds. Shake is far quicker.
const SETTLE_SECONDS: f64 = 1.0;
const SETTLED: real = 1e-4;

#[derive(Default)]
pub struct Offsets {
    /// The last offset, and its steady part.
    last: Option<(Vector3, Vector3)>,
    /// The longest recent step, fading with time.
    unrest: real,
    /// A step that was taken for a change of shoulder and may yet prove to be the start of a shake, and its age.
    swap: Option<(Vector3, f64)>,
}

impl Offsets {
    /// The part of `offset` that is a shoulder. The rest is shake.
    pub fn steady_part(&mut self, offset: Vector3, delta: f64) -> Vector3 {
        let (before, mut steady) = self.last.unwrap_or((offset, offset));
        let step = offset - before;
        self.swap = self.swap.map(|(swap, age)| (swap, age + delta)).filter(|&(_, age)| age < QUIET_SECONDS);
        if let Some((swap, _)) = self.swap.take_if(|(swap, _)| step.length() * STANDS_OUT > swap.length()) {
            steady -= swap;
        } else if step.length() > SWAP_STEP.max(self.unrest * STANDS_OUT) {
            steady += step;
            self.swap = Some((step, 0.0));
        }
        self.unrest = step.length().max(self.unrest * (-delta / QUIET_SECONDS).exp() as real);
        steady += (offset - steady) * (1.0 - (-delta / SETTLE_SECONDS).exp() as real);
        if steady.distance_to(offset) < SETTLED {
            steady = offset;
        }
        self.last = Some((offset, steady));
        if !steady.is_finite() {
            *self = Self::default();
        }
        steady
    }
}
