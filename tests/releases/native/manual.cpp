// What the manuals' C++ examples take for granted: a Jolt game, with a wall at z = 2 behind a bush.
// EXAMPLE 1.1/docs/cpp.md:20 1

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceMask.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterMask.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterMask.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <cmath>
#include <cstdio>

// Jolt's build options define it.
#undef NDEBUG
#include <cassert>

namespace glm {
struct vec3 {
    float x, y, z;
    vec3(float a = 0, float b = 0, float c = 0) : x(a), y(b), z(c) {}
    vec3 operator*(float scale) const { return {x * scale, y * scale, z * scale}; }
    vec3 operator+(vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    vec3 operator-(vec3 other) const { return *this + other * -1; }
};
} // namespace glm

namespace Layers {
constexpr JPH::ObjectLayer SOLID = 0, FOLIAGE = 1;
}

const glm::vec3 head{0, 1.5f, 0}, wanted_eye{0, 1.5f, 4};
const glm::vec3 forward{0, 0, -1}, up{0, 1, 0}, right{1, 0, 0};
const float fov_radians = 1, width = 3, height = 2, aspect = width / height, dt = 1.0f / 60;

struct {
    glm::vec3 position, forward, up;
    float near_plane;
} view;

void expect_eye_at_the_wall(double z) {
    assert(std::abs(z - 2.29) < 0.01);
    view = {};
}

void first_examples(const JPH::PhysicsSystem &system, JPH::BodyID player_id) {
    {
        // EXAMPLE 1.0/docs/cpp.md:19
        expect_eye_at_the_wall(view.position.z);
    }
    // EXAMPLE 1.1/docs/cpp.md:20 2
    {
        const auto log = std::puts;
        // EXAMPLE 1.1/docs/cpp.md:29
        expect_eye_at_the_wall(view.position.z);
    }
    // EXAMPLE 1.1/README.md:49
    expect_eye_at_the_wall(result.eye.z);
}

void settings() {
    // EXAMPLE 1.1/docs/cpp.md:61
    assert(camera.settings.skin == 100 * nearface::Settings().skin);
}

void recipes(const JPH::NarrowPhaseQuery &query, JPH::BodyID player_id, JPH::BodyID bush) {
    nearface::Camera camera;
    const auto lens = nearface::Lens::vertical_fov(fov_radians, aspect, 0.3);
    const bool is_aiming = true;
    float smoothed_y = head.y;
    double opacity = 1;
    const auto make_everything_opaque = [&] { opacity = 1; };
    const auto set_opacity = [&](JPH::BodyID body, double to) { opacity = body == bush ? to : 1; };
    for (int frame = 0; frame < 60; ++frame) {
        // EXAMPLE 1.1/docs/recipes.md:19
        // EXAMPLE 1.1/docs/recipes.md:51
        // EXAMPLE 1.1/docs/cpp.md:97
        expect_eye_at_the_wall(result.eye.z);
    }
    assert(opacity < 0.1);
}

// This physics misses everything, which the conformance check must notice.
#define MISSES(query, ...)                                                                         \
    nearface::Answer MyPhysics::query(__VA_ARGS__) {                                               \
        return nearface::Answer::miss();                                                           \
    }

struct {
    void add_static_box(nf_vec3, nf_vec3) {}
    void add_static_mesh(const std::array<nf_vec3, 3> &) {}
} scene;

namespace release_1_0 {
// EXAMPLE 1.0/docs/cpp.md:111
MISSES(cast_ray, const nearface::Ray &)
MISSES(cast_box, const nearface::BoxCast &)
MISSES(overlap_box, const nearface::Box &)

void conformance() {
    // EXAMPLE 1.0/docs/cpp.md:138
    assert(!report.passed());
}
} // namespace release_1_0

namespace release_1_1 {
// EXAMPLE 1.1/docs/cpp.md:175
MISSES(cast_ray, const nearface::Ray &)
MISSES(cast_box, const nearface::BoxCast &)
MISSES(overlap_box, const nearface::Box &)
MISSES(overlap_see_through, const nearface::Box &, nearface::ColliderList &)

void conformance() {
    // EXAMPLE 1.1/docs/cpp.md:208
    assert(!report.passed());
}

void lambdas() {
    const auto my_ray_cast = [](const nearface::Ray &ray) { return MyPhysics{}.cast_ray(ray); };
    const auto my_overlap = [](const nearface::Box &box) { return MyPhysics{}.overlap_box(box); };
    // EXAMPLE 1.1/docs/cpp.md:191
    const auto lens = nearface::Lens::vertical_fov(fov_radians, aspect, 0.3);
    assert(nearface::solve({head, wanted_eye, forward, up, lens}, physics).eye.z > 3.99);
}
} // namespace release_1_1

int main() {
    using namespace JPH;
    RegisterDefaultAllocator();
    Factory factory;
    Factory::sInstance = &factory;
    RegisterTypes();
    const BroadPhaseLayerInterfaceMask layers(1);
    const ObjectVsBroadPhaseLayerFilterMask layer_filter(layers);
    const ObjectLayerPairFilterMask pair_filter;
    PhysicsSystem game;
    game.Init(64, 0, 64, 64, layers, layer_filter, pair_filter);
    const auto add = [&](Vec3 half_extents, float z, ObjectLayer layer) {
        return game.GetBodyInterface().CreateAndAddBody({new BoxShape(half_extents),
                                                         RVec3(0, 1.5f, z), Quat::sIdentity(),
                                                         EMotionType::Static, layer},
                                                        EActivation::DontActivate);
    };
    add(Vec3(9, 9, 0.5f), 2.5f, Layers::SOLID);
    const BodyID player = add(Vec3(0.3f, 0.9f, 0.3f), 0, Layers::SOLID);

    first_examples(game, player);
    settings();
    recipes(game.GetNarrowPhaseQuery(), player, add(Vec3(2, 2, 0.1f), 1, Layers::FOLIAGE));
    release_1_0::conformance();
    release_1_1::conformance();
    release_1_1::lambdas();
}
