// One collider of each kind, and seeded random places to look at it from.
#pragma once

#include "exact.hpp"

#include <doctest/doctest.h>

#include <random>
#include <string>

namespace specimens {

using namespace exact;

/// 10 km out, and exact in single precision.
constexpr Vec3 far_away{8192, 1024, -5632};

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
    // Jolt stores heights in 8 bits of each block's range.
    constexpr double height_step = 0.003;
    return {
        {"box", {Cuboid{{1, 0.5, 1.5}}, {}, tilted}},
        {"thin wall", {Cuboid{{4, 3, 0.05}}}},
        {"kilometre box", {Cuboid{{500, 1, 500}}, {100, -1, -50}}},
        {"convex", {spike, {}, tilted}, hull_margin},
        {"capsule", {barrel, {}, tilted}, barrel.radius * capsule_shortfall},
        {"pole", {pole}, pole.radius * capsule_shortfall},
        {"height field", {hills(), {-5.25, -1, -5.25}}, height_step, height_step},
        {"one-sided mesh", {surface(hills()), {-5.25, -1, -5.25}}},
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
    }

    /// Whether a point is within a solid specimen. Those are convex, so every way out crosses it.
    bool holds(Vec3 point) const {
        if (std::holds_alternative<scenes::Mesh>(collider.shape) ||
            std::holds_alternative<scenes::HeightField>(collider.shape)) {
            return false;
        }
        const Box speck = grown(box_at(point, {}), 0);
        const Vec3 way = unit({0.3, 0.8, 0.5});
        return cast(speck, way, triangles) < never && cast(speck, -way, triangles) < never;
    }

    Vec3 origin;
    std::unique_ptr<scenes::Scene> scene = scenes::make_scene();
    nearface::ColliderId id = 0;
    std::vector<Triangle> triangles;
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
