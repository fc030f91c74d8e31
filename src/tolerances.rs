//! The small lengths that follow from `precision`, each named for its use.

use crate::settings::Settings;

impl Settings {
    /// A shorter length has no direction, and counts as zero.
    pub(crate) fn negligible(&self) -> f64 {
        self.precision / 1000.0
    }

    /// How far short of a contact a box stops, so that the place itself tests as free.
    pub(crate) fn standoff(&self) -> f64 {
        self.precision / 10.0
    }

    /// Room for two queries to disagree about one contact.
    pub(crate) fn slack(&self) -> f64 {
        self.precision / 2.0
    }

    /// Two findings of one contact may differ by this much.
    pub(crate) fn noise(&self) -> f64 {
        self.precision * 2.0
    }

    /// What a thick skin shrinks to in a tight place.
    pub(crate) fn thin_skin(&self) -> f64 {
        self.precision * 20.0
    }

    /// A contact is seldom farther than this from the last frame's.
    pub(crate) fn drift_per_frame(&self) -> f64 {
        self.precision * 64.0
    }

    /// A length given in metres, in the host's units.
    pub(crate) fn metres(&self, length: f64) -> f64 {
        length * self.units_per_metre()
    }
}
