// One collider of each kind, and seeded random places to look at it from.
#pragma once

#include "exact.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <random>
#include <string>

namespace specimens {

using namespace exact;

/// 10 km out, and exact in single precision.
constexpr Vec3 far_away{8192, 1024, -5632};

/// How many random queries or shots each specimen gets.
inline int sample_count() {
    const char *chosen = std::getenv("NEARFACE_QUERIES");
    return chosen ? std::stoi(chosen) : 400;
}

struct Specimen {
    std::string name;
    /// Passes within a metre or two of the origin.
    scenes::Collider collider;
    /// How far the engine's collider may stand outside its triangles, and inside them.
    double bulge = 0;
    double dent = 0;
};

inline scenes::HeightField hills() {
    // A sum of one profile for each axis keeps every cell flat.
    const float profile[] = {0, 0.5f, 0.25f, 1, 0, 0.75f, 0.5f, 0};
    scenes::HeightField field{8, 1.5, {}};
    for (int i = 0; i < 64; ++i) {
        field.heights.push_back(profile[i % 8] + profile[7 - i / 8] / 2);
    }
    return field;
}

inline std::vector<Specimen> all() {
    using namespace scenes;
    const Quat tilted{0.1, 0.7, -0.5, 0.5};
    const Hull spike{{{{1.5, 0, 0}, {-1, 0, 1}, {-1, 0, -1}, {0, 2, 0}, {0, -1, 0}},
                      {0, 3, 1, 1, 3, 2, 2, 3, 0, 0, 1, 4, 1, 2, 4, 2, 0, 4}}};
    const Mesh plain = sheet({{-500, 0, -500}, {500, 0, -500}, {-500, 0, 500}, {500, 0, 500}}, 2);
    const Capsule barrel{0.5, 1};
    const Capsule pole{0.05, 2};
    const Capsule ball{0.8, 0};
    const Cylinder drum{0.7, 0.9};
    // PhysX's cooking drops rim points that stand only this far out from their neighbours.
    const double dropped_point = drum.radius * (1 - std::cos(2 * pi / Cylinder::sides));
    Hull stretched_spike = spike;
    stretched_spike.surface.scale = {0.5, 1, 1.5};
    Mesh mirrored_hills = surface(hills());
    mirrored_hills.scale = {-1, 1.5, 0.75};
    const Compound cart{{{Cuboid{{1, 0.1, 0.6}}, {0, 0.4, 0}},
                         {Compound{{{Cuboid{{0.3, 0.3, 0.3}}, {0, 0, 0.5}},
                                    {Cuboid{{0.06, 0.06, 1}}, {0.6, 0, 0}, tilted}}},
                          {0.5, -0.5, 0},
                          tilted},
                         {Cuboid{{0.2, 0.9, 0.2}}, {-1, 0, -0.5}}}};
    const Compound yard{{{surface(hills()), {-5.25, -2, -5.25}}, {spike, {0, 0.5, 0}, tilted}}};
    // Jolt stores heights in 8 bits of each block's range.
    constexpr double height_step = 0.003;
    return {
        {"box", {Cuboid{{1, 0.5, 1.5}}, {}, tilted}},
        {"thin wall", {Cuboid{{4, 3, 0.05}}}},
        {"kilometre box", {Cuboid{{500, 1, 500}}, {100, -1, -50}}},
        {"convex", {spike, {}, tilted}, hull_margin},
        {"scaled convex", {stretched_spike, {}, tilted}, hull_margin},
        {"sphere", {ball}, ball.radius * capsule_shortfall},
        {"cylinder", {drum, {}, tilted}, drum.radius * cylinder_shortfall, dropped_point},
        {"nested compound", {cart, {}, tilted}},
        {"compound with a mesh", {yard}, hull_margin},
        {"capsule", {barrel, {}, tilted}, barrel.radius * capsule_shortfall},
        {"pole", {pole}, pole.radius * capsule_shortfall},
        {"height field", {hills(), {-5.25, -1, -5.25}}, height_step, height_step},
        {"one-sided mesh", {surface(hills()), {-5.25, -1, -5.25}}},
        {"mirrored mesh", {mirrored_hills, {5.25, -1, -4}}},
        {"turned mesh", {surface(Cuboid{{1, 0.5, 1.5}}), {}, tilted}},
        {"kilometre mesh", {plain, {100, 0, -50}}},
    };
}

class Random {
public:
    double between(double low, double high) {
        return low + (high - low) * double(engine_()) / double(std::mt19937::max());
    }

    Vec3 within(double reach) {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

    /// As often a corner as not.
    Vec3 on_an_edge(const std::vector<Triangle> &triangles) {
        const Triangle &triangle = triangles[engine_() % triangles.size()];
        const std::size_t corner = engine_() % 3;
        const Vec3 &from = triangle[corner], &to = triangle[(corner + 1) % 3];
        return from + (to - from) * std::max(0.0, between(-1, 1));
    }

    /// Often a quarter turn: games start their cameras so, and parallel edges upset engines.
    Quat rotation() {
        if (engine_() % 4 == 0) {
            const double half_angle = pi / 4 * double(engine_() % 4);
            return {0, std::sin(half_angle), 0, std::cos(half_angle)};
        }
        const Vec3 v = within(1);
        const double w = between(-1, 1);
        const double scale = 1 / std::sqrt(dot(v, v) + w * w);
        return {v.x * scale, v.y * scale, v.z * scale, w * scale};
    }

private:
    std::mt19937 engine_{1};
};

/// A specimen in an engine's world, beside its exact triangles.
struct Exhibit : Specimen {
    Exhibit(const Specimen &specimen, Vec3 place) : Specimen(specimen), origin(place) {
        collider.position = collider.position + origin;
        id = scene->add(collider);
        triangles = triangles_of(collider);
        pieces = pieces_of(collider);
    }

    /// Whether a point is within a solid part of the specimen.
    bool holds(Vec3 point) const {
        return std::any_of(pieces.begin(), pieces.end(),
                           [&](const Piece &piece) { return piece.holds(point); });
    }

    Vec3 origin;
    std::unique_ptr<scenes::Scene> scene = scenes::make_scene();
    nearface::ColliderId id = 0;
    std::vector<Triangle> triangles;
    std::vector<Piece> pieces;
};

/// Runs a test on every specimen, at the origin and 10 km from it.
template <class Test>
void for_each_exhibit(Test test) {
    for (const Vec3 &origin : {Vec3{0, 0, 0}, far_away}) {
        for (const Specimen &specimen : all()) {
            INFO(specimen.name, " at x = ", origin.x);
            test(Exhibit(specimen, origin));
        }
    }
}

} // namespace specimens
