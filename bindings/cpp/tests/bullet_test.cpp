// What only Bullet has: its groups and masks, and the shapes that the adapter takes apart.
#include "each_query.hpp"

#include <nearface/bullet.hpp>

#include <doctest/doctest.h>

using nearface::BulletAdapter;

namespace {

// A world with one object in it, at z = 3.
struct World {
    explicit World(btCollisionShape &shape, int group = btBroadphaseProxy::StaticFilter,
                   int mask = btBroadphaseProxy::AllFilter) {
        object.setCollisionShape(&shape);
        object.getWorldTransform().setOrigin({0, 0, 3});
        world.addCollisionObject(&object, group, mask);
    }

    void check_front_at(double z) const {
        const BulletAdapter adapter(world);
        const auto answer = adapter.cast_box({exact::box_at({}, {0.3, 0.2, 0.01}), {0, 0, 1}, 4});
        CHECK(queries_that_hit(adapter) == 3);
        CHECK(answer.distance == doctest::Approx(z - 0.01).epsilon(1e-4));
        CHECK(BulletAdapter::object_of(answer.collider) == &object);
    }

    btCollisionObject object;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btCollisionWorld world{&dispatcher, &broad_phase, &configuration};
};

} // namespace

TEST_CASE("each side's mask must hold the other's group, and sensors never count") {
    btBoxShape box({1, 1, 1});
    const World layered(box, 64, 128);
    CHECK(queries_that_hit(BulletAdapter(layered.world, nullptr, 128, 64)) == 3);
    CHECK(queries_that_hit(BulletAdapter(layered.world, nullptr, 256, 64)) == 0);
    CHECK(queries_that_hit(BulletAdapter(layered.world, nullptr, 128, 256)) == 0);
    CHECK(queries_that_hit(BulletAdapter(World(box, btBroadphaseProxy::SensorTrigger).world)) == 0);
}

TEST_CASE("nested compounds are followed through their turns") {
    btBoxShape plank({1, 2, 0.25});
    const btQuaternion quarter_turn({0, 1, 0}, SIMD_HALF_PI);
    btCompoundShape inner, outer;
    inner.addChildShape(btTransform(btQuaternion::getIdentity(), {0.5, 0, 0}), &plank);
    inner.addChildShape(btTransform(btQuaternion::getIdentity(), {2, 9, 0}), &plank);
    outer.addChildShape(btTransform(quarter_turn, {0, 0, 0.25}), &inner);
    World(outer).check_front_at(1.75);
}

TEST_CASE("spheres, cylinders, planes and scaled meshes are seen") {
    btSphereShape sphere(0.5);
    World(sphere).check_front_at(2.5);
    btCylinderShape cylinder({0.75, 2, 0.75});
    World(cylinder).check_front_at(2.25);
    btStaticPlaneShape plane({0, 0, -1}, 1);
    World(plane).check_front_at(2);

    btTriangleMesh triangles;
    triangles.addTriangle({-1, -1, -0.5}, {1, -1, -0.5}, {0, 1, -0.5});
    btBvhTriangleMeshShape mesh(&triangles, true);
    btScaledBvhTriangleMeshShape scaled(&mesh, {-2, 2, 3});
    World(scaled).check_front_at(1.5);
}
