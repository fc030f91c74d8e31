//! What must hold on every frame of every play, judged by geometry that the camera does not share.

use nearface::{DVec3, Notes, Placement, Request, Settings, Verdict};

use super::film::{Film, Frame};
use super::play::Play;
use crate::support::judge::{Face, stands_between};
use crate::support::scene::Scene;

/// The longest that the target may be out of sight.
const GRACE_SECONDS: f64 = 0.4;
const MOST_QUERIES: u32 = 64;
/// Left off both ends of a line of sight, so that a point on a surface sees away from it.
const SIGHT_MARGIN: f64 = 0.001;
const ROUNDING: f64 = 1e-6;

/// The near face as it is drawn: at the placement's eye, and turned its way.
pub fn drawn_face(request: &Request, placement: &Placement) -> Face {
    let mut turned = *request;
    (turned.forward, turned.up) = (placement.forward, placement.up);
    Face::new(&turned, placement.eye, placement.near)
}

pub fn is_cut(face: &Face, scene: &Scene) -> bool {
    face.is_cut_by(&scene.triangles) || scene.colliders.iter().any(|solid| solid.holds(face.middle))
}

pub fn is_blocked(from: DVec3, to: DVec3, scene: &Scene) -> bool {
    let margin = (to - from).normalize_or_zero() * SIGHT_MARGIN;
    from.distance(to) > 2.0 * SIGHT_MARGIN && stands_between(from + margin, to - margin, &scene.triangles)
}

/// A camera may see round a corner that the head does not: from either shoulder, or from the end of its shake.
fn is_cut_off(frame: &Frame, face: DVec3, scene: &Scene) -> bool {
    let Request { target, shoulder, shake, .. } = frame.request;
    let shoulders = (-20..=20).map(|share| target + shoulder * f64::from(share) / 20.0);
    let mut pivots = shoulders.flat_map(|pivot| [pivot, pivot + shake]);
    frame.is_hidden && pivots.all(|pivot| is_blocked(pivot, face, scene) || is_blocked(target, pivot, scene))
}

/// The rules of slide and rise, which a camera that does neither keeps too.
fn broken_turn_rules(frame: &Frame, settings: &Settings, play: &Play) -> [(bool, &'static str); 6] {
    let (has_limits, is_bent) =
        (play.retune.is_none(), play.sinks || play.cues[0].request.surface_normal != DVec3::ZERO);
    let (Frame { request, placement, .. }, Placement { forward, up, notes, .. }) = (frame, frame.placement);
    let is_square = forward.is_normalized() && up.is_normalized() && forward.dot(up).abs() < ROUNDING;
    let wanted_arm = request.eye - request.target - request.shoulder;
    let is_plainly_aimed = wanted_arm.normalize().abs_diff_eq(-request.forward.normalize(), ROUNDING)
        && request.shake == DVec3::ZERO
        && !notes.contains(Notes::STEPPED_ASIDE)
        && !notes.contains(Notes::START_MOVED)
        && !is_bent;
    let off_centre = (placement.eye - request.target - placement.shoulder).reject_from(forward).length();
    [
        (!is_square, "forward and up are not unit and square"),
        (forward.cross(up).dot(request.up).abs() > ROUNDING || up.dot(request.up) < 0.0, "the view rolls"),
        (frame.degrees_turned() > 1e-4 && !notes.contains(Notes::TURNED), "the view turned without the note"),
        (has_limits && frame.slide.abs() > settings.max_slide_degrees + 1e-4, "the slide is past its limit"),
        (
            has_limits && !(-1e-4 - settings.max_dip_degrees..settings.max_rise_degrees + 1e-4).contains(&frame.rise),
            "the rise is outside its limits",
        ),
        (is_plainly_aimed && off_centre > 0.001, "the character lost its place on screen"),
    ]
}

/// Each broken rule, with the time of each frame that breaks it.
pub(super) fn faults(film: &Film) -> Vec<(&'static str, f64)> {
    let (mut faults, mut cut_off_seconds, mut last_face) = (Vec::new(), 0.0, None);
    for (frame, cue) in film.frames.iter().zip(&film.play.cues) {
        let (Frame { request, placement, .. }, scene) = (frame, &*cue.solids);
        let face = drawn_face(request, placement);
        let (is_cut, is_clear) = (is_cut(&face, scene), placement.verdict == Verdict::Clear);
        // An orthographic camera stays out, and reports what hides the target.
        let is_cut_off = !request.lens.orthographic && !film.play.sinks && is_cut_off(frame, face.middle, scene);
        cut_off_seconds = if is_cut_off { cut_off_seconds + frame.dt } else { 0.0 };
        let went_through = is_cut_off && last_face.is_none_or(|last| is_blocked(last, face.middle, scene));
        last_face = Some(face.middle);
        let rules = [
            (is_cut && is_clear, "LEAK: a clear face is cut"),
            (is_cut && !is_clear, "LEAK: no clear place was found, and the face is cut"),
            (went_through, "LEAK: the face went through something"),
            (cut_off_seconds > GRACE_SECONDS + ROUNDING, "LEAK: the target is out of sight for too long"),
            (!(ROUNDING..request.lens.near + ROUNDING).contains(&placement.near), "the near distance is out of range"),
            (!(0.0..=1.0).contains(&placement.fade), "the fade is out of range"),
            (placement.queries > MOST_QUERIES, "too many queries"),
        ];
        let broken = rules.into_iter().chain(broken_turn_rules(frame, &film.settings, film.play)).filter(|rule| rule.0);
        faults.extend(broken.map(|(_, fault)| (fault, frame.time)));
    }
    faults
}
