//! An orthographic face is as large as the view, so it cannot start at the target, and zoom does not show.

use super::face;
use super::span::Span;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::placement::Notes;
use crate::probe::Probe;
use crate::settings::Settings;
use crate::sweep::{Detail, Stuck};

/// A smaller face fits beside a character, and is swept like any other.
const LARGEST_SWEPT_METRES: f64 = 1.0;
/// A face that is cut at the wanted eye is tried at these shares of the boom.
const OTHER_PLACES: [f64; 8] = [0.875, 1.125, 0.75, 1.25, 0.5, 1.5, 0.25, 2.0];

pub(crate) fn is_too_large_to_sweep(boom: &Boom, settings: &Settings) -> bool {
    boom.lens.orthographic && boom.lens.top - boom.lens.bottom > settings.metres(LARGEST_SWEPT_METRES)
}

/// The free place nearest the wanted eye, whatever stands between it and the target.
pub(super) fn find_span(probe: &mut Probe, boom: &Boom) -> Result<Span, Stuck> {
    let mut span = match probe.overlap_box(&boom.face(boom.wanted))? {
        None => Span::clear(boom, boom.wanted, boom.wanted),
        Some(blocker) => match other_place(probe, boom)? {
            Some(distance) => Span { blocker: Some(blocker), ..Span::clear(boom, distance, distance) },
            None => Span::stuck_at(boom, boom.wanted, Stuck::Touching(blocker)),
        },
    };
    let at_face = boom.eye(span.farthest - boom.lens.near);
    if let Some(line) = Ray::between(boom.target, at_face, 2.0 * boom.skin) {
        // It starts a skin away, since the target may lie on the ground.
        let line = Ray { origin: line.at(boom.skin), length: line.length - boom.skin, ..line };
        span.occluder = probe.optionally(probe.left(), |probe| probe.obstacle_to_sight(&line)).unwrap_or(None);
    }
    Ok(span)
}

fn other_place(probe: &mut Probe, boom: &Boom) -> Result<Option<f64>, Stuck> {
    for distance in OTHER_PLACES.map(|share| share * boom.wanted) {
        if probe.overlap_box(&boom.face(distance))?.is_none() {
            let closer = face::outward(probe, boom, distance, Detail::FULL).ok();
            return Ok(Some(closer.filter(|_| distance < boom.wanted).map_or(distance, |span| span.farthest)));
        }
    }
    probe.notes |= Notes::TIGHT_START;
    Ok(None)
}
