// What only Jolt has: its four kinds of filter, and its body ids.
#include "each_query.hpp"
#include "jolt.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>

#include <doctest/doctest.h>

using nearface::JoltAdapter;

namespace {

// CollideShape with every setting left at its default.
struct NaiveJolt {
    const JPH::NarrowPhaseQuery &query;

    nearface::Answer overlap_box(const nearface::Box &box) const {
        const JPH::BoxShape shape(nearface::to<JPH::Vec3>(box.half_extents));
        shape.SetEmbedded();
        const auto center = nearface::to<JPH::RVec3>(box.center);
        const auto pose =
            JPH::RMat44::sRotationTranslation(scenes::to_quat<JPH::Quat>(box.rotation), center);
        JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> any;
        query.CollideShape(&shape, JPH::Vec3::sReplicate(1), pose, {}, center, any);
        return any.HadHit() ? nearface::Answer::hit(0) : nearface::Answer::miss();
    }
};

} // namespace

TEST_CASE("the conformance check finds Jolt's rounded corners and one-sided meshes") {
    const auto report =
        check_naive([](scenes::Scene &scene) { return NaiveJolt{scenes::query_of(scene)}; });
    INFO(report.text);
    CHECK(report.faults == (NF_FAULT_ROUNDED | NF_FAULT_ONE_SIDED));
}

TEST_CASE("no body is collider 0, and every body is something else") {
    CHECK(JoltAdapter::id_of(JPH::BodyID()) == 0);
    CHECK(JoltAdapter::body_of(0).IsInvalid());
    CHECK(JoltAdapter::id_of(JPH::BodyID(0)) != 0);
    CHECK(JoltAdapter::body_of(JoltAdapter::id_of(JPH::BodyID(5, 255))) == JPH::BodyID(5, 255));
}

TEST_CASE("each of Jolt's filters is obeyed by each query") {
    struct NoBroadPhase : JPH::BroadPhaseLayerFilter {
        bool ShouldCollide(JPH::BroadPhaseLayer) const override { return false; }
    } no_broad_phase;
    struct NoStatic : JPH::BodyFilter {
        bool ShouldCollideLocked(const JPH::Body &body) const override { return !body.IsStatic(); }
    } no_static;
    struct NoShapes : JPH::ShapeFilter {
        bool ShouldCollide(const JPH::Shape *, const JPH::SubShapeID &) const override {
            return false;
        }
        bool ShouldCollide(const JPH::Shape *, const JPH::SubShapeID &, const JPH::Shape *,
                           const JPH::SubShapeID &) const override {
            return false;
        }
    } no_shapes;

    const auto scene = scenes::make_scene();
    const auto wall = scene->add({scenes::Cuboid{{5, 5, 0.5}}, {0, 0, 2.5}});
    const JPH::IgnoreSingleBodyFilter no_wall(JoltAdapter::body_of(wall));
    const JPH::NarrowPhaseQuery &query = scenes::query_of(*scene);
    CHECK(queries_that_hit(JoltAdapter(query)) == 3);
    CHECK(queries_that_hit(JoltAdapter(query, {}, &no_broad_phase)) == 0);
    CHECK(queries_that_hit(JoltAdapter(query, {}, nullptr, nullptr, &no_wall)) == 0);
    CHECK(queries_that_hit(JoltAdapter(query, {}, nullptr, nullptr, &no_static)) == 0);
    CHECK(queries_that_hit(JoltAdapter(query, {}, nullptr, nullptr, nullptr, &no_shapes)) == 0);

    // A body is seen through only if it passes both filters.
    const JPH::SpecifiedObjectLayerFilter its_layer(scenes::solid_layer);
    const JPH::BodyFilter any_body;
    CHECK(!JoltAdapter(query).has_see_through());
    CHECK(queries_that_hit(JoltAdapter(query).with_see_through(nullptr, &any_body)) == 0);
    CHECK(queries_that_hit(JoltAdapter(query).with_see_through(&its_layer, &no_wall)) == 3);
    CHECK(queries_that_hit(JoltAdapter(query).with_see_through(&its_layer, &no_static)) == 3);
}
