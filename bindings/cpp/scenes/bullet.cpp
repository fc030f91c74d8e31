#include "bullet.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <list>

namespace scenes {
namespace {

using nearface::BulletAdapter;

btTransform pose_of(const Collider &collider) {
    return btTransform(to_quat<btQuaternion, btScalar>(collider.rotation),
                       to<btVector3>(collider.position));
}

// A shape with all that Bullet points to but does not own.
struct OwnedShape {
    btTriangleMesh triangles;
    std::vector<float> heights;
    std::unique_ptr<btBvhTriangleMeshShape> unscaled;
    std::list<OwnedShape> parts;
    std::unique_ptr<btCollisionShape> shape;
    btTransform pose = btTransform::getIdentity();

    explicit OwnedShape(const Collider &collider) {
        std::visit([&](const auto &kind) { set(kind); }, collider.shape);
        pose = pose_of(collider) * pose;
    }

    void set(const Cuboid &cuboid) {
        shape = std::make_unique<btBoxShape>(to<btVector3>(cuboid.half_extents));
    }

    void set(const Capsule &capsule) {
        if (capsule.half_height == 0) {
            shape = std::make_unique<btSphereShape>(btScalar(capsule.radius));
        } else {
            shape = std::make_unique<btCapsuleShape>(btScalar(capsule.radius),
                                                     btScalar(2 * capsule.half_height));
        }
    }

    void set(const Cylinder &cylinder) {
        const Vec3 half_extents{cylinder.radius, cylinder.half_height, cylinder.radius};
        shape = std::make_unique<btCylinderShape>(to<btVector3>(half_extents));
    }

    void set(const Hull &hull) {
        auto points = std::make_unique<btConvexHullShape>();
        for (const Vec3 &point : hull.surface.vertices) {
            points->addPoint(to<btVector3>(point));
        }
        points->setLocalScaling(to<btVector3>(hull.surface.scale));
        shape = std::move(points);
    }

    void set(const Mesh &mesh) {
        const auto corner = [&](std::size_t i) {
            return to<btVector3>(mesh.vertices[mesh.indices[i]]);
        };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            triangles.addTriangle(corner(i), corner(i + 1), corner(i + 2));
        }
        unscaled = std::make_unique<btBvhTriangleMeshShape>(&triangles, true);
        const auto scale = to<btVector3>(mesh.scale);
        if (scale == btVector3(1, 1, 1)) {
            shape = std::move(unscaled);
        } else {
            shape = std::make_unique<btScaledBvhTriangleMeshShape>(unscaled.get(), scale);
        }
    }

    void set(const HeightField &field) {
        heights = field.heights;
        const auto [low, high] = std::minmax_element(heights.begin(), heights.end());
        shape = std::make_unique<btHeightfieldTerrainShape>(field.side, field.side, heights.data(),
                                                            *low, *high, 1, false);
        shape->setLocalScaling(to<btVector3>(Vec3{field.spacing, 1, field.spacing}));
        // Bullet centres a height field on its bounds.
        const double middle = field.spacing * (field.side - 1) / 2;
        pose.setOrigin(to<btVector3>(Vec3{middle, (*low + *high) / 2, middle}));
    }

    void set(const Compound &compound) {
        auto whole = std::make_unique<btCompoundShape>();
        for (const Collider &collider : compound.parts) {
            const OwnedShape &part = parts.emplace_back(collider);
            whole->addChildShape(part.pose, part.shape.get());
        }
        shape = std::move(whole);
    }
};

class BulletScene final : public SceneOf<BulletAdapter> {
public:
    BulletScene() { world_.setGravity({0, 0, 0}); }

    void move(ColliderId id, Vec3 position) override {
        btCollisionObject *object = BulletAdapter::object_of(id);
        object->getWorldTransform().setOrigin(to<btVector3>(position));
        world_.updateSingleAabb(object);
    }

    void step(double seconds) override { world_.stepSimulation(btScalar(seconds), 0); }

    Pose pose(ColliderId id) override {
        const btTransform &transform = BulletAdapter::object_of(id)->getWorldTransform();
        const btQuaternion q = transform.getRotation();
        return {nearface::Vec3(transform.getOrigin()), {q.x(), q.y(), q.z(), q.w()}};
    }

    BulletAdapter solid_adapter() override {
        return BulletAdapter(world_, character_, btBroadphaseProxy::DefaultFilter,
                             solid_layer | see_through_layer);
    }

    BulletAdapter seeing_through(const BulletAdapter &adapter) override {
        return adapter.with_see_through(see_through_layer);
    }

    btCollisionWorld &world() { return world_; }

private:
    ColliderId create(const Collider &collider) override {
        const OwnedShape &owned = shapes_.emplace_back(collider);
        btRigidBody::btRigidBodyConstructionInfo info(0, nullptr, owned.shape.get());
        info.m_startWorldTransform = owned.pose;
        if (collider.role == Role::dynamic) {
            info.m_mass = btScalar(collider.mass);
            owned.shape->calculateLocalInertia(info.m_mass, info.m_localInertia);
        }
        btRigidBody &body = bodies_.emplace_back(info);
        body.setLinearVelocity(to<btVector3>(collider.velocity));
        if (collider.is_trigger()) {
            body.setCollisionFlags(body.getCollisionFlags() |
                                   btCollisionObject::CF_NO_CONTACT_RESPONSE);
        }
        if (collider.role == Role::character) {
            character_ = &body;
        }
        world_.addRigidBody(&body, collider.layer(), btBroadphaseProxy::AllFilter);
        return BulletAdapter::id_of(&body);
    }

    std::list<OwnedShape> shapes_;
    std::list<btRigidBody> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
    const btCollisionObject *character_ = nullptr;
};

} // namespace

const double hull_margin = CONVEX_DISTANCE_MARGIN;

btCollisionWorld &world_of(Scene &scene) {
    return static_cast<BulletScene &>(scene).world();
}

std::unique_ptr<Scene> make_scene() {
    return std::make_unique<BulletScene>();
}

} // namespace scenes
