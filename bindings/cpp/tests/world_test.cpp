// nearface/world.hpp, with a camera whose boom runs from the origin to z = 4.
#include <nearface/world.hpp>

#include <doctest/doctest.h>

#include <string>
#include <utility>

using namespace nearface;
using doctest::Approx;

namespace {

const Request behind{{}, {0, 0, 4}, {0, 0, -1}, {0, 1, 0}, Lens::vertical_fov(1, 2, 0.3)};

// Where the near face stops, if it had no skin.
Approx stop_in(const nf_physics &physics) {
    return Approx(solve(behind, physics).distance - 0.3 + Settings().skin).epsilon(0.001);
}

} // namespace

static_assert(!std::is_copy_constructible_v<World>);

TEST_CASE("each kind of shape stops the camera where it stands") {
    const float packed[] = {-9, -9, -1, 9, -9, -1, 0, 9, -1};
    const float padded[] = {-9, -9, -1, 7, 9, -9, -1, 7, 0, 9, -1, 7, 0, 0, 0, 7};
    const std::uint16_t narrow[] = {0, 1, 2};
    const int wide[] = {2, 1, 0};
    const float heights[] = {1, 1, 1, 1, 1, 1};
    const Transform upright({0, 0, 3});
    // The shape's y points back at the target.
    const float lying[] = {1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 3, 1};
    const std::pair<Shape, Transform> specimens[] = {
        {Shape::mesh(packed, 3), upright},
        {Shape::mesh(padded, 3, 16), upright},
        {Shape::mesh(packed, 3, narrow, 3), upright},
        {Shape::mesh(padded, 4, wide, 3, 16), upright},
        {Shape::hull(padded, 4, 16), upright},
        {Shape::box({3, 2, 1}), upright},
        {Shape::sphere(1), upright},
        {Shape::capsule(0.75, 0.25), Transform::from_matrix(lying)},
        {Shape::cylinder(1, 0.25), Transform::from_matrix(lying)},
        {Shape::half_space(), Transform({0, 0, 2}, {1, 0, 0}, {0, 0, -1}, {0, 1, 0})},
        {Shape::height_field(heights, 3, 2),
         Transform({-1.9, 0, 3}, {1, 0, 0}, {0, 0, -1}, {0, 1, 0})},
    };
    for (const auto &[shape, transform] : specimens) {
        World world;
        CHECK(world.add_instance({world.add_shape(shape).id, transform, 7}).ok());
        CHECK(stop_in(world.physics()) == 2);
        CHECK(solve(behind, world.physics()).blocker == 7);
    }
}

TEST_CASE("physics sees each later change, also after the world is moved") {
    World first;
    const nf_physics physics = first.physics();
    World world = std::move(first);
    const nf_shape_id slab = world.add_shape(Shape::box({9, 9, 1})).id;
    const nf_instance_id door = world.add_instance({slab, Transform({0, 0, 3})}).id;
    CHECK(world.move_instance(door, Transform({0, 0, 2})) == NF_OK);
    CHECK(world.build_near(behind.target, 20) == NF_OK);
    CHECK(stop_in(physics) == 1);
    CHECK(world.enable_instance(door, false) == NF_OK);
    CHECK(solve(behind, physics).distance == 4);

    CHECK(world.set_instance(door, {slab, Transform({0, 0, 3}), 5, NF_LAYER_SEE_THROUGH}) == NF_OK);
    CHECK(world.build_all() == NF_OK);
    CHECK(Camera().update(behind, physics, 0).occluders[0].collider == 5);
    CHECK(stop_in(world.physics(NF_LAYER_SEE_THROUGH, 0)) == 2);

    CHECK(world.remove_instance(door) == NF_OK);
    CHECK(world.remove_shape(slab) == NF_OK);
    CHECK(world.remove_instance(door) == NF_ERROR_STALE_HANDLE);
    CHECK(first.build_all() == NF_ERROR_NULL_POINTER);
}

TEST_CASE("a refused shape says why, and has no instances") {
    World world;
    const Added refused = world.add_shape(Shape::sphere(-1));
    CHECK(std::string(refused.message()).find("radius") != std::string::npos);
    CHECK(world.add_instance({refused.id}).status == NF_ERROR_STALE_HANDLE);
}
