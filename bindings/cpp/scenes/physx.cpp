#include "scene.hpp"

#include <nearface/physx.hpp>

#include <PxPhysicsAPI.h>

#include <cmath>
#include <stdexcept>

namespace scenes {
namespace {

using namespace physx;
using nearface::PhysXAdapter;

constexpr PxU32 seen_layer = 1;
constexpr PxU32 filtered_layer = 2;

struct Library {
    ~Library() {
        dispatcher->release();
        physics->release();
        foundation->release();
    }
    PxDefaultAllocator allocator;
    PxDefaultErrorCallback errors;
    PxFoundation *foundation = PxCreateFoundation(PX_PHYSICS_VERSION, allocator, errors);
    PxPhysics *physics = PxCreatePhysics(PX_PHYSICS_VERSION, *foundation, PxTolerancesScale());
    PxDefaultCpuDispatcher *dispatcher = PxDefaultCpuDispatcherCreate(0);
    PxMaterial *material = physics->createMaterial(0, 0, 0);
    PxCookingParams cooking{PxTolerancesScale()};
};

Library &library() {
    static Library instance;
    return instance;
}

template <class Cooked>
Cooked *checked(Cooked *cooked) {
    if (!cooked) {
        throw std::runtime_error("PhysX could not cook the shape");
    }
    return cooked;
}

std::vector<PxVec3> points_of(const Mesh &mesh) {
    std::vector<PxVec3> points;
    for (const Vec3 &vertex : mesh.vertices) {
        points.push_back(to<PxVec3>(vertex));
    }
    return points;
}

PxShape *attach(PxRigidActor &actor, const PxGeometry &geometry) {
    return PxRigidActorExt::createExclusiveShape(actor, geometry, *library().material);
}

PxShape *attach(PxRigidActor &actor, const Cuboid &cuboid) {
    return attach(actor, PxBoxGeometry(to<PxVec3>(cuboid.half_extents)));
}

PxShape *attach(PxRigidActor &actor, const Capsule &capsule) {
    PxShape *shape =
        attach(actor, PxCapsuleGeometry(float(capsule.radius), float(capsule.half_height)));
    shape->setLocalPose(PxTransform(PxQuat(PxHalfPi, PxVec3(0, 0, 1))));
    return shape;
}

PxShape *attach(PxRigidActor &actor, const Hull &hull) {
    const std::vector<PxVec3> points = points_of(hull.surface);
    PxConvexMeshDesc description;
    description.points.data = points.data();
    description.points.count = PxU32(points.size());
    description.points.stride = sizeof(PxVec3);
    description.flags = PxConvexFlag::eCOMPUTE_CONVEX;
    return attach(actor, PxConvexMeshGeometry(checked(PxCreateConvexMesh(
                             library().cooking, description,
                             library().physics->getPhysicsInsertionCallback()))));
}

PxShape *attach(PxRigidActor &actor, const Mesh &mesh) {
    const std::vector<PxVec3> points = points_of(mesh);
    PxTriangleMeshDesc description;
    description.points.data = points.data();
    description.points.count = PxU32(points.size());
    description.points.stride = sizeof(PxVec3);
    description.triangles.data = mesh.indices.data();
    description.triangles.count = PxU32(mesh.indices.size() / 3);
    description.triangles.stride = 3 * sizeof(PxU32);
    return attach(actor, PxTriangleMeshGeometry(checked(PxCreateTriangleMesh(
                             library().cooking, description,
                             library().physics->getPhysicsInsertionCallback()))));
}

PxShape *attach(PxRigidActor &actor, const HeightField &field) {
    constexpr float height_step = 1.0f / 1024;
    const auto side = PxU32(field.side);
    std::vector<PxHeightFieldSample> samples(field.heights.size());
    for (PxU32 i = 0; i < samples.size(); ++i) {
        // PhysX's rows run along X.
        const float height = field.heights[i % side * side + i / side];
        samples[i].height = PxI16(std::lround(height / height_step));
    }
    PxHeightFieldDesc description;
    description.nbRows = description.nbColumns = side;
    description.samples.data = samples.data();
    description.samples.stride = sizeof(PxHeightFieldSample);
    PxHeightField *cooked =
        checked(PxCreateHeightField(description, library().physics->getPhysicsInsertionCallback()));
    return attach(actor, PxHeightFieldGeometry(cooked, {}, height_step, float(field.spacing),
                                               float(field.spacing)));
}

class PhysXScene final : public SceneOf<PhysXAdapter> {
public:
    PhysXScene() {
        PxSceneDesc description(library().physics->getTolerancesScale());
        description.cpuDispatcher = library().dispatcher;
        description.filterShader = PxDefaultSimulationFilterShader;
        scene_ = library().physics->createScene(description);
    }

    ~PhysXScene() override { scene_->release(); }

    ColliderId add(const Collider &collider) override {
        PxRigidActor *actor = create_actor(collider);
        PxShape *shape =
            std::visit([&](const auto &kind) { return attach(*actor, kind); }, collider.shape);
        const PxU32 layer = collider.role == Role::filtered ? filtered_layer : seen_layer;
        shape->setQueryFilterData(PxFilterData(layer, 0, 0, 0));
        if (collider.role == Role::trigger) {
            shape->setFlags(PxShapeFlag::eTRIGGER_SHAPE | PxShapeFlag::eSCENE_QUERY_SHAPE);
        }
        if (collider.role == Role::character) {
            character_ = actor;
        }
        scene_->addActor(*actor);
        return PhysXAdapter::id_of(actor);
    }

    void move(ColliderId id, Vec3 position) override {
        PxRigidActor *actor = PhysXAdapter::actor_of(id);
        actor->setGlobalPose(PxTransform(to<PxVec3>(position), actor->getGlobalPose().q));
    }

    PhysXAdapter adapter() override {
        PxQueryFilterData filter;
        filter.data.word0 = seen_layer;
        return PhysXAdapter(*scene_, character_, filter);
    }

private:
    static PxRigidActor *create_actor(const Collider &collider) {
        const Quat &q = collider.rotation;
        const PxTransform pose(to<PxVec3>(collider.position),
                               PxQuat(float(q.x), float(q.y), float(q.z), float(q.w)));
        if (collider.role != Role::kinematic && collider.role != Role::character) {
            return library().physics->createRigidStatic(pose);
        }
        PxRigidDynamic *body = library().physics->createRigidDynamic(pose);
        body->setRigidBodyFlag(PxRigidBodyFlag::eKINEMATIC, true);
        return body;
    }

    PxScene *scene_;
    const PxRigidActor *character_ = nullptr;
};

} // namespace

const double hull_margin = 0;

std::unique_ptr<Scene> make_scene() {
    return std::make_unique<PhysXScene>();
}

} // namespace scenes
