//! A sphere cast against triangles, for hosts that have nothing else.

use nearface::{DVec3, SphereCast};

/// The distance to first contact, 0 if they start in contact. It shares no code with the library.
pub fn nearest(cast: &SphereCast, triangles: &[[DVec3; 3]]) -> Option<f64> {
    triangles.iter().filter_map(|triangle| first_contact(cast, triangle)).reduce(f64::min)
}

fn first_contact(cast: &SphereCast, triangle: &[DVec3; 3]) -> Option<f64> {
    let (way, radius) = (cast.path.direction, cast.radius);
    let [a, b, c] = triangle.map(|corner| corner - cast.path.origin);
    let (edges, normal) = ([(a, b), (b, c), (c, a)], (b - a).cross(c - a));
    // When the middle comes within the radius of a point. With a direction taken out of both, a line or a plane.
    let meets = |offset: DVec3, way: DVec3| {
        let (excess, closing) = (offset.length_squared() - radius * radius, offset.dot(way));
        let root = (radius * radius * way.length_squared() - offset.cross(way).length_squared()).sqrt();
        if excess <= 0.0 { Some(0.0) } else { (closing > 0.0 && root >= 0.0).then(|| excess / (closing + root)) }
    };
    let on_edges = edges.map(|(from, to)| {
        let along = to - from;
        let is_between = |at: &f64| (0.0..=along.length_squared()).contains(&(way * *at - from).dot(along));
        meets(from.reject_from(along), way.reject_from(along)).filter(is_between)
    });
    let is_within = |at: &f64| edges.iter().all(|&(from, to)| (to - from).cross(way * *at - from).dot(normal) >= 0.0);
    let on_face = meets(a.project_onto(normal), way.project_onto(normal)).filter(is_within);
    let contacts = [a, b, c].map(|corner| meets(corner, way)).into_iter().chain(on_edges).chain([on_face]);
    contacts.flatten().reduce(f64::min).filter(|distance| *distance <= cast.path.length)
}
