//! The part of GJK that finds the nearest point of up to four corners.

use glam::DVec3;

#[derive(Default)]
pub(super) struct Simplex {
    points: [DVec3; 4],
    count: usize,
}

impl Simplex {
    /// Keeps the corner, edge or face that is nearest to `place`, and returns the way from it to `place`.
    pub fn add(&mut self, point: DVec3, place: DVec3) -> DVec3 {
        self.points[self.count] = point;
        let all = self.points;
        let relative = all.map(|point| place - point);
        // A whole tetrahedron is never kept: it holds `place`, and the search is over.
        if self.count == 3 && holds_origin(relative) {
            return DVec3::ZERO;
        }
        let (mut nearest, mut kept) = (DVec3::INFINITY, 0);
        for subset in (1..2_usize << self.count).filter(|subset| subset.count_ones() < 4) {
            let mut members = (0..4).filter(|index| subset >> index & 1 == 1).map(|index| relative[index]);
            let candidate = match (members.next(), members.next(), members.next()) {
                (Some(a), Some(b), Some(c)) => nearest_within_triangle(a, b, c),
                (Some(a), Some(b), None) => nearest_within_edge(a, b),
                (corner, ..) => corner,
            };
            if let Some(candidate) = candidate
                && candidate.length_squared() < nearest.length_squared()
            {
                (nearest, kept) = (candidate, subset);
            }
        }
        self.count = 0;
        for index in (0..4).filter(|index| kept >> index & 1 == 1) {
            self.points[self.count] = all[index];
            self.count += 1;
        }
        nearest
    }
}

// These use cross products, whose direction stays true however near the origin is to a long edge or a wide face.

fn nearest_within_edge(a: DVec3, b: DVec3) -> Option<DVec3> {
    let edge = b - a;
    (a.dot(edge) < 0.0 && b.dot(edge) > 0.0).then(|| edge.cross(a.cross(edge)) / edge.length_squared())
}

fn nearest_within_triangle(a: DVec3, b: DVec3, c: DVec3) -> Option<DVec3> {
    let normal = (b - a).cross(c - a);
    let within = [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| from.cross(to - from).dot(normal) > 0.0);
    within.then(|| normal * (normal.dot(a) / normal.length_squared()))
}

fn holds_origin([a, b, c, d]: [DVec3; 4]) -> bool {
    [(a, b, c, d), (b, c, d, a), (c, d, a, b), (d, a, b, c)].iter().all(|&(p, q, r, opposite)| {
        let normal = (q - p).cross(r - p);
        let height = normal.dot(opposite - p);
        // A flat one has no inside, whatever rounding says.
        height * height > normal.length_squared() * 1e-20 && height * normal.dot(p) <= 0.0
    })
}
