//! When a moving box first touches a convex shape, under any transform.
//!
//! This is van den Bergen's ray cast with GJK. The box only ever advances to a plane that is proven to
//! separate it from the shape, so an answer can be early but never late.

use glam::{DAffine3, DVec3};
use nearface::BoxCast;

use super::bounds::Bounds;

/// A gap this small, in metres, counts as contact.
const CONTACT: f64 = 1e-6;
/// Flat shapes take a few steps, and curved ones a few dozen at worst.
const MOST_STEPS: usize = 100;

/// Round shapes stand along Y, as Godot's do.
pub enum Convex {
    Box {
        half: DVec3,
    },
    /// A sphere has a spine of no length.
    Capsule {
        half_spine: f64,
        radius: f64,
    },
    Cylinder {
        half_height: f64,
        radius: f64,
    },
    /// At least one point.
    Hull(Vec<DVec3>),
}

impl Convex {
    pub fn bounds(&self) -> Bounds {
        Bounds::of_points(DVec3::AXES.into_iter().flat_map(|axis| [self.farthest(axis), self.farthest(-axis)]))
    }

    fn farthest(&self, toward: DVec3) -> DVec3 {
        let end = |half: f64| DVec3::Y * half.copysign(toward.y);
        match *self {
            Self::Box { half } => half.copysign(toward),
            Self::Capsule { half_spine, radius } => end(half_spine) + toward.normalize_or_zero() * radius,
            Self::Cylinder { half_height, radius } => {
                end(half_height) + toward.with_y(0.0).normalize_or_zero() * radius
            }
            Self::Hull(ref points) => points
                .iter()
                .fold(points[0], |best, &point| if (point - best).dot(toward) > 0.0 { point } else { best }),
        }
    }

    pub fn first_contact(&self, pose: &DAffine3, cast: &BoxCast) -> Option<f64> {
        let offset = pose.translation - cast.shape.center;
        // The places where the box's middle would put it in contact are a convex set too.
        let farthest_contact = |toward: DVec3| {
            let on_shape = pose.matrix3 * self.farthest(pose.matrix3.transpose() * toward);
            offset + on_shape + corner_toward(cast, toward)
        };
        let mut travelled = 0.0;
        let mut simplex = Simplex::default();
        let mut gap = -farthest_contact(-offset);
        for _ in 0..MOST_STEPS {
            if gap.length_squared() <= CONTACT * CONTACT {
                break;
            }
            let point = farthest_contact(gap);
            let clearance = gap.dot(cast.direction * travelled - point);
            if clearance > 0.0 {
                let closing_speed = -gap.dot(cast.direction);
                if clearance > closing_speed * (cast.length - travelled) {
                    return None;
                }
                travelled += clearance / closing_speed;
            }
            gap = simplex.add(point, cast.direction * travelled);
        }
        Some(travelled.min(cast.length))
    }
}

/// When a moving box first touches all that lies behind a plane.
pub fn first_contact_with_plane(normal: DVec3, offset: f64, cast: &BoxCast) -> Option<f64> {
    let clearance = normal.dot(cast.shape.center + corner_toward(cast, -normal)) - offset;
    if clearance <= 0.0 {
        return Some(0.0);
    }
    let closing_speed = -normal.dot(cast.direction);
    (clearance <= closing_speed * cast.length).then(|| (clearance / closing_speed).min(cast.length))
}

fn corner_toward(cast: &BoxCast, toward: DVec3) -> DVec3 {
    let (axes, half) = (cast.shape.axes, cast.shape.half_extents);
    (0..3).map(|index| axes[index] * half[index].copysign(axes[index].dot(toward))).sum()
}

#[derive(Default)]
struct Simplex {
    points: [DVec3; 4],
    count: usize,
}

impl Simplex {
    /// Keeps the corner, edge or face that is nearest to `place`, and returns the way from it to `place`.
    fn add(&mut self, point: DVec3, place: DVec3) -> DVec3 {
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
