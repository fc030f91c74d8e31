// The PhysX scenes and queries behind the UnityEngine double. PhysX.cs declares these functions.
#include <PxPhysicsAPI.h>

#include <cstdint>

using namespace physx;

struct Hit {
    int32_t collider;
    float distance;
};

struct Filter {
    int32_t layer_mask;
    int32_t hit_triggers;
    int32_t hit_back_faces;
};

struct Placement {
    PxTransform pose;
    int32_t collider;
    int32_t layer;
    int32_t is_trigger;
};

namespace {

PxPhysics &physics() {
    static PxDefaultAllocator allocator;
    static PxDefaultErrorCallback errors;
    static PxPhysics *instance = PxCreatePhysics(
        PX_PHYSICS_VERSION, *PxCreateFoundation(PX_PHYSICS_VERSION, allocator, errors),
        PxTolerancesScale());
    return *instance;
}

PxRigidStatic *add(PxScene *scene, const Placement &placement, const PxGeometry &geometry,
                   const PxTransform &local = PxTransform(PxIdentity)) {
    static PxMaterial *material = physics().createMaterial(0, 0, 0);
    PxRigidStatic *actor = physics().createRigidStatic(placement.pose);
    PxShape *shape = PxRigidActorExt::createExclusiveShape(*actor, geometry, *material);
    shape->setLocalPose(local);
    shape->setQueryFilterData(
        {1u << placement.layer, PxU32(placement.is_trigger), PxU32(placement.collider), 0});
    scene->addActor(*actor);
    return actor;
}

float distance_of(const PxLocationHit &hit) {
    return hit.distance;
}
float distance_of(const PxOverlapHit &) {
    return 0;
}

// Gathers every collider that passes the filter, as Unity's multi-hit queries do.
template <typename PhysXHit>
class Gather : public PxHitCallback<PhysXHit>, public PxQueryFilterCallback {
public:
    Gather(const Filter &filter, Hit *hits)
        : PxHitCallback<PhysXHit>(batch_, 16), filter_(filter), hits_(hits) {}

    PxAgain processTouches(const PhysXHit *touches, PxU32 touch_count) override {
        for (PxU32 i = 0; i < touch_count; ++i) {
            hits_[count++] = {int32_t(touches[i].shape->getQueryFilterData().word2),
                              distance_of(touches[i])};
        }
        return true;
    }

    PxQueryHitType::Enum preFilter(const PxFilterData &, const PxShape *shape, const PxRigidActor *,
                                   PxHitFlags &) override {
        const PxFilterData data = shape->getQueryFilterData();
        const bool passes =
            (data.word0 & PxU32(filter_.layer_mask)) && (filter_.hit_triggers || !data.word1);
        return passes ? PxQueryHitType::eTOUCH : PxQueryHitType::eNONE;
    }

    PxQueryHitType::Enum postFilter(const PxFilterData &, const PxQueryHit &, const PxShape *,
                                    const PxRigidActor *) override {
        return PxQueryHitType::eTOUCH;
    }

    PxHitFlags flags() const {
        return filter_.hit_back_faces ? PxHitFlag::eDEFAULT | PxHitFlag::eMESH_BOTH_SIDES
                                      : PxHitFlags(PxHitFlag::eDEFAULT);
    }

    const PxQueryFilterData stages{PxQueryFlag::eSTATIC | PxQueryFlag::ePREFILTER};
    int32_t count = 0;

private:
    PhysXHit batch_[16];
    Filter filter_;
    Hit *hits_;
};

} // namespace

// In each query, `hits` has room for every collider in the scene.
extern "C" {

PxScene *scene_create() {
    static PxCpuDispatcher *dispatcher = (physics(), PxDefaultCpuDispatcherCreate(0));
    PxSceneDesc description(physics().getTolerancesScale());
    description.cpuDispatcher = dispatcher;
    description.filterShader = PxDefaultSimulationFilterShader;
    return physics().createScene(description);
}

void scene_release(PxScene *scene) {
    scene->release();
}

PxRigidStatic *add_box(PxScene *scene, const Placement *placement, const PxVec3 *half_extents) {
    return add(scene, *placement, PxBoxGeometry(*half_extents));
}

PxRigidStatic *add_capsule(PxScene *scene, const Placement *placement, float radius,
                           float half_segment) {
    const PxTransform upright(PxQuat(PxHalfPi, PxVec3(0, 0, 1)));
    return add(scene, *placement, PxCapsuleGeometry(radius, half_segment), upright);
}

PxRigidStatic *add_mesh(PxScene *scene, const Placement *placement, const PxVec3 *vertices,
                        int32_t vertex_count, const int32_t *indices, int32_t index_count) {
    PxTriangleMeshDesc description;
    description.points.data = vertices;
    description.points.count = PxU32(vertex_count);
    description.points.stride = sizeof(PxVec3);
    description.triangles.data = indices;
    description.triangles.count = PxU32(index_count / 3);
    description.triangles.stride = 3 * sizeof(int32_t);
    PxTriangleMesh *mesh =
        PxCreateTriangleMesh(PxCookingParams(physics().getTolerancesScale()), description,
                             physics().getPhysicsInsertionCallback());
    if (mesh == nullptr)
        return nullptr;
    PxRigidStatic *actor = add(scene, *placement, PxTriangleMeshGeometry(mesh));
    mesh->release();
    return actor;
}

void actor_move(PxRigidStatic *actor, const PxTransform *pose) {
    actor->setGlobalPose(*pose);
}

void actor_release(PxRigidStatic *actor) {
    actor->release();
}

int32_t cast_ray(PxScene *scene, const PxVec3 *origin, const PxVec3 *direction, float length,
                 const Filter *filter, Hit *hits) {
    Gather<PxRaycastHit> gather(*filter, hits);
    scene->raycast(*origin, *direction, length, gather, gather.flags(), gather.stages, &gather);
    return gather.count;
}

int32_t cast_box(PxScene *scene, const PxTransform *pose, const PxVec3 *half_extents,
                 const PxVec3 *direction, float length, const Filter *filter, Hit *hits) {
    Gather<PxSweepHit> gather(*filter, hits);
    scene->sweep(PxBoxGeometry(*half_extents), *pose, *direction, length, gather, gather.flags(),
                 gather.stages, &gather);
    return gather.count;
}

int32_t overlap_box(PxScene *scene, const PxTransform *pose, const PxVec3 *half_extents,
                    const Filter *filter, Hit *hits) {
    Gather<PxOverlapHit> gather(*filter, hits);
    scene->overlap(PxBoxGeometry(*half_extents), *pose, gather, gather.stages, &gather);
    return gather.count;
}

} // extern "C"
