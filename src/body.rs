//! How much to fade the character.

use glam::DVec3;

use crate::boom::Boom;
use crate::settings::Settings;

/// The share of the minimum distance at which the character is gone, if the face has not reached it by then.
const GONE_AT: f64 = 0.75;

/// The fade for a camera that is `distance` along the boom, with its eye and the middle of its face at these places.
pub(crate) fn fade(settings: &Settings, asked: &Boom, distance: f64, eye: DVec3, face: DVec3) -> f64 {
    along_boom(settings, asked, distance).max(beside_body(settings, asked, eye)).max(beside_body(settings, asked, face))
}

fn along_boom(settings: &Settings, asked: &Boom, distance: f64) -> f64 {
    let minimum = settings.min_distance;
    let gone = asked.lens.near.min(minimum * GONE_AT).max(0.0);
    if distance < minimum { ((minimum - distance) / (minimum - gone)).min(1.0) } else { 0.0 }
}

/// The body is a capsule that stands under the target.
fn beside_body(settings: &Settings, asked: &Boom, place: DVec3) -> f64 {
    if settings.body_height <= 0.0 {
        return 0.0;
    }
    let from_feet = place - asked.target + asked.vertical * settings.target_height;
    let cap = settings.body_radius.min(settings.body_height / 2.0);
    let height = from_feet.dot(asked.vertical).max(cap).min(settings.body_height - cap);
    let gap = from_feet.distance(asked.vertical * height) - settings.body_radius;
    (1.0 - gap / settings.body_fade_distance.max(settings.precision)).clamp(0.0, 1.0)
}
