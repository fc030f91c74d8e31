// A character with its back to a wall, in Jolt.
#include <nearface/jolt.hpp>

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceMask.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterMask.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterMask.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <cstdio>

using namespace JPH;

// This is all that a game adds. Call it on each frame drawn.
static bool follow(nearface::Camera &camera, const PhysicsSystem &system, BodyID player, float dt) {
    const RVec3 head = system.GetBodyInterface().GetPosition(player) + Vec3(0, 0.5f, 0);
    const Vec3 forward(0, 0, -1);
    const auto lens = nearface::Lens::vertical_fov(DegreesToRadians(60), 16.0 / 9, 0.3);

    const nearface::Result result =
        camera.update({head, head - 4 * forward, forward, Vec3::sAxisY(), lens},
                      nearface::JoltAdapter(system.GetNarrowPhaseQuery(), player), dt);
    if (!result.ok()) {
        std::puts(result.message());
        return false;
    }
    const auto eye = nearface::to<RVec3>(result.eye);
    std::printf("eye at z = %.1f, near plane %.1f\n", double{eye.GetZ()}, result.near_distance);
    return true;
}

int main() {
    RegisterDefaultAllocator();
    Factory factory;
    Factory::sInstance = &factory;
    RegisterTypes();
    const BroadPhaseLayerInterfaceMask layers(1);
    const ObjectVsBroadPhaseLayerFilterMask layer_filter(layers);
    const ObjectLayerPairFilterMask pair_filter;
    PhysicsSystem system;
    system.Init(64, 0, 64, 64, layers, layer_filter, pair_filter);

    const auto add = [&](const Shape *shape, RVec3 position, EMotionType motion) {
        return system.GetBodyInterface().CreateAndAddBody(
            {shape, position, Quat::sIdentity(), motion, 0}, EActivation::DontActivate);
    };
    add(new BoxShape(Vec3(5, 5, 0.5f)), RVec3(0, 0, 2.5f), EMotionType::Static);
    const BodyID player = add(new CapsuleShape(0.5f, 0.4f), RVec3(0, 1, 0), EMotionType::Kinematic);

    nearface::Camera camera;
    return follow(camera, system, player, 1.0f / 60) ? 0 : 1;
}
