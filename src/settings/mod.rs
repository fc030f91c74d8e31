//! How the camera behaves. The settings themselves are declared in `settings.toml`.

#[rustfmt::skip]
mod generated;
mod problem;

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::physics::Abilities;
pub use generated::{BelowMinimum, Method, Preset, Settings};
pub(crate) use problem::Problem;

/// The share of `precision` that stands in for a skin of zero.
const LEAST_SKIN_IN_PRECISIONS: f64 = 0.001;

impl Settings {
    /// The largest `max_queries`, and its default.
    pub const MOST_QUERIES: u32 = 32;

    /// The defaults for a world with this many units in a metre: 100 for centimetres.
    pub fn new(units_per_metre: f64) -> Result<Self, Error> {
        Self::check_units(units_per_metre)?;
        Ok(Self::scaled(units_per_metre))
    }

    /// As given to [`Self::new`]. It scales the lengths that a preset sets.
    pub fn units_per_metre(&self) -> f64 {
        self.units_per_metre
    }

    /// Whether every field is in range. Solving checks this too.
    pub fn check(&self) -> Result<(), Error> {
        self.first_problem().map_err(|problem| problem.error)
    }

    /// Names the first field that is out of range, and its range. `None` if all is well.
    pub fn problem(&self) -> Option<&'static str> {
        self.first_problem().err()?.text.to_str().ok()
    }

    pub(crate) fn check_units(units_per_metre: f64) -> Result<(), Error> {
        Error::Units.unless((1e-6..=1e6).contains(&units_per_metre))
    }

    /// The skin as boxes use it: some engines silently miss with a size of zero.
    pub(crate) fn box_skin(&self) -> f64 {
        self.skin.max(self.precision * LEAST_SKIN_IN_PRECISIONS)
    }
}

impl Default for Settings {
    /// The defaults in metres.
    fn default() -> Self {
        Self::scaled(1.0)
    }
}

impl Method {
    /// The method that runs on a host with these abilities.
    pub(crate) fn resolve(self, abilities: Abilities) -> Result<Self, Error> {
        let abilities = abilities.with_substitutes();
        match self {
            Self::Auto | Self::Sweep if abilities.contains(Abilities::BOX_OVERLAP) => Ok(Self::Sweep),
            Self::Auto if abilities.contains(Abilities::RAY) => Ok(Self::FourRays),
            Self::FourRays | Self::OneRay if abilities.contains(Abilities::RAY) => Ok(self),
            _ => Err(Error::MissingQuery),
        }
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|preset| preset.name().eq_ignore_ascii_case(name)).ok_or(Error::UnknownPreset)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
