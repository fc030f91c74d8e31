// What only Jolt has: its four kinds of filter, and its body ids.
#include "each_query.hpp"
#include "jolt.hpp"

#include <nearface/jolt.hpp>

#include <doctest/doctest.h>

using nearface::JoltAdapter;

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
}
