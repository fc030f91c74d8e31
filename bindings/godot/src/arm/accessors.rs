//! Generated from settings.toml by tools/refresh-generated: do not edit.

macro_rules! with_settings {
    ($($others:tt)*) => {
        #[godot_api]
        impl NearfaceArm3D {
            $($others)*
            /// The defaults. The camera stays on its boom and never turns.
            #[constant]
            const PRESET_CLASSIC: i64 = 0;
            /// Slides along walls, rises over low things, dips under ceilings, and fades the body early.
            #[constant]
            const PRESET_ADVENTURE: i64 = 1;
            /// Swaps shoulders, comes back out promptly, and never turns.
            #[constant]
            const PRESET_SHOOTER: i64 = 2;
            /// A long, calm boom that rises over the ground, dips in tunnels, and does not slide.
            #[constant]
            const PRESET_VEHICLE: i64 = 3;
            /// Sweeps the near face. Exact.
            #[constant]
            const METHOD_SWEEP: i64 = 0;
            /// One ray from each corner of the near face. Misses what fits between them.
            #[constant]
            const METHOD_FOUR_RAYS: i64 = 1;
            /// One ray along the boom, with the eye at the hit. Leaks at the corners.
            #[constant]
            const METHOD_ONE_RAY: i64 = 2;
            #[func]
            pub(super) fn get_method(&self) -> i64 { (self.settings.method as u32).saturating_sub(1).into() }
            #[func]
            pub(super) fn set_method(&mut self, value: i64) { self.choose("method", value, 1, |settings, choice| settings.method = choice) }
            /// Stay clear, come closer, and report a fade value for the character.
            #[constant]
            const BELOW_MINIMUM_COME_CLOSER: i64 = 0;
            /// Hold the minimum distance, and report that the place is not clear.
            #[constant]
            const BELOW_MINIMUM_HOLD: i64 = 1;
            #[func]
            pub(super) fn get_below_minimum(&self) -> i64 { (self.settings.below_minimum as u32).saturating_sub(0).into() }
            #[func]
            pub(super) fn set_below_minimum(&mut self, value: i64) { self.choose("below_minimum", value, 0, |settings, choice| settings.below_minimum = choice) }
            #[func]
            pub(super) fn get_keep_eye_clear(&self) -> bool { self.settings.keep_eye_clear }
            #[func]
            pub(super) fn set_keep_eye_clear(&mut self, value: bool) { self.change("keep_eye_clear", value, |settings| settings.keep_eye_clear = value) }
            #[func]
            pub(super) fn get_allow_smaller_near(&self) -> bool { self.settings.allow_smaller_near }
            #[func]
            pub(super) fn set_allow_smaller_near(&mut self, value: bool) { self.change("allow_smaller_near", value, |settings| settings.allow_smaller_near = value) }
            #[func]
            pub(super) fn get_allow_step_aside(&self) -> bool { self.settings.allow_step_aside }
            #[func]
            pub(super) fn set_allow_step_aside(&mut self, value: bool) { self.change("allow_step_aside", value, |settings| settings.allow_step_aside = value) }
            #[func]
            pub(super) fn get_max_queries(&self) -> i64 { self.settings.max_queries.into() }
            #[func]
            pub(super) fn set_max_queries(&mut self, value: i64) { self.change("max_queries", value, |settings| settings.max_queries = value.try_into().unwrap_or(u32::MAX)) }
            #[func]
            pub(super) fn get_margin(&self) -> f64 { self.settings.skin }
            #[func]
            pub(super) fn set_margin(&mut self, value: f64) { self.change("margin", value, |settings| settings.skin = value) }
            #[func]
            pub(super) fn get_min_distance(&self) -> f64 { self.settings.min_distance }
            #[func]
            pub(super) fn set_min_distance(&mut self, value: f64) { self.change("min_distance", value, |settings| settings.min_distance = value) }
            #[func]
            pub(super) fn get_min_near(&self) -> f64 { self.settings.min_near }
            #[func]
            pub(super) fn set_min_near(&mut self, value: f64) { self.change("min_near", value, |settings| settings.min_near = value) }
            #[func]
            pub(super) fn get_ray_padding(&self) -> f64 { self.settings.ray_padding }
            #[func]
            pub(super) fn set_ray_padding(&mut self, value: f64) { self.change("ray_padding", value, |settings| settings.ray_padding = value) }
            #[func]
            pub(super) fn get_precision(&self) -> f64 { self.settings.precision }
            #[func]
            pub(super) fn set_precision(&mut self, value: f64) { self.change("precision", value, |settings| settings.precision = value) }
            #[func]
            pub(super) fn get_hold_seconds(&self) -> f64 { self.settings.hold_seconds }
            #[func]
            pub(super) fn set_hold_seconds(&mut self, value: f64) { self.change("hold_seconds", value, |settings| settings.hold_seconds = value) }
            #[func]
            pub(super) fn get_release_seconds(&self) -> f64 { self.settings.release_seconds }
            #[func]
            pub(super) fn set_release_seconds(&mut self, value: f64) { self.change("release_seconds", value, |settings| settings.release_seconds = value) }
            #[func]
            pub(super) fn get_shoulder_seconds(&self) -> f64 { self.settings.shoulder_seconds }
            #[func]
            pub(super) fn set_shoulder_seconds(&mut self, value: f64) { self.change("shoulder_seconds", value, |settings| settings.shoulder_seconds = value) }
            #[func]
            pub(super) fn get_look_ahead_seconds(&self) -> f64 { self.settings.look_ahead_seconds }
            #[func]
            pub(super) fn set_look_ahead_seconds(&mut self, value: f64) { self.change("look_ahead_seconds", value, |settings| settings.look_ahead_seconds = value) }
            #[func]
            pub(super) fn get_occlusion_grace_seconds(&self) -> f64 { self.settings.occlusion_grace_seconds }
            #[func]
            pub(super) fn set_occlusion_grace_seconds(&mut self, value: f64) { self.change("occlusion_grace_seconds", value, |settings| settings.occlusion_grace_seconds = value) }
            #[func]
            pub(super) fn get_occluder_width(&self) -> f64 { self.settings.occluder_width }
            #[func]
            pub(super) fn set_occluder_width(&mut self, value: f64) { self.change("occluder_width", value, |settings| settings.occluder_width = value) }
            #[func]
            pub(super) fn get_glide_speed(&self) -> f64 { self.settings.glide_speed }
            #[func]
            pub(super) fn set_glide_speed(&mut self, value: f64) { self.change("glide_speed", value, |settings| settings.glide_speed = value) }
            #[func]
            pub(super) fn get_max_slide_degrees(&self) -> f64 { self.settings.max_slide_degrees }
            #[func]
            pub(super) fn set_max_slide_degrees(&mut self, value: f64) { self.change("max_slide_degrees", value, |settings| settings.max_slide_degrees = value) }
            #[func]
            pub(super) fn get_max_rise_degrees(&self) -> f64 { self.settings.max_rise_degrees }
            #[func]
            pub(super) fn set_max_rise_degrees(&mut self, value: f64) { self.change("max_rise_degrees", value, |settings| settings.max_rise_degrees = value) }
            #[func]
            pub(super) fn get_turn_seconds(&self) -> f64 { self.settings.turn_seconds }
            #[func]
            pub(super) fn set_turn_seconds(&mut self, value: f64) { self.change("turn_seconds", value, |settings| settings.turn_seconds = value) }
            #[func]
            pub(super) fn get_swap_shoulders(&self) -> bool { self.settings.swap_shoulders }
            #[func]
            pub(super) fn set_swap_shoulders(&mut self, value: bool) { self.change("swap_shoulders", value, |settings| settings.swap_shoulders = value) }
            #[func]
            pub(super) fn get_swap_back_seconds(&self) -> f64 { self.settings.swap_back_seconds }
            #[func]
            pub(super) fn set_swap_back_seconds(&mut self, value: f64) { self.change("swap_back_seconds", value, |settings| settings.swap_back_seconds = value) }
            #[func]
            pub(super) fn get_body_height(&self) -> f64 { self.settings.body_height }
            #[func]
            pub(super) fn set_body_height(&mut self, value: f64) { self.change("body_height", value, |settings| settings.body_height = value) }
            #[func]
            pub(super) fn get_body_radius(&self) -> f64 { self.settings.body_radius }
            #[func]
            pub(super) fn set_body_radius(&mut self, value: f64) { self.change("body_radius", value, |settings| settings.body_radius = value) }
            #[func]
            pub(super) fn get_target_height(&self) -> f64 { self.settings.target_height }
            #[func]
            pub(super) fn set_target_height(&mut self, value: f64) { self.change("target_height", value, |settings| settings.target_height = value) }
            #[func]
            pub(super) fn get_body_fade_distance(&self) -> f64 { self.settings.body_fade_distance }
            #[func]
            pub(super) fn set_body_fade_distance(&mut self, value: f64) { self.change("body_fade_distance", value, |settings| settings.body_fade_distance = value) }
            #[func]
            pub(super) fn get_fade_seconds(&self) -> f64 { self.settings.fade_seconds }
            #[func]
            pub(super) fn set_fade_seconds(&mut self, value: f64) { self.change("fade_seconds", value, |settings| settings.fade_seconds = value) }
            #[func]
            pub(super) fn get_max_turn_rate(&self) -> f64 { self.settings.max_turn_rate }
            #[func]
            pub(super) fn set_max_turn_rate(&mut self, value: f64) { self.change("max_turn_rate", value, |settings| settings.max_turn_rate = value) }
            #[func]
            pub(super) fn get_max_dip_degrees(&self) -> f64 { self.settings.max_dip_degrees }
            #[func]
            pub(super) fn set_max_dip_degrees(&mut self, value: f64) { self.change("max_dip_degrees", value, |settings| settings.max_dip_degrees = value) }
            #[func]
            pub(super) fn get_character_scale(&self) -> f64 { self.settings.character_scale }
            #[func]
            pub(super) fn set_character_scale(&mut self, value: f64) { self.change("character_scale", value, |settings| settings.character_scale = value) }
        }
    };
}
