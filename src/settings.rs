//! How the camera behaves.

use crate::error::Error;
use crate::geometry::LARGEST;
use crate::physics::Abilities;

/// How the scene is tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The sweep if the host has box overlaps, else four rays.
    #[default]
    Auto,
    /// Sweeps the near face. Exact.
    Sweep,
    /// One ray from each corner of the near face. Misses what fits between them.
    FourRays,
    /// One ray along the boom, with the eye at the hit. Leaks at the corners.
    OneRay,
}

impl Method {
    /// The method that runs on a host with these abilities.
    pub(crate) fn resolve(self, abilities: Abilities) -> Result<Self, Error> {
        match self {
            Self::Auto | Self::Sweep if abilities.contains(Abilities::BOX_OVERLAP) => Ok(Self::Sweep),
            Self::Auto if abilities.contains(Abilities::RAY) => Ok(Self::FourRays),
            Self::FourRays | Self::OneRay if abilities.contains(Abilities::RAY) => Ok(self),
            _ => Err(Error::MissingQuery),
        }
    }
}

/// What happens when a wall is nearer than the minimum distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BelowMinimum {
    /// Stay clear, come closer, and report a fade value for the character.
    #[default]
    ComeCloser,
    /// Hold the minimum distance, and report that the place is not clear.
    Hold,
}

/// How the camera behaves. Lengths are in the host's units. The defaults need no tuning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How the scene is tested.
    pub method: Method,
    /// What happens when a wall is nearer than `min_distance`.
    pub below_minimum: BelowMinimum,
    /// Keep the eye itself out of walls too, at the price of the near distance.
    pub keep_eye_clear: bool,
    /// Where the face does not fit, a smaller near distance may be returned.
    pub allow_smaller_near: bool,
    /// Where no near distance fits, the camera may move sideways by up to half of the face.
    pub allow_step_aside: bool,
    /// The most queries in a solve, from 8 to 32. A camera update may make twice as many.
    pub max_queries: u32,
    /// Clearance kept on every side of the face.
    pub skin: f64,
    /// The distance along the boom below which the character is in the way.
    pub min_distance: f64,
    /// The smallest near distance that may be returned.
    pub min_near: f64,
    /// How far the four rays stand outside the face's corners, on top of the skin.
    pub ray_padding: f64,
    /// How closely a contact is located.
    pub precision: f64,
    /// How long the camera waits before it moves back out.
    pub hold_seconds: f64,
    /// How long moving back out takes to cover nine tenths of the way. 0 is at once.
    pub release_seconds: f64,
    /// How long the shoulder offset takes to cover nine tenths of a change. 0 is at once.
    pub shoulder_seconds: f64,
    /// How far ahead walls are foreseen. 0 turns look-ahead off.
    pub look_ahead_seconds: f64,
    /// How long something may pass in front of the target. 0 turns that off.
    pub occlusion_grace_seconds: f64,
    /// The widest thing that counts as a pole rather than a wall.
    pub occluder_width: f64,
    /// The top speed, in units a second, of every move along the boom that safety does not force.
    pub glide_speed: f64,
}

impl Settings {
    /// The largest `max_queries`, and its default.
    pub const MOST_QUERIES: u32 = 32;

    /// The defaults for a world with this many units in a metre: 100 for centimetres.
    pub fn new(units_per_metre: f64) -> Result<Self, Error> {
        Error::Units.unless((1e-6..=1e6).contains(&units_per_metre))?;
        Ok(Self::scaled(units_per_metre))
    }

    fn scaled(metre: f64) -> Self {
        Self {
            method: Method::Auto,
            below_minimum: BelowMinimum::ComeCloser,
            keep_eye_clear: false,
            allow_smaller_near: true,
            allow_step_aside: true,
            max_queries: Self::MOST_QUERIES,
            skin: 0.01 * metre,
            min_distance: 0.5 * metre,
            min_near: 0.02 * metre,
            ray_padding: 0.0,
            precision: 0.001 * metre,
            hold_seconds: 0.15,
            release_seconds: 0.25,
            shoulder_seconds: 0.3,
            look_ahead_seconds: 0.3,
            occlusion_grace_seconds: 0.38,
            occluder_width: 0.6 * metre,
            glide_speed: 14.0 * metre,
        }
    }

    /// Whether every field is in range. Solving checks this too.
    pub fn check(&self) -> Result<(), Error> {
        let within = |values: &[f64], low: f64, high: f64| values.iter().all(|value| (low..=high).contains(value));
        let lengths = [self.skin, self.min_distance, self.ray_padding, self.occluder_width];
        let positive = [self.min_near, self.precision, self.glide_speed];
        let seconds = [
            self.hold_seconds,
            self.release_seconds,
            self.shoulder_seconds,
            self.look_ahead_seconds,
            self.occlusion_grace_seconds,
        ];
        Error::LengthSetting.unless(within(&lengths, 0.0, LARGEST))?;
        Error::PositiveSetting.unless(within(&positive, 1.0 / LARGEST, LARGEST))?;
        Error::TimeSetting.unless(within(&seconds, 0.0, 60.0))?;
        Error::QueryCap.unless((8..=Self::MOST_QUERIES).contains(&self.max_queries))
    }

    /// The skin as boxes use it: some engines silently miss with a size of zero.
    pub(crate) fn box_skin(&self) -> f64 {
        self.skin.max(self.precision / 1000.0)
    }
}

impl Default for Settings {
    /// The defaults in metres.
    fn default() -> Self {
        Self::scaled(1.0)
    }
}
