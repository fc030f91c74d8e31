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
