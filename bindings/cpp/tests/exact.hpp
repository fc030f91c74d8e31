// The right answers, from separating axes over every triangle. Shares nothing with the adapters.
#pragma once

#include "scene.hpp"

#include <nearface/detail/vector.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace exact {

using nearface::Box;
using nearface::detail::cross;
using nearface::detail::dot;
using nearface::detail::operator+;
using nearface::detail::operator-;
using nearface::detail::operator*;
using scenes::Quat;
using scenes::Vec3;
using Triangle = std::array<Vec3, 3>;

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double pi = 3.14159265358979323846;

inline double length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline Vec3 unit(Vec3 v) {
    return v * (1 / length(v));
}

inline Vec3 rotate(const Quat &q, Vec3 v) {
    const Vec3 axis{q.x, q.y, q.z};
    return v + cross(axis, cross(axis, v) + v * q.w) * 2;
}

inline Box box_at(Vec3 center, Vec3 half_extents, const Quat &q = {0, 0, 0, 1}) {
    return {center, half_extents, rotate(q, {1, 0, 0}), rotate(q, {0, 1, 0}), rotate(q, {0, 0, 1}),
            q};
}

/// A negative margin shrinks it, down to a speck.
inline Box grown(Box box, double margin) {
    for (double *half : {&box.half_extents.x, &box.half_extents.y, &box.half_extents.z}) {
        *half = std::max(*half + margin, 1e-9);
    }
    return box;
}

/// How far the box travels along a unit direction before it touches the triangle.
inline double cast(const Box &box, Vec3 direction, const Triangle &triangle) {
    double enter = 0, leave = never;
    const auto clip = [&](Vec3 axis) {
        const double reach = box.half_extents.x * std::abs(dot(axis, box.axis_x)) +
                             box.half_extents.y * std::abs(dot(axis, box.axis_y)) +
                             box.half_extents.z * std::abs(dot(axis, box.axis_z));
        const auto [low, high] =
            std::minmax({dot(axis, triangle[0] - box.center), dot(axis, triangle[1] - box.center),
                         dot(axis, triangle[2] - box.center)});
        const double speed = dot(axis, direction);
        if (speed != 0) {
            const auto [from, to] = std::minmax({(low - reach) / speed, (high + reach) / speed});
            enter = std::max(enter, from);
            leave = std::min(leave, to);
        } else if (low > reach || high < -reach) {
            enter = never;
            leave = 0;
        }
    };
    clip(cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
    for (const Vec3 &axis : {box.axis_x, box.axis_y, box.axis_z}) {
        clip(axis);
        for (std::size_t i = 0; i < 3 && enter <= leave; ++i) {
            clip(cross(axis, triangle[(i + 1) % 3] - triangle[i]));
        }
    }
    return enter <= leave ? enter : never;
}

inline double cast(const Box &box, Vec3 direction, const std::vector<Triangle> &triangles) {
    double nearest = never;
    for (const Triangle &triangle : triangles) {
        nearest = std::min(nearest, cast(box, direction, triangle));
    }
    return nearest;
}

inline bool overlaps(const Box &box, const std::vector<Triangle> &triangles) {
    return cast(box, box.axis_x, triangles) == 0;
}

/// Joins `columns` vertices a row into a sheet.
inline scenes::Mesh sheet(std::vector<Vec3> vertices, std::uint32_t columns) {
    scenes::Mesh mesh{std::move(vertices), {}};
    for (std::uint32_t i = 0; i + columns < mesh.vertices.size(); ++i) {
        if (i % columns != columns - 1) {
            mesh.indices.insert(mesh.indices.end(),
                                {i, i + columns, i + 1, i + 1, i + columns, i + columns + 1});
        }
    }
    return mesh;
}

inline scenes::Mesh surface(const scenes::Mesh &mesh) {
    return mesh;
}
inline scenes::Mesh surface(const scenes::Hull &hull) {
    return hull.surface;
}

inline scenes::Mesh surface(const scenes::Cuboid &cuboid) {
    const Vec3 &h = cuboid.half_extents;
    scenes::Mesh mesh{{}, {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                           2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6}};
    for (int i = 0; i < 8; ++i) {
        mesh.vertices.push_back({i & 1 ? h.x : -h.x, i & 2 ? h.y : -h.y, i & 4 ? h.z : -h.z});
    }
    return mesh;
}

/// The flat faces lie inside the capsule, by at most this share of its radius.
constexpr double capsule_shortfall = 0.02;

inline scenes::Mesh surface(const scenes::Capsule &capsule) {
    constexpr int quarter = 6;
    constexpr double step = pi / 2 / quarter;
    std::vector<Vec3> vertices;
    for (int ring = 0; ring <= 2 * quarter + 1; ++ring) {
        const bool top = ring <= quarter;
        const double tilt = step * (top ? ring : ring - 1);
        const Vec3 center{0, top ? capsule.half_height : -capsule.half_height, 0};
        for (int i = 0; i <= 4 * quarter; ++i) {
            const Vec3 out{std::sin(tilt) * std::cos(step * i), std::cos(tilt),
                           std::sin(tilt) * std::sin(step * i)};
            vertices.push_back(center + out * capsule.radius);
        }
    }
    return sheet(vertices, 4 * quarter + 1);
}

inline scenes::Mesh surface(const scenes::HeightField &field) {
    std::vector<Vec3> vertices;
    for (int z = 0; z < field.side; ++z) {
        for (int x = 0; x < field.side; ++x) {
            vertices.push_back(
                {x * field.spacing, field.heights[vertices.size()], z * field.spacing});
        }
    }
    return sheet(vertices, std::uint32_t(field.side));
}

inline std::vector<Triangle> triangles_of(const scenes::Collider &collider) {
    const scenes::Mesh mesh =
        std::visit([](const auto &shape) { return surface(shape); }, collider.shape);
    std::vector<Triangle> triangles(mesh.indices.size() / 3);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        triangles[i / 3][i % 3] =
            collider.position + rotate(collider.rotation, mesh.vertices[mesh.indices[i]]);
    }
    return triangles;
}

} // namespace exact
