//! What must be true of every result.

use nearface::ffi::*;
use nearface::{DVec3, Lens, Request};

use crate::judge::{Face, Triangle};

pub fn is_well_formed(result: &nf_result) -> bool {
    let [eye, shoulder, forward, up] = [result.eye, result.shoulder, result.forward, result.up].map(DVec3::from);
    let finite = eye.is_finite() && shoulder.is_finite() && (result.near_distance + result.distance).is_finite();
    let in_range =
        result.distance >= 0.0 && is_share(result.fade) && result.verdict <= NF_APPROXIMATE && result.swapped <= 1;
    let is_a_view = forward.is_normalized() && up.is_normalized() && forward.dot(up).abs() < 1e-6;
    let has_aim = DVec3::from(result.aim_origin).is_finite();
    finite && in_range && is_a_view && has_aim && is_share(result.passing.fade) && lists_each_occluder_once(result)
}

fn is_share(fade: f64) -> bool {
    (0.0..=1.0).contains(&fade)
}

fn lists_each_occluder_once(result: &nf_result) -> bool {
    let Some((listed, rest)) = result.occluders.split_at_checked(result.occluder_count as usize) else { return false };
    let is_unique = |one: &nf_occluder| listed.iter().filter(|other| other.collider == one.collider).count() == 1;
    listed.iter().all(|one| is_share(one.fade) && is_unique(one))
        && rest.iter().all(|one| *one == nf_occluder::default())
}

pub fn turns_only_when_it_says_so(request: &nf_request, result: &nf_result) -> bool {
    let wanted = DVec3::from(request.forward).normalize();
    result.notes & NF_NOTE_TURNED != 0 || wanted.abs_diff_eq(result.forward.into(), 1e-6)
}

/// Whether a triangle cuts the face that would be drawn, more deeply than rounding explains.
pub fn is_cut(request: &nf_request, result: &nf_result, triangles: &[Triangle]) -> bool {
    let nf_lens { left, right, bottom, top, near_distance: near, orthographic, .. } = request.lens;
    let lens = Lens { left, right, bottom, top, near, orthographic: orthographic == 1 };
    let [target, wanted_eye, eye, forward, up] =
        [request.target, request.eye, result.eye, result.forward, result.up].map(DVec3::from);
    let mut drawn = Request::new(target, eye, forward, up, lens);
    drawn.left_handed = request.left_handed == 1;
    let face = Face::new(&drawn, eye, result.near_distance);

    let points =
        [target, wanted_eye, eye, request.shoulder.into(), request.shake.into(), face.middle, face.right, face.up];
    let scale = points.iter().chain(triangles.as_flattened()).map(|point| point.length()).fold(1.0, f64::max);
    let rounding = 1e-8 * scale;
    if face.right.length().min(face.up.length()) < 2.0 * rounding {
        return false;
    }
    let shrunk = |half: DVec3| half - half.normalize() * rounding;
    [-rounding, rounding].iter().all(|&depth| {
        Face { middle: face.middle + forward * depth, right: shrunk(face.right), up: shrunk(face.up) }
            .is_cut_by(triangles)
    })
}
