//! Generated from settings.toml by tools/refresh-generated: do not edit.

use super::problem::Problem;
use crate::error::Error;

/// How the scene is tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The sweep if the host has box overlaps, else four rays.
    #[default]
    Auto = 0,
    /// Sweeps the near face. Exact.
    Sweep = 1,
    /// One ray from each corner of the near face. Misses what fits between them.
    FourRays = 2,
    /// One ray along the boom, with the eye at the hit. Leaks at the corners.
    OneRay = 3,
}

impl TryFrom<u32> for Method {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self, Error> {
        match value {
            0 => Ok(Self::Auto),
            1 => Ok(Self::Sweep),
            2 => Ok(Self::FourRays),
            3 => Ok(Self::OneRay),
            _ => Err(Error::UnknownValue),
        }
    }
}

/// What happens when a wall is nearer than the minimum distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BelowMinimum {
    /// Stay clear, come closer, and report a fade value for the character.
    #[default]
    ComeCloser = 0,
    /// Hold the minimum distance, and report that the place is not clear.
    Hold = 1,
}

impl TryFrom<u32> for BelowMinimum {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self, Error> {
        match value {
            0 => Ok(Self::ComeCloser),
            1 => Ok(Self::Hold),
            _ => Err(Error::UnknownValue),
        }
    }
}

/// A ready-made kind of camera. See [`Settings::apply_preset`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// The defaults. The camera stays on its boom and never turns.
    #[default]
    Classic = 0,
    /// Slides along walls, rises over low things, dips under ceilings, and fades the body early.
    Adventure = 1,
    /// Swaps shoulders, comes back out promptly, and never turns.
    Shooter = 2,
    /// A long, calm boom that rises over the ground, dips in tunnels, and does not slide.
    Vehicle = 3,
}

impl TryFrom<u32> for Preset {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self, Error> {
        match value {
            0 => Ok(Self::Classic),
            1 => Ok(Self::Adventure),
            2 => Ok(Self::Shooter),
            3 => Ok(Self::Vehicle),
            _ => Err(Error::UnknownPreset),
        }
    }
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Classic, Self::Adventure, Self::Shooter, Self::Vehicle];

    /// Its name in lower case, as `parse` reads it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adventure => "adventure",
            Self::Shooter => "shooter",
            Self::Vehicle => "vehicle",
        }
    }
}

