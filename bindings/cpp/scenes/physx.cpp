#include "scene.hpp"

#include <nearface/physx.hpp>

#include <PxPhysicsAPI.h>

#include <cmath>
#include <stdexcept>

namespace scenes {
namespace {

using namespace physx;
using nearface::PhysXAdapter;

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

PxTransform pose_of(const Collider &collider) {
    return {to<PxVec3>(collider.position), to_quat<PxQuat>(collider.rotation)};
}

// Vertices in the form that cooking takes. It keeps pointing into this.
struct Points : std::vector<PxVec3> {
    explicit Points(const Mesh &mesh) {
        for (const Vec3 &vertex : mesh.vertices) {
            push_back(to<PxVec3>(vertex));
        }
    }

    void describe(PxBoundedData &described) const {
        described.data = data();
        described.count = PxU32(size());
        described.stride = sizeof(PxVec3);
    }
};

PxGeometryHolder geometry_of(const Cuboid &cuboid) {
    return PxBoxGeometry(to<PxVec3>(cuboid.half_extents));
}

PxGeometryHolder geometry_of(const Capsule &capsule) {
    if (capsule.half_height == 0) {
        return PxSphereGeometry(float(capsule.radius));
    }
    return PxCapsuleGeometry(float(capsule.radius), float(capsule.half_height));
}

PxGeometryHolder geometry_of(const Hull &hull) {
    const Points points(hull.surface);
    PxConvexMeshDesc description;
    points.describe(description.points);
    description.flags = PxConvexFlag::eCOMPUTE_CONVEX;
    return PxConvexMeshGeometry(
        checked(PxCreateConvexMesh(library().cooking, description,
                                   library().physics->getPhysicsInsertionCallback())),
        PxMeshScale(to<PxVec3>(hull.surface.scale)));
}

PxGeometryHolder geometry_of(const Cylinder &cylinder) {
    return geometry_of(Hull{{cylinder.rim_points(), {}}});
}

PxGeometryHolder geometry_of(const Mesh &mesh) {
    const Points points(mesh);
    PxTriangleMeshDesc description;
    points.describe(description.points);
    description.triangles.data = mesh.indices.data();
    description.triangles.count = PxU32(mesh.indices.size() / 3);
    description.triangles.stride = 3 * sizeof(PxU32);
    return PxTriangleMeshGeometry(
        checked(PxCreateTriangleMesh(library().cooking, description,
                                     library().physics->getPhysicsInsertionCallback())),
        PxMeshScale(to<PxVec3>(mesh.scale)));
}

PxGeometryHolder geometry_of(const HeightField &field) {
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
    return PxHeightFieldGeometry(cooked, {}, height_step, float(field.spacing),
                                 float(field.spacing));
}

// Adds the shapes of `part`, which is the body itself or a part of it.
void attach(PxRigidActor &actor, const Collider &body, const Collider &part,
            const PxTransform &local) {
    std::visit(
        [&](const auto &kind) {
            using Kind = std::decay_t<decltype(kind)>;
            if constexpr (std::is_same_v<Kind, Compound>) {
                for (const Collider &child : kind.parts) {
                    attach(actor, body, child, local * pose_of(child));
                }
            } else {
                PxShape *shape = PxRigidActorExt::createExclusiveShape(
                    actor, geometry_of(kind).any(), *library().material);
                // PhysX's capsules lie along X.
                const float stand = std::is_same_v<Kind, Capsule> ? PxHalfPi : 0;
                shape->setLocalPose(local * PxTransform(PxQuat(stand, PxVec3(0, 0, 1))));
                shape->setQueryFilterData(PxFilterData(body.layer(), 0, 0, 0));
                if (body.is_trigger()) {
                    shape->setFlags(PxShapeFlag::eTRIGGER_SHAPE | PxShapeFlag::eSCENE_QUERY_SHAPE);
                }
            }
        },
        part.shape);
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

    void move(ColliderId id, Vec3 position) override {
        PxRigidActor *actor = PhysXAdapter::actor_of(id);
        actor->setGlobalPose(PxTransform(to<PxVec3>(position), actor->getGlobalPose().q));
    }

    void step(double seconds) override {
        scene_->simulate(float(seconds));
        scene_->fetchResults(true);
    }

    Pose pose(ColliderId id) override {
        const auto [q, position] = PhysXAdapter::actor_of(id)->getGlobalPose();
        return {nearface::Vec3(position), {q.x, q.y, q.z, q.w}};
    }

    PhysXAdapter solid_adapter() override {
        PxQueryFilterData filter;
        filter.data.word0 = solid_layer | see_through_layer;
        return PhysXAdapter(*scene_, character_, filter);
    }

    PhysXAdapter seeing_through(const PhysXAdapter &adapter) override {
        return adapter.with_see_through(PxFilterData(see_through_layer, 0, 0, 0));
    }

private:
    ColliderId create(const Collider &collider) override {
        PxRigidActor *actor = create_actor(collider);
        attach(*actor, collider, collider, PxTransform(PxIdentity));
        if (collider.role == Role::character) {
            character_ = actor;
        }
        scene_->addActor(*actor);
        return PhysXAdapter::id_of(actor);
    }

    static PxRigidActor *create_actor(const Collider &collider) {
        if (collider.role != Role::dynamic && !collider.is_kinematic()) {
            return library().physics->createRigidStatic(pose_of(collider));
        }
        PxRigidDynamic *body = library().physics->createRigidDynamic(pose_of(collider));
        body->setMass(float(collider.mass));
        body->setLinearVelocity(to<PxVec3>(collider.velocity));
        body->setRigidBodyFlag(PxRigidBodyFlag::eKINEMATIC, collider.is_kinematic());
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
