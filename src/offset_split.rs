//! Tells a shoulder from shake, for games that put both into one offset of the camera.

use glam::DVec3;

/// A change of shoulder is one step of at least this many metres,
const SWAP_STEP: f64 = 0.3;
/// this many times as long as any other step
const STANDS_OUT: f64 = 4.0;
/// within about this many seconds of it.
const QUIET_SECONDS: f64 = 0.1;
/// Any other offset that stays becomes the shoulder over about this many seconds. Shake is far quicker.
const SETTLE_SECONDS: f64 = 1.0;
/// Metres that are too few to see.
const SETTLED: f64 = 1e-4;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OffsetSplit {
    /// The last offset, and its steady part.
    last: Option<(DVec3, DVec3)>,
    /// The longest recent step, fading with time.
    unrest: f64,
    /// A step that was taken for a change of shoulder and may yet prove to be the start of a shake, and its age.
    swap: Option<(DVec3, f64)>,
}

impl OffsetSplit {
    /// The part of `offset` that is a shoulder.
    pub fn steady_part(&mut self, offset: DVec3, metre: f64, dt: f64) -> DVec3 {
        let (before, mut steady) = self.last.unwrap_or((offset, offset));
        let step = offset - before;
        self.swap = self.swap.map(|(swap, age)| (swap, age + dt)).filter(|&(_, age)| age < QUIET_SECONDS);
        if let Some((swap, _)) = self.swap.take_if(|(swap, _)| step.length() * STANDS_OUT > swap.length()) {
            steady -= swap;
        } else if step.length() > (SWAP_STEP * metre).max(self.unrest * STANDS_OUT) {
            steady += step;
            self.swap = Some((step, 0.0));
        }
        self.unrest = step.length().max(self.unrest * (-dt / QUIET_SECONDS).exp());
        steady = offset.lerp(steady, (-dt / SETTLE_SECONDS).exp());
        if steady.distance(offset) < SETTLED * metre {
            steady = offset;
        }
        self.last = Some((offset, steady));
        steady
    }
}
