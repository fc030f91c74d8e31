//! Generated from settings.toml by tools/refresh-generated: do not edit.

use std::ffi::CStr;

pub(crate) const QUERY_CAP: &CStr = c"max_queries must be from 8 to 32";
pub(crate) const LENGTH_SETTING: &CStr = c"skin, min_distance, ray_padding, occluder_width, body_height, body_radius, target_height and body_fade_distance must be 0 or more, and at most 1e15 (nf_settings_problem or Settings::problem names the one at fault)";
pub(crate) const POSITIVE_SETTING: &CStr = c"min_near, precision and glide_speed must be above 0, and at most 1e15; character_scale must be from 0.001 to 1000 (nf_settings_problem or Settings::problem names the one at fault)";
pub(crate) const TIME_SETTING: &CStr = c"hold_seconds, release_seconds, shoulder_seconds, look_ahead_seconds, occlusion_grace_seconds, turn_seconds, swap_back_seconds and fade_seconds must be from 0 to 60 (nf_settings_problem or Settings::problem names the one at fault)";
pub(crate) const ANGLE_SETTING: &CStr = c"max_slide_degrees must be from 0 to 90; max_rise_degrees and max_dip_degrees must be from 0 to 80; max_turn_rate must be from 1 to 3600 (nf_settings_problem or Settings::problem names the one at fault)";
pub(crate) const UNKNOWN_PRESET: &CStr = c"unknown preset: it must be classic (0), adventure (1), shooter (2) or vehicle (3)";
