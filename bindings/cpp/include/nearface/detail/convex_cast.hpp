// A box cast against any convex shape, in double precision. Not part of the public interface.
#ifndef NEARFACE_DETAIL_CONVEX_CAST_HPP
#define NEARFACE_DETAIL_CONVEX_CAST_HPP

#include <nearface.hpp>
#include <nearface/detail/vector.hpp>

#include <cmath>
#include <limits>
#include <optional>

namespace nearface::detail {

// A point, segment, triangle or tetrahedron.
struct Simplex {
    nf_vec3 corners[4] = {};
    int count = 0;

    Simplex without(int dropped) const {
        Simplex rest = *this;
        rest.corners[dropped] = corners[--rest.count];
        return rest;
    }
};

// The nearest point to the origin on the line, plane or space through the corners. `weights` gets
// the signs of its barycentric coordinates, and stays zero where the corners are degenerate.
// Cross products keep its direction accurate when the corners are kilometres away.
inline nf_vec3 project_origin(const nf_vec3 (&p)[4], int count, double (&weights)[4]) {
    constexpr double flat_sine_squared = 1e-22;
    const nf_vec3 edge = p[1] - p[0];
    double scale = dot(edge, edge);
    if (scale == 0) {
        return {};
    }
    if (count == 2) {
        weights[0] = dot(p[1], edge);
        weights[1] = -dot(p[0], edge);
        return cross(edge, cross(p[0], edge)) * (1 / scale);
    }

    const nf_vec3 normal = cross(edge, p[2] - p[0]);
    scale *= dot(p[2] - p[0], p[2] - p[0]);
    if (dot(normal, normal) <= flat_sine_squared * scale) {
        return {};
    }
    if (count == 3) {
        for (int i = 0; i < 3; ++i) {
            weights[i] = dot(normal, cross(p[(i + 1) % 3], p[(i + 2) % 3]));
        }
        return normal * (dot(p[0], normal) / dot(normal, normal));
    }

    const double volume = dot(normal, p[3] - p[0]);
    scale *= dot(p[3] - p[0], p[3] - p[0]);
    if (volume * volume <= flat_sine_squared * scale) {
        return {};
    }
    for (int i = 0; i < 4; ++i) {
        const nf_vec3 &a = p[(i + 1) % 4];
        const nf_vec3 opposite = cross(p[(i + 2) % 4] - a, p[(i + 3) % 4] - a);
        weights[i] = dot(a, opposite) * (i % 2 == 0 ? volume : -volume);
    }
    return {};
}

// The shortest vector from `point` to the simplex, which shrinks to the corners that hold it.
inline nf_vec3 shrink_toward(Simplex &simplex, nf_vec3 point) {
    nf_vec3 relative[4] = {};
    for (int i = 0; i < simplex.count; ++i) {
        relative[i] = simplex.corners[i] - point;
    }
    if (simplex.count == 1) {
        return relative[0];
    }
    double weights[4] = {};
    nf_vec3 nearest = project_origin(relative, simplex.count, weights);
    double least = std::numeric_limits<double>::infinity();
    const Simplex whole = simplex;
    for (int i = 0; i < whole.count; ++i) {
        if (weights[i] > 0) {
            continue;
        }
        Simplex side = whole.without(i);
        const nf_vec3 candidate = shrink_toward(side, point);
        if (dot(candidate, candidate) < least) {
            least = dot(candidate, candidate);
            nearest = candidate;
            simplex = side;
        }
    }
    return nearest;
}

// How far the box travels before it touches the shape, if that is within `length`, which may be 0.
// `farthest(d)` is the shape's farthest point along d, relative to the box's centre.
//
// This is a GJK ray cast. The box only ever advances to a plane that separates it from the shape,
// so rounding and the bound on steps can make the answer early, but not late.
template <class Farthest>
std::optional<double> cast_at_convex(const Box &box, nf_vec3 direction, double length,
                                     Farthest farthest) {
    constexpr int max_steps = 64;
    constexpr double relative_tolerance = 1e-6;
    const nf_vec3 &half = box.half_extents;
    const double tolerance = relative_tolerance * (length + half.x + half.y + half.z);
    const auto farthest_of_sum = [&](nf_vec3 d) {
        return farthest(d) + box.axis_x * std::copysign(half.x, dot(d, box.axis_x)) +
               box.axis_y * std::copysign(half.y, dot(d, box.axis_y)) +
               box.axis_z * std::copysign(half.z, dot(d, box.axis_z));
    };

    double distance = 0;
    Simplex simplex;
    nf_vec3 gap = farthest_of_sum(box.axis_x);
    for (int step = 0; step < max_steps && dot(gap, gap) > tolerance * tolerance; ++step) {
        const nf_vec3 corner = farthest_of_sum(-gap);
        const double clearance = dot(gap, corner - direction * distance);
        if (clearance > 0) {
            const double approach = dot(gap, direction);
            if (clearance > approach * (length - distance)) {
                return std::nullopt;
            }
            distance += clearance / approach;
        }
        simplex.corners[simplex.count++] = corner;
        // Four corners remain only around the point, and the zero gap then ends the loop.
        gap = shrink_toward(simplex, direction * distance);
    }
    return distance;
}

} // namespace nearface::detail

#endif
