//! Checks placements by clipping every triangle. It shares no logic with the solver.

use glam::{DMat3, DVec3};
use nearface::Request;

pub type Triangle = [DVec3; 3];

/// A near face: its middle, and the vectors from there to its right and top edges.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub middle: DVec3,
    pub right: DVec3,
    pub up: DVec3,
}

impl Face {
    /// The face of the request's camera, moved to `eye` and drawn with `near`.
    pub fn new(request: &Request, eye: DVec3, near: f64) -> Self {
        let (lens, forward) = (&request.lens, request.forward.normalize());
        let across = forward.cross(request.up).normalize();
        let scale = if lens.orthographic { 1.0 } else { near / lens.near };
        let right = if request.left_handed { -across } else { across } * (scale / 2.0);
        let up = across.cross(forward) * (scale / 2.0);
        Self {
            middle: eye + forward * near + right * (lens.right + lens.left) + up * (lens.top + lens.bottom),
            right: right * (lens.right - lens.left),
            up: up * (lens.top - lens.bottom),
        }
    }

    pub fn is_cut_by(&self, triangles: &[Triangle]) -> bool {
        self.meets_on_the_way(self.right.cross(self.up).normalize() * 1e-9, triangles)
    }

    /// Whether the face touches anything as it moves by `step`, which must leave its plane.
    pub fn meets_on_the_way(&self, step: DVec3, triangles: &[Triangle]) -> bool {
        let to_cube = DMat3::from_cols(self.right, self.up, step / 2.0).inverse();
        let origin = self.middle + step / 2.0;
        triangles.iter().any(|triangle| enters_unit_cube(triangle.map(|corner| to_cube * (corner - origin))))
    }
}

fn enters_unit_cube([a, b, c]: Triangle) -> bool {
    if a.min(b).min(c).max_element() > 1.0 || a.max(b).max(c).min_element() < -1.0 {
        return false;
    }
    let mut polygon = vec![a, b, c];
    for side in DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let mut kept = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (before, after) = (from.dot(side) - 1.0, to.dot(side) - 1.0);
            if before <= 0.0 {
                kept.push(from);
            }
            if (before <= 0.0) != (after <= 0.0) {
                kept.push(from.lerp(to, before / (before - after)));
            }
        }
        polygon = kept;
    }
    !polygon.is_empty()
}

/// Whether any triangle stands between two points.
pub fn stands_between(from: DVec3, to: DVec3, triangles: &[Triangle]) -> bool {
    triangles.iter().any(|triangle| {
        let [a, b, c] = triangle.map(|corner| corner - from);
        let (line, normal) = (to - from, (b - a).cross(c - a));
        let turns = DVec3::new(a.cross(b).dot(line), b.cross(c).dot(line), c.cross(a).dot(line));
        let pierces = turns.min_element() >= 0.0 || turns.max_element() <= 0.0;
        pierces && normal.dot(a) * normal.dot(a - line) < 0.0
    })
}