/// How the camera behaves. Lengths are in the host's units. The defaults need no tuning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How the scene is tested. Default `Method::Auto`.
    pub method: Method,
    /// What happens when a wall is nearer than the minimum distance. Default
    /// `BelowMinimum::ComeCloser`.
    pub below_minimum: BelowMinimum,
    /// Keeps the eye itself out of walls too, at the price of the near distance. Default `false`.
    pub keep_eye_clear: bool,
    /// Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw
    /// with the near distance that is returned. Default `true`.
    pub allow_smaller_near: bool,
    /// Lets the camera move sideways, by up to half of the near face, where no near distance fits.
    /// Default `true`.
    pub allow_step_aside: bool,
    /// The most queries in a solve. A camera update may make twice as many. It must be from 8 to 32.
    /// Default 32.
    pub max_queries: u32,
    /// Clearance kept on every side of the near face. Where the target is too near a wall for it, it
    /// shrinks to 20 times the precision. It must be 0 or more. Default 0.01 metres.
    pub skin: f64,
    /// The distance along the boom below which the character is in the way. It must be 0 or more.
    /// Default 0.5 metres.
    pub min_distance: f64,
    /// The smallest near distance that may be returned. It must be above 0. Default 0.02 metres.
    pub min_near: f64,
    /// How far the four rays stand outside the near face's corners, on top of the skin. It must be 0 or
    /// more. Default 0 metres.
    pub ray_padding: f64,
    /// How closely a contact is located. It must be above 0. Default 0.001 metres.
    pub precision: f64,
    /// How long the camera waits before it moves back out. It must be from 0 to 60. Default 0.15. Only
    /// a camera uses it.
    pub hold_seconds: f64,
    /// How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A
    /// very long way takes a little more, so that it starts gently. 0 is at once. It must be from 0 to
    /// 60. Default 0.25. Only a camera uses it.
    pub release_seconds: f64,
    /// How long the shoulder offset takes to cover nine tenths of a change. 0 is at once. It must be
    /// from 0 to 60. Default 0.3. Only a camera uses it.
    pub shoulder_seconds: f64,
    /// How far ahead walls are foreseen. 0 turns look-ahead off. It must be from 0 to 60. Default 0.3.
    /// Only a camera uses it.
    pub look_ahead_seconds: f64,
    /// How long something thin may pass in front of the target before the camera moves in. 0 turns that
    /// off. It must be from 0 to 60. Default 0.38. Only a camera uses it.
    pub occlusion_grace_seconds: f64,
    /// The widest thing that counts as a pole rather than a wall. It must be 0 or more. Default 0.6
    /// metres. Only a camera uses it.
    pub occluder_width: f64,
    /// The top speed of every move along the boom that safety does not force. A move of over 4 m goes
    /// faster, so that it takes no longer. It must be above 0. Default 14 metres a second. Only a
    /// camera uses it.
    pub glide_speed: f64,
    /// How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding
    /// off. It must be from 0 to 90. Default 0. Only a camera uses it. Since 1.1.
    pub max_slide_degrees: f64,
    /// How far the camera may rise round the target, over a low wall or the character's head, to stay
    /// farther out. 0 turns rising off. It must be from 0 to 80. Default 0. Only a camera uses it.
    /// Since 1.1.
    pub max_rise_degrees: f64,
    /// How long a slide, a rise or a dip takes to cover nine tenths of its way. It must be from 0 to
    /// 60. Default 0.35. Only a camera uses it. Since 1.1.
    pub turn_seconds: f64,
    /// Lets the camera change to the other shoulder when its own side is cramped and the other is open.
    /// Default `false`. Only a camera uses it. Since 1.1.
    pub swap_shoulders: bool,
    /// How long its own side must be open before the camera returns to it. It must be from 0 to 60.
    /// Default 1.5. Only a camera uses it. Since 1.1.
    pub swap_back_seconds: f64,
    /// The character's height, so that its fade follows its whole body. With 0, the fade follows only
    /// the distance along the boom. It must be 0 or more. Default 0 metres. Since 1.1.
    pub body_height: f64,
    /// The radius of the character's body. It must be 0 or more. Default 0.3 metres. Since 1.1.
    pub body_radius: f64,
    /// How far the target is above the character's feet. It must be 0 or more. Default 1.5 metres.
    /// Since 1.1.
    pub target_height: f64,
    /// How far from the body the character's fade begins. It must be 0 or more. Default 0.6 metres.
    /// Since 1.1.
    pub body_fade_distance: f64,
    /// How long the fade of an occluder or of the body takes. 0 is at once. It must be from 0 to 60.
    /// Default 0.25. Only a camera uses it. Since 1.1.
    pub fade_seconds: f64,
    /// The fastest that slide, rise and dip together may turn the view. Too low, and the camera must
    /// zoom in instead. Too high, and the view whips round. It must be from 1 to 3600. Default 90
    /// degrees a second. Only a camera uses it. Since 1.2.
    pub max_turn_rate: f64,
    /// How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther
    /// out. It never goes below level. 0 turns dipping off. It must be from 0 to 80. Default 0. Only a
    /// camera uses it. Since 1.2.
    pub max_dip_degrees: f64,
    /// The character's size, against a person's. Every length and speed in these settings is multiplied
    /// by it. It may change during play. It must be from 0.001 to 1000. Default 1. Since 1.2.
    pub character_scale: f64,
    pub(crate) units_per_metre: f64,
}

