// What only Bullet has: its groups and masks, and the shapes that the adapter takes apart.
#include "bullet.hpp"
#include "each_query.hpp"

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

// contactTest with a btBoxShape, which is what Bullet offers for an overlap.
struct NaiveBullet {
    btCollisionWorld &world;

    nearface::Answer overlap_box(const nearface::Box &box) const {
        struct Any final : btCollisionWorld::ContactResultCallback {
            btScalar addSingleResult(btManifoldPoint &point, const btCollisionObjectWrapper *, int,
                                     int, const btCollisionObjectWrapper *, int, int) override {
                touches |= point.getDistance() <= 0;
                return 0;
            }
            bool touches = false;
        } any;
        btBoxShape shape(nearface::to<btVector3>(box.half_extents));
        btCollisionObject probe;
        probe.setCollisionShape(&shape);
        probe.setWorldTransform(pose_of(box));
        world.contactTest(&probe, any);
        return any.touches ? nearface::Answer::hit(0) : nearface::Answer::miss();
    }

    nearface::Answer cast_box(const nearface::BoxCast &cast) const {
        using exact::operator*;
        if (overlap_box(cast.shape).kind == NF_HIT) {
            return nearface::Answer::hit(0);
        }
        const btBoxShape shape(nearface::to<btVector3>(cast.shape.half_extents));
        const btTransform from = pose_of(cast.shape);
        const btTransform to(from.getBasis(), from.getOrigin() + nearface::to<btVector3>(
                                                                     cast.direction * cast.length));
        btCollisionWorld::ClosestConvexResultCallback nearest(from.getOrigin(), to.getOrigin());
        world.convexSweepTest(&shape, from, to, nearest);
        return nearest.hasHit()
                   ? nearface::Answer::hit(double{nearest.m_closestHitFraction} * cast.length)
                   : nearface::Answer::miss();
    }

    static btTransform pose_of(const nearface::Box &box) {
        return btTransform(scenes::to_quat<btQuaternion, btScalar>(box.rotation),
                           nearface::to<btVector3>(box.center));
    }

    static constexpr std::uint32_t physics_flags = NF_PHYSICS_EXACT_CAST;
};

} // namespace

TEST_CASE("the conformance check finds that Bullet's own sweeps round off corners") {
    const auto report =
        check_naive([](scenes::Scene &scene) { return NaiveBullet{scenes::world_of(scene)}; });
    INFO(report.text);
    CHECK(report.faults == NF_FAULT_ROUNDED);
    CHECK(report.text.find("cast_box missed a corner") != std::string::npos);
}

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

TEST_CASE("a cylinder's rim is sharp, whichever way it lies and however it is scaled") {
    btCylinderShapeX along_x({0.5, 0.25, 0.25});
    btCylinderShape along_y({0.25, 0.5, 0.25});
    btCylinderShapeZ along_z({0.25, 0.25, 0.5});
    const std::pair<btCylinderShape *, btQuaternion> tilts[] = {
        {&along_x, {{0, 1, 0}, SIMD_PI / 4}},
        {&along_y, {{1, 0, 0}, SIMD_PI / 4}},
        {&along_z, {{1, 0, 0}, SIMD_PI / 4}}};
    for (const auto &[cylinder, tilt] : tilts) {
        btUniformScalingShape doubled(cylinder, 2);
        btCompoundShape tilted;
        tilted.addChildShape(btTransform(tilt), &doubled);
        const World scene(tilted);
        const auto answer =
            BulletAdapter(scene.world).cast_box({exact::box_at({}, {2, 2, 0.01}), {0, 0, 1}, 4});
        CHECK(answer.distance == doctest::Approx(2.99 - 1.5 * std::sqrt(0.5)).epsilon(1e-4));
    }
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
