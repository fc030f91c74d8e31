#include "scene.hpp"

#include <nearface/bullet.hpp>

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>

#include <algorithm>
#include <list>

namespace scenes {
namespace {

using nearface::BulletAdapter;

constexpr int seen_layer = 1 << 6;
constexpr int filtered_layer = 1 << 7;

// An object with all that Bullet points to but does not own.
struct Body {
    btTriangleMesh triangles;
    std::vector<float> heights;
    std::unique_ptr<btCollisionShape> shape;
    btVector3 shape_offset{0, 0, 0};
    btCollisionObject object;

    void set(const Cuboid &cuboid) {
        shape = std::make_unique<btBoxShape>(to<btVector3>(cuboid.half_extents));
    }

    void set(const Capsule &capsule) {
        shape = std::make_unique<btCapsuleShape>(btScalar(capsule.radius),
                                                 btScalar(2 * capsule.half_height));
    }

    void set(const Hull &hull) {
        auto points = std::make_unique<btConvexHullShape>();
        for (const Vec3 &point : hull.surface.vertices) {
            points->addPoint(to<btVector3>(point));
        }
        shape = std::move(points);
    }

    void set(const Mesh &mesh) {
        const auto corner = [&](std::size_t i) {
            return to<btVector3>(mesh.vertices[mesh.indices[i]]);
        };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            triangles.addTriangle(corner(i), corner(i + 1), corner(i + 2));
        }
        shape = std::make_unique<btBvhTriangleMeshShape>(&triangles, true);
    }

    void set(const HeightField &field) {
        heights = field.heights;
        const auto [low, high] = std::minmax_element(heights.begin(), heights.end());
        shape = std::make_unique<btHeightfieldTerrainShape>(field.side, field.side, heights.data(),
                                                            *low, *high, 1, false);
        shape->setLocalScaling(to<btVector3>(Vec3{field.spacing, 1, field.spacing}));
        // Bullet centres a height field on its bounds.
        const double middle = field.spacing * (field.side - 1) / 2;
        shape_offset = to<btVector3>(Vec3{middle, (*low + *high) / 2, middle});
    }
};

class BulletScene final : public SceneOf<BulletAdapter> {
public:
    ColliderId add(const Collider &collider) override {
        Body &body = bodies_.emplace_back();
        std::visit([&](const auto &kind) { body.set(kind); }, collider.shape);
        const Quat &q = collider.rotation;
        btTransform pose(btQuaternion(btScalar(q.x), btScalar(q.y), btScalar(q.z), btScalar(q.w)),
                         to<btVector3>(collider.position));
        pose.setOrigin(pose * body.shape_offset);
        body.object.setCollisionShape(body.shape.get());
        body.object.setWorldTransform(pose);
        if (collider.role == Role::trigger) {
            body.object.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
        }
        if (collider.role == Role::character) {
            character_ = &body.object;
        }
        world_.addCollisionObject(&body.object,
                                  collider.role == Role::filtered ? filtered_layer : seen_layer);
        return BulletAdapter::id_of(&body.object);
    }

    void move(ColliderId id, Vec3 position) override {
        btCollisionObject *object = BulletAdapter::object_of(id);
        object->getWorldTransform().setOrigin(to<btVector3>(position));
        world_.updateSingleAabb(object);
    }

    BulletAdapter adapter() override {
        return BulletAdapter(world_, character_, btBroadphaseProxy::DefaultFilter, seen_layer);
    }

private:
    std::list<Body> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btCollisionWorld world_{&dispatcher_, &broad_phase_, &configuration_};
    const btCollisionObject *character_ = nullptr;
};

} // namespace

const double hull_margin = CONVEX_DISTANCE_MARGIN;

std::unique_ptr<Scene> make_scene() {
    return std::make_unique<BulletScene>();
}

} // namespace scenes
