//! Generated from settings.toml by tools/refresh-generated: do not edit.

use super::boundary::switch;
use crate::settings::Problem;
use crate::{Error, Settings};

/// How the scene is tested.
pub type nf_method = u32;
/// The sweep if the host has box overlaps, else four rays.
pub const NF_METHOD_AUTO: nf_method = 0;
/// Sweeps the near face. Exact.
pub const NF_METHOD_SWEEP: nf_method = 1;
/// One ray from each corner of the near face. Misses what fits between them.
pub const NF_METHOD_FOUR_RAYS: nf_method = 2;
/// One ray along the boom, with the eye at the hit. Leaks at the corners.
pub const NF_METHOD_ONE_RAY: nf_method = 3;

/// What happens when a wall is nearer than the minimum distance.
pub type nf_below_minimum = u32;
/// Stay clear, come closer, and report a fade value for the character.
pub const NF_BELOW_MINIMUM_COME_CLOSER: nf_below_minimum = 0;
/// Hold the minimum distance, and report that the place is not clear.
pub const NF_BELOW_MINIMUM_HOLD: nf_below_minimum = 1;

/// A ready-made kind of camera, for nf_settings_preset.
pub type nf_preset = u32;
/// The defaults. The camera stays on its boom and never turns.
pub const NF_PRESET_CLASSIC: nf_preset = 0;
/// Slides along walls, rises over low things, dips under ceilings, and fades the body early.
pub const NF_PRESET_ADVENTURE: nf_preset = 1;
/// Swaps shoulders, comes back out promptly, and never turns.
pub const NF_PRESET_SHOOTER: nf_preset = 2;
/// A long, calm boom that rises over the ground, dips in tunnels, and does not slide.
pub const NF_PRESET_VEHICLE: nf_preset = 3;

/// How the camera behaves. Start from nf_settings_init. Any field may change between frames.
///
/// Lengths are in your units; their defaults are given here in metres. A switch is 1 for on and 0 for
/// off. nf_solve checks every field, even those that only a camera uses.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct nf_settings {
    /// sizeof(nf_settings).
    pub size: u32,
    /// How the scene is tested. Default NF_METHOD_AUTO.
    pub method: nf_method,
    /// As given to nf_settings_init, from 1e-6 to 1e6. It scales presets, and the defaults of fields
    /// that the library has and your header lacks. Changing it later rescales nothing else.
    pub units_per_metre: f64,
    /// What happens when a wall is nearer than the minimum distance. Default
    /// NF_BELOW_MINIMUM_COME_CLOSER.
    pub below_minimum: nf_below_minimum,
    /// Keeps the eye itself out of walls too, at the price of the near distance. Default 0.
    pub keep_eye_clear: u32,
    /// Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw
    /// with the near distance that is returned. Default 1.
    pub allow_smaller_near: u32,
    /// Lets the camera move sideways, by up to half of the near face, where no near distance fits.
    /// Default 1.
    pub allow_step_aside: u32,
    /// The most queries in a solve. A camera update may make twice as many. It must be from 8 to 32.
    /// Default 32.
    pub max_queries: u32,
    /// 0.
    pub reserved: u32,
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
    /// Default 0. Only a camera uses it. Since 1.1.
    pub swap_shoulders: u32,
    /// 0.
    pub reserved_2: u32,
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
}

