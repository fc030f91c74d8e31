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
using scenes::pi;
using scenes::Quat;
using scenes::Vec3;
using Triangle = std::array<Vec3, 3>;

constexpr double never = std::numeric_limits<double>::infinity();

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

/// A negative margin shrinks it, down to a point.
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

/// Whether the triangles cut a flat face by more than `depth`: they reach that far inside its
/// edges, and that far through it into the view.
inline bool cuts(Box face, const std::vector<Triangle> &triangles, double depth) {
    face = grown(face, -depth);
    const auto touches_at = [&](double offset) {
        Box moved = face;
        moved.center = face.center + face.axis_z * offset;
        return overlaps(moved, triangles);
    };
    return touches_at(-depth) && touches_at(0);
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

/// The flat sides lie inside the cylinder, by at most this share of its radius.
constexpr double cylinder_shortfall = 0.001;

inline scenes::Mesh surface(const scenes::Cylinder &cylinder) {
    constexpr std::uint32_t columns = scenes::Cylinder::sides + 1;
    scenes::Mesh mesh = sheet(cylinder.rim_points(), columns);
    for (std::uint32_t i = 1; i + 2 < columns; ++i) {
        mesh.indices.insert(mesh.indices.end(),
                            {0, i + 1, i, columns, columns + i, columns + i + 1});
    }
    return mesh;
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

/// The surface of one shape, in the world.
struct Piece {
    std::vector<Triangle> triangles;
    bool solid;

    /// Solids are convex, so from inside every way out crosses the surface.
    bool holds(Vec3 point) const {
        const Box dot = grown(box_at(point, {}), 0);
        const Vec3 way = unit({0.3, 0.8, 0.5});
        return solid && cast(dot, way, triangles) < never && cast(dot, -way, triangles) < never;
    }
};

inline std::vector<Piece> pieces_of(const scenes::Collider &collider) {
    std::vector<Piece> pieces;
    std::visit(
        [&](const auto &shape) {
            using Kind = std::decay_t<decltype(shape)>;
            if constexpr (std::is_same_v<Kind, scenes::Compound>) {
                for (const scenes::Collider &part : shape.parts) {
                    const std::vector<Piece> inner = pieces_of(part);
                    pieces.insert(pieces.end(), inner.begin(), inner.end());
                }
            } else {
                const scenes::Mesh mesh = surface(shape);
                Piece piece{std::vector<Triangle>(mesh.indices.size() / 3),
                            !std::is_same_v<Kind, scenes::Mesh> &&
                                !std::is_same_v<Kind, scenes::HeightField>};
                for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
                    const Vec3 &v = mesh.vertices[mesh.indices[i]];
                    piece.triangles[i / 3][i % 3] = {v.x * mesh.scale.x, v.y * mesh.scale.y,
                                                     v.z * mesh.scale.z};
                }
                pieces.push_back(piece);
            }
        },
        collider.shape);
    for (Piece &piece : pieces) {
        for (Triangle &triangle : piece.triangles) {
            for (Vec3 &corner : triangle) {
                corner = collider.position + rotate(collider.rotation, corner);
            }
        }
    }
    return pieces;
}

inline std::vector<Triangle> triangles_of(const scenes::Collider &collider) {
    std::vector<Triangle> triangles;
    for (const Piece &piece : pieces_of(collider)) {
        triangles.insert(triangles.end(), piece.triangles.begin(), piece.triangles.end());
    }
    return triangles;
}

} // namespace exact
