// A character with its back to a wall, in PhysX.
#include <nearface/physx.hpp>

#include <PxPhysicsAPI.h>

#include <cstdio>

using namespace physx;

// This is all that a game adds. Call it on each frame drawn.
static bool follow(nearface::Camera &camera, const PxScene &scene, const PxRigidActor &player,
                   float dt) {
    const PxVec3 head = player.getGlobalPose().p + PxVec3(0, 0.3f, 0);
    const PxVec3 forward(0, 0, -1);
    const auto lens = nearface::Lens::vertical_fov(PxPi / 3, 16.0 / 9, 0.3);

    const nearface::Result result =
        camera.update({head, head - 4 * forward, forward, PxVec3(0, 1, 0), lens},
                      nearface::PhysXAdapter(scene, &player), dt);
    if (!result.ok()) {
        std::puts(result.message());
        return false;
    }
    const auto eye = nearface::to<PxVec3>(result.eye);
    std::printf("eye at z = %.1f, near plane %.1f\n", double{eye.z}, result.near_distance);
    return true;
}

int main() {
    PxDefaultAllocator allocator;
    PxDefaultErrorCallback errors;
    PxFoundation *foundation = PxCreateFoundation(PX_PHYSICS_VERSION, allocator, errors);
    PxPhysics *physics = PxCreatePhysics(PX_PHYSICS_VERSION, *foundation, PxTolerancesScale());
    PxDefaultCpuDispatcher *dispatcher = PxDefaultCpuDispatcherCreate(0);
    PxSceneDesc description(physics->getTolerancesScale());
    description.cpuDispatcher = dispatcher;
    description.filterShader = PxDefaultSimulationFilterShader;
    PxScene *scene = physics->createScene(description);

    PxMaterial &material = *physics->createMaterial(0.5f, 0.5f, 0);
    scene->addActor(
        *PxCreateStatic(*physics, PxTransform(0, 0, 2.5f), PxBoxGeometry(5, 5, 0.5f), material));
    PxRigidDynamic *player =
        PxCreateKinematic(*physics, PxTransform(0, 1, 0), PxSphereGeometry(0.5f), material, 1);
    scene->addActor(*player);

    nearface::Camera camera;
    const bool placed = follow(camera, *scene, *player, 1.0f / 60);

    physics->release();
    dispatcher->release();
    foundation->release();
    return placed ? 0 : 1;
}