impl nf_settings {
    pub(super) fn from_core(core: &Settings) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            method: core.method as u32,
            units_per_metre: core.units_per_metre,
            below_minimum: core.below_minimum as u32,
            keep_eye_clear: core.keep_eye_clear as u32,
            allow_smaller_near: core.allow_smaller_near as u32,
            allow_step_aside: core.allow_step_aside as u32,
            max_queries: core.max_queries,
            reserved: 0,
            skin: core.skin,
            min_distance: core.min_distance,
            min_near: core.min_near,
            ray_padding: core.ray_padding,
            precision: core.precision,
            hold_seconds: core.hold_seconds,
            release_seconds: core.release_seconds,
            shoulder_seconds: core.shoulder_seconds,
            look_ahead_seconds: core.look_ahead_seconds,
            occlusion_grace_seconds: core.occlusion_grace_seconds,
            occluder_width: core.occluder_width,
            glide_speed: core.glide_speed,
            max_slide_degrees: core.max_slide_degrees,
            max_rise_degrees: core.max_rise_degrees,
            turn_seconds: core.turn_seconds,
            swap_shoulders: core.swap_shoulders as u32,
            reserved_2: 0,
            swap_back_seconds: core.swap_back_seconds,
            body_height: core.body_height,
            body_radius: core.body_radius,
            target_height: core.target_height,
            body_fade_distance: core.body_fade_distance,
            fade_seconds: core.fade_seconds,
            max_turn_rate: core.max_turn_rate,
            max_dip_degrees: core.max_dip_degrees,
            character_scale: core.character_scale,
        }
    }

    pub(super) fn to_core(self) -> Result<Settings, &'static Problem> {
        if self.reserved != 0 {
            return Err(&Problem { error: Error::UnknownValue, text: c"reserved must be 0" });
        }
        if self.reserved_2 != 0 {
            return Err(&Problem { error: Error::UnknownValue, text: c"reserved_2 must be 0" });
        }
        Ok(Settings {
            method: self.method.try_into()
                .or(Err(&Problem { error: Error::UnknownValue, text: c"method must be 0 (auto), 1 (sweep), 2 (four_rays) or 3 (one_ray)" }))?,
            below_minimum: self.below_minimum.try_into()
                .or(Err(&Problem { error: Error::UnknownValue, text: c"below_minimum must be 0 (come_closer) or 1 (hold)" }))?,
            keep_eye_clear: switch(self.keep_eye_clear)
                .or(Err(&Problem { error: Error::UnknownValue, text: c"keep_eye_clear must be 0 or 1" }))?,
            allow_smaller_near: switch(self.allow_smaller_near)
                .or(Err(&Problem { error: Error::UnknownValue, text: c"allow_smaller_near must be 0 or 1" }))?,
            allow_step_aside: switch(self.allow_step_aside)
                .or(Err(&Problem { error: Error::UnknownValue, text: c"allow_step_aside must be 0 or 1" }))?,
            max_queries: self.max_queries,
            skin: self.skin,
            min_distance: self.min_distance,
            min_near: self.min_near,
            ray_padding: self.ray_padding,
            precision: self.precision,
            hold_seconds: self.hold_seconds,
            release_seconds: self.release_seconds,
            shoulder_seconds: self.shoulder_seconds,
            look_ahead_seconds: self.look_ahead_seconds,
            occlusion_grace_seconds: self.occlusion_grace_seconds,
            occluder_width: self.occluder_width,
            glide_speed: self.glide_speed,
            max_slide_degrees: self.max_slide_degrees,
            max_rise_degrees: self.max_rise_degrees,
            turn_seconds: self.turn_seconds,
            swap_shoulders: switch(self.swap_shoulders)
                .or(Err(&Problem { error: Error::UnknownValue, text: c"swap_shoulders must be 0 or 1" }))?,
            swap_back_seconds: self.swap_back_seconds,
            body_height: self.body_height,
            body_radius: self.body_radius,
            target_height: self.target_height,
            body_fade_distance: self.body_fade_distance,
            fade_seconds: self.fade_seconds,
            max_turn_rate: self.max_turn_rate,
            max_dip_degrees: self.max_dip_degrees,
            character_scale: self.character_scale,
            units_per_metre: self.units_per_metre,
        })
    }

    pub(super) fn copy_preset_fields(&mut self, from: &Self) {
        self.hold_seconds = from.hold_seconds;
        self.release_seconds = from.release_seconds;
        self.look_ahead_seconds = from.look_ahead_seconds;
        self.max_slide_degrees = from.max_slide_degrees;
        self.max_rise_degrees = from.max_rise_degrees;
        self.swap_shoulders = from.swap_shoulders;
        self.body_height = from.body_height;
        self.body_fade_distance = from.body_fade_distance;
        self.max_dip_degrees = from.max_dip_degrees;
    }
}
