#pragma once

#include "exact.hpp"

/// Of a ray, a box cast and an overlap that all reach from the origin to z = 4, how many hit.
template <class Adapter>
int queries_that_hit(const Adapter &adapter) {
    const nearface::Answer answers[] = {
        adapter.cast_ray({{0, 0, 0}, {0, 0, 1}, 4}),
        adapter.cast_box({exact::box_at({}, {0.3, 0.2, 0.01}), {0, 0, 1}, 4}),
        adapter.overlap_box(exact::box_at({0, 0, 2}, {0.3, 0.2, 2})),
    };
    int hits = 0;
    for (const nearface::Answer &answer : answers) {
        hits += answer.kind == NF_HIT;
    }
    return hits;
}

/// An engine's queries as a newcomer writes them, tried on the conformance check's colliders.
template <class MakePhysics>
nearface::Conformance check_naive(MakePhysics make_physics) {
    const auto scene = scenes::make_scene();
    for (const nearface::Box &box : nearface::conformance_boxes()) {
        scene->add({scenes::Cuboid{box.half_extents}, box.center});
    }
    const auto corners = nearface::conformance_triangle();
    scene->add({scenes::Mesh{{corners.begin(), corners.end()}, {0, 1, 2}}});
    return nearface::conformance_check_with_triangle(make_physics(*scene));
}