impl Settings {
    pub(crate) fn scaled(metre: f64) -> Self {
        Self {
            method: Method::Auto,
            below_minimum: BelowMinimum::ComeCloser,
            keep_eye_clear: false,
            allow_smaller_near: true,
            allow_step_aside: true,
            max_queries: 32,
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
            max_slide_degrees: 0.0,
            max_rise_degrees: 0.0,
            turn_seconds: 0.35,
            swap_shoulders: false,
            swap_back_seconds: 1.5,
            body_height: 0.0,
            body_radius: 0.3 * metre,
            target_height: 1.5 * metre,
            body_fade_distance: 0.6 * metre,
            fade_seconds: 0.25,
            max_turn_rate: 90.0,
            max_dip_degrees: 0.0,
            character_scale: 1.0,
            units_per_metre: metre,
        }
    }

    /// The same settings with `character_scale` applied to every length and speed.
    pub(crate) fn at_scale(&self) -> Self {
        Self {
            skin: self.skin * self.character_scale,
            min_distance: self.min_distance * self.character_scale,
            min_near: self.min_near * self.character_scale,
            ray_padding: self.ray_padding * self.character_scale,
            precision: self.precision * self.character_scale,
            occluder_width: self.occluder_width * self.character_scale,
            glide_speed: self.glide_speed * self.character_scale,
            body_height: self.body_height * self.character_scale,
            body_radius: self.body_radius * self.character_scale,
            target_height: self.target_height * self.character_scale,
            body_fade_distance: self.body_fade_distance * self.character_scale,
            units_per_metre: self.units_per_metre * self.character_scale,
            character_scale: 1.0,
            ..*self
        }
    }

    /// Sets every field that any preset governs, in these settings' units, and leaves the others alone.
    pub fn apply_preset(&mut self, preset: Preset) {
        let metre = self.units_per_metre;
        match preset {
            Preset::Classic => {
                self.hold_seconds = 0.15;
                self.release_seconds = 0.25;
                self.look_ahead_seconds = 0.3;
                self.max_slide_degrees = 0.0;
                self.max_rise_degrees = 0.0;
                self.swap_shoulders = false;
                self.body_height = 0.0;
                self.body_fade_distance = 0.6 * metre;
                self.max_dip_degrees = 0.0;
            }
            Preset::Adventure => {
                self.hold_seconds = 0.15;
                self.release_seconds = 0.45;
                self.look_ahead_seconds = 0.3;
                self.max_slide_degrees = 45.0;
                self.max_rise_degrees = 60.0;
                self.swap_shoulders = false;
                self.body_height = 1.8 * metre;
                self.body_fade_distance = 1.0 * metre;
                self.max_dip_degrees = 45.0;
            }
            Preset::Shooter => {
                self.hold_seconds = 0.1;
                self.release_seconds = 0.25;
                self.look_ahead_seconds = 0.3;
                self.max_slide_degrees = 0.0;
                self.max_rise_degrees = 0.0;
                self.swap_shoulders = true;
                self.body_height = 0.0;
                self.body_fade_distance = 0.6 * metre;
                self.max_dip_degrees = 0.0;
            }
            Preset::Vehicle => {
                self.hold_seconds = 0.3;
                self.release_seconds = 0.6;
                self.look_ahead_seconds = 0.4;
                self.max_slide_degrees = 0.0;
                self.max_rise_degrees = 45.0;
                self.swap_shoulders = false;
                self.body_height = 0.0;
                self.body_fade_distance = 0.6 * metre;
                self.max_dip_degrees = 45.0;
            }
        }
    }

    pub(crate) fn first_problem(&self) -> Result<(), &'static Problem> {
        if !(8..=32).contains(&self.max_queries) {
            return Err(&Problem { error: Error::QueryCap, text: c"max_queries must be from 8 to 32" });
        }
        if !(0.0..=1e15).contains(&self.skin) {
            return Err(&Problem { error: Error::LengthSetting, text: c"skin must be 0 or more, and at most 1e15" });
        }
        if !(0.0..=1e15).contains(&self.min_distance) {
            return Err(&Problem { error: Error::LengthSetting, text: c"min_distance must be 0 or more, and at most 1e15" });
        }
        if !(1e-15..=1e15).contains(&self.min_near) {
            return Err(&Problem { error: Error::PositiveSetting, text: c"min_near must be above 0, and at most 1e15" });
        }
        if !(0.0..=1e15).contains(&self.ray_padding) {
            return Err(&Problem { error: Error::LengthSetting, text: c"ray_padding must be 0 or more, and at most 1e15" });
        }
        if !(1e-15..=1e15).contains(&self.precision) {
            return Err(&Problem { error: Error::PositiveSetting, text: c"precision must be above 0, and at most 1e15" });
        }
        if !(0.0..=60.0).contains(&self.hold_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"hold_seconds must be from 0 to 60" });
        }
        if !(0.0..=60.0).contains(&self.release_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"release_seconds must be from 0 to 60" });
        }
        if !(0.0..=60.0).contains(&self.shoulder_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"shoulder_seconds must be from 0 to 60" });
        }
        if !(0.0..=60.0).contains(&self.look_ahead_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"look_ahead_seconds must be from 0 to 60" });
        }
        if !(0.0..=60.0).contains(&self.occlusion_grace_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"occlusion_grace_seconds must be from 0 to 60" });
        }
        if !(0.0..=1e15).contains(&self.occluder_width) {
            return Err(&Problem { error: Error::LengthSetting, text: c"occluder_width must be 0 or more, and at most 1e15" });
        }
        if !(1e-15..=1e15).contains(&self.glide_speed) {
            return Err(&Problem { error: Error::PositiveSetting, text: c"glide_speed must be above 0, and at most 1e15" });
        }
        if !(0.0..=90.0).contains(&self.max_slide_degrees) {
            return Err(&Problem { error: Error::AngleSetting, text: c"max_slide_degrees must be from 0 to 90" });
        }
        if !(0.0..=80.0).contains(&self.max_rise_degrees) {
            return Err(&Problem { error: Error::AngleSetting, text: c"max_rise_degrees must be from 0 to 80" });
        }
        if !(0.0..=60.0).contains(&self.turn_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"turn_seconds must be from 0 to 60" });
        }
        if !(0.0..=60.0).contains(&self.swap_back_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"swap_back_seconds must be from 0 to 60" });
        }
        if !(0.0..=1e15).contains(&self.body_height) {
            return Err(&Problem { error: Error::LengthSetting, text: c"body_height must be 0 or more, and at most 1e15" });
        }
        if !(0.0..=1e15).contains(&self.body_radius) {
            return Err(&Problem { error: Error::LengthSetting, text: c"body_radius must be 0 or more, and at most 1e15" });
        }
        if !(0.0..=1e15).contains(&self.target_height) {
            return Err(&Problem { error: Error::LengthSetting, text: c"target_height must be 0 or more, and at most 1e15" });
        }
        if !(0.0..=1e15).contains(&self.body_fade_distance) {
            return Err(&Problem { error: Error::LengthSetting, text: c"body_fade_distance must be 0 or more, and at most 1e15" });
        }
        if !(0.0..=60.0).contains(&self.fade_seconds) {
            return Err(&Problem { error: Error::TimeSetting, text: c"fade_seconds must be from 0 to 60" });
        }
        if !(1.0..=3600.0).contains(&self.max_turn_rate) {
            return Err(&Problem { error: Error::AngleSetting, text: c"max_turn_rate must be from 1 to 3600" });
        }
        if !(0.0..=80.0).contains(&self.max_dip_degrees) {
            return Err(&Problem { error: Error::AngleSetting, text: c"max_dip_degrees must be from 0 to 80" });
        }
        if !(0.001..=1000.0).contains(&self.character_scale) {
            return Err(&Problem { error: Error::PositiveSetting, text: c"character_scale must be from 0.001 to 1000" });
        }
        Ok(())
    }
}
