// nearface.hpp on its own. This is built twice: with exceptions and RTTI, and with neither.
#include <nearface.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <set>
#include <stdexcept>

using namespace nearface;
using doctest::Approx;

namespace {

constexpr double right_angle = 1.5707963267948966;

// Solid from z = front on.
struct Wall {
    static constexpr ColliderId id = 7;
    double front = 2;

    double gap(const Box &box) const {
        return front - box.center.z - std::abs(box.axis_x.z) * box.half_extents.x -
               std::abs(box.axis_y.z) * box.half_extents.y -
               std::abs(box.axis_z.z) * box.half_extents.z;
    }

    static Answer cross(double gap, const nf_vec3 &direction, double length) {
        if (gap > std::fmax(direction.z * length, 0)) {
            return Answer::miss();
        }
        return Answer::hit(gap > 0 ? gap / direction.z : 0, id);
    }

    Answer cast_ray(const Ray &ray) const {
        return cross(front - ray.origin.z, ray.direction, ray.length);
    }
    Answer cast_box(const BoxCast &cast) const {
        return cross(gap(cast.shape), cast.direction, cast.length);
    }
    Answer overlap_box(const Box &box) const { return cross(gap(box), {}, 0); }
};

Request request() {
    return {{0, 1.5, 0}, {0, 1.5, 4}, {0, 0, -1}, {0, 1, 0}, Lens::vertical_fov(1, 2, 0.3)};
}

Approx at_wall() {
    return Approx(2.3 - Settings().skin).epsilon(0.001);
}

struct Lower {
    float x, y, z;
};

struct Upper {
    double X, Y, Z;
};

class Indexed {
public:
    Indexed(float a, float b, float c) : parts_{a, b, c} {}
    float x() const { return parts_[0]; }
    float operator[](int i) const { return parts_[i]; }

private:
    float parts_[3];
};

} // namespace

TEST_CASE_TEMPLATE("the game's own vectors go in and come out", V, Lower, Upper, Indexed,
                   std::array<float, 3>) {
    const Request own{V{1, 2, 0}, V{1, 2, 4}, V{0, 0, -1}, V{0, 1, 0}, request().lens};
    const Vec3 eye = to<V>(solve(own, Wall{}).eye);
    CHECK(eye.x == Approx(1));
    CHECK(eye.y == Approx(2));
    CHECK(eye.z == at_wall());
}

// Every field of the first release, in its order: a field added since must not cause a warning.
[[maybe_unused]] const Request first_release{{}, {}, {}, {}, {}, {}, true};

static_assert(std::is_convertible_v<const double (&)[3], Vec3>);
static_assert(!std::is_convertible_v<Wall, Vec3>);
static_assert(!std::is_convertible_v<Lower, Physics>);
static_assert(!std::is_copy_constructible_v<Camera>);
static_assert(std::is_nothrow_move_constructible_v<Camera>);

TEST_CASE("an object's flags reach the library") {
    struct ExactWall : Wall {
        std::uint32_t physics_flags = NF_PHYSICS_EXACT_CAST;
    };
    const Result checked = solve(request(), Wall{}), trusted = solve(request(), ExactWall{});
    CHECK(trusted.distance == at_wall());
    CHECK(trusted.blocker == Wall::id);
    CHECK(trusted.queries < checked.queries);
}

TEST_CASE("a lambda answers the query that its parameter names") {
    const Wall wall;
    std::uint32_t calls = 0;
    const auto ray = [&](const Ray &query) { return ++calls, wall.cast_ray(query); };
    const auto overlap = [&](const Box &query) { return ++calls, wall.overlap_box(query); };
    const auto cast = [&](const BoxCast &query) { return ++calls, wall.cast_box(query); };
    const Result rays = solve(request(), ray);
    const Result bisected = solve(request(), overlap);
    const Result swept = solve(request(), Lambdas{overlap, cast});
    CHECK(rays.verdict == NF_APPROXIMATE);
    CHECK(bisected.verdict == NF_CLEAR);
    CHECK(swept.distance == at_wall());
    CHECK(swept.queries < bisected.queries);
    CHECK(calls == rays.queries + bisected.queries + swept.queries);
    CHECK(solve(request(), cast).distance == at_wall());
}

TEST_CASE("a sphere cast is enough, as a member or a lambda") {
    struct Spheres {
        Answer cast_sphere(const SphereCast &cast) const {
            return Wall::cross(2 - cast.center.z - cast.radius, cast.direction, cast.length);
        }
    };
    const auto lambda = [](const SphereCast &cast) { return Spheres{}.cast_sphere(cast); };
    for (const Result &result : {solve(request(), Spheres{}), solve(request(), lambda)}) {
        CHECK(result.verdict == NF_CLEAR);
        CHECK(result.distance == Approx(1.92).epsilon(0.002));
    }
}

TEST_CASE("an early hit is carried on to the contact") {
    const Box cube{{}, {0.5, 0.5, 0.5}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0, 1}};
    const BoxCast cast{cube, {0, 0, 1}, 4};
    CHECK(close_gap(cast, Answer::hit(1), Wall{}).distance == Approx(1.5).epsilon(0.001));
    CHECK(close_gap(cast, Answer::hit(1), Wall{9}).kind == NF_MISS);
    CHECK(close_gap(cast, Answer::failed(), Wall{}).kind == NF_QUERY_FAILED);
}

TEST_CASE("an object is lent, not copied") {
    struct Counter {
        std::uint32_t calls = 0;
        Answer overlap_box(Box) { return ++calls, Answer::miss(); }
    } counter;
    const Result result = solve(request(), counter);
    CHECK(result.distance == Approx(4));
    CHECK(counter.calls == result.queries);
}

TEST_CASE("the built-in world serves as physics") {
    const float vertices[] = {-9, -9, 2, 9, -9, 2, 0, 9, 2};
    const std::uint32_t indices[] = {0, 1, 2};
    const nf_mesh mesh{vertices, 3, indices, 1, 5};
    nf_world *world = nullptr;
    nf_physics physics{};
    CHECK(nf_world_create(&world, &mesh, 1) == NF_OK);
    CHECK(nf_world_physics(world, &physics, sizeof physics) == NF_OK);
    const Result result = solve(request(), physics);
    CHECK(result.distance == at_wall());
    CHECK(result.blocker == 5);
    nf_world_destroy(world);
}

TEST_CASE("every lens helper gives its edges") {
    CHECK(Lens::vertical_fov(right_angle, 2, 0.5).right == Approx(1));
    CHECK(Lens::horizontal_fov(right_angle, 2, 0.5).top == Approx(0.25));
    CHECK(Lens::orthographic_size(6, 2, 0.5).right == Approx(6));
    const Lens shifted = Lens::off_axis(-1, 2, -3, 4, 5);
    CHECK(std::array{shifted.left, shifted.right, shifted.bottom, shifted.top,
                     shifted.near_distance} == std::array<double, 5>{-1, 2, -3, 4, 5});

    Request mirrored = request();
    const std::array<Vec3, 4> corners{{{-1, 1, 3}, {2, 1, 3}, {-1, 2, 3}, {2, 2, 3}}};
    CHECK(Lens::from_corners(mirrored, corners).right == Approx(2));
    mirrored.left_handed = true;
    CHECK(Lens::from_corners(mirrored, corners).right == Approx(1));
    CHECK(Lens::from_corners(mirrored, corners, true).orthographic == 1);
}

TEST_CASE("the shoulder offset is passed on") {
    Request offset = request();
    offset.shoulder = {0.5, 0, 0};
    offset.eye.x = 0.5;
    const Result result = solve(offset, Wall{});
    CHECK(result.shoulder.x == Approx(0.5));
    CHECK(result.eye.x == Approx(0.5));
}

TEST_CASE("shake, the carrier, the vertical and the side lock reach the library") {
    Request shaken = request();
    shaken.shake = {0.1, 0, 0};
    CHECK(Camera().update(shaken, Wall{9}, 0).eye.x == Approx(0.1));

    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    for (Vec3 Request::*field : {&Request::carrier_velocity, &Request::world_up}) {
        Request spoiled = request();
        (spoiled.*field).x = nan;
        CHECK(!Camera().update(spoiled, Wall{}, 0).ok());
    }

    Request locked = request();
    locked.shoulder.x = locked.eye.x = 0.5;
    locked.side_lock = NF_SIDE_LOCK_OTHER;
    Camera camera;
    CHECK(camera.settings.apply_preset(NF_PRESET_SHOOTER) == NF_OK);
    Result result;
    for (int i = 0; i < 300; ++i) {
        result = camera.update(locked, Wall{9}, 0.01);
    }
    CHECK(result.swapped);
    CHECK(result.eye.x == Approx(-0.5).epsilon(0.01));
}

TEST_CASE("the body, the focus and the surface reach the library, and the aim comes back") {
    const auto status_with = [](auto change) {
        Request changed = request();
        change(changed);
        return Camera().update(changed, Wall{}, 0).status;
    };
    CHECK(status_with([](Request &r) { r.body_offset.x = 1e99; }) == NF_ERROR_BODY_OFFSET);
    CHECK(status_with([](Request &r) { r.focus.x = 1e99; }) == NF_ERROR_FOCUS);
    CHECK(status_with([](Request &r) { r.focus_radius = -1; }) == NF_ERROR_FOCUS);
    CHECK(status_with([](Request &r) { r.surface_point.x = 1e99; }) == NF_ERROR_SURFACE);
    CHECK(status_with([](Request &r) { r.surface_normal.x = 1e99; }) == NF_ERROR_SURFACE);

    Request leaning = request();
    leaning.target.z = 2.5, leaning.eye.z = -1.5, leaning.forward.z = 1;
    leaning.body_offset = {0, 0, -1};
    CHECK(Camera().update(leaning, Wall{}, 0).verdict == NF_CLEAR);
    CHECK(Camera().update(request(), Wall{}, 0).aim_origin.y == Approx(1.5));
}

TEST_CASE("a preset keeps its units, and an unknown one changes nothing") {
    Settings metres, centimetres(100);
    CHECK(metres.apply_preset(NF_PRESET_ADVENTURE) == NF_OK);
    CHECK(centimetres.apply_preset(NF_PRESET_ADVENTURE) == NF_OK);
    CHECK(metres.body_height > 0);
    CHECK(centimetres.body_height == Approx(100 * metres.body_height));
    CHECK(metres.apply_preset(99) != NF_OK);
    CHECK(metres.max_slide_degrees == centimetres.max_slide_degrees);
}

TEST_CASE("a refusal names the setting") {
    Camera camera;
    CHECK(camera.settings.problem() == nullptr);
    camera.settings.max_slide_degrees = 120;
    const std::string message = camera.update(request(), Wall{}, 0).message();
    CHECK(message == camera.settings.problem());
    CHECK(message.find("max_slide_degrees") != std::string::npos);
    CHECK(message.find("90") != std::string::npos);
}

TEST_CASE("see-through colliders come from a lambda or a member, which can be switched off") {
    const auto foliage = [](const Box &, ColliderList &found) {
        for (ColliderId id = 2; id < 200; ++id) {
            found.add(id / 2);
        }
        return found.answer();
    };
    const auto overlap = [](const Box &box) { return Wall{}.overlap_box(box); };
    Camera camera;
    const Result result = camera.update(request(), Lambdas{overlap, foliage}, 0);
    std::set<ColliderId> ids;
    for (const nf_occluder &occluder : result.each_occluder()) {
        ids.insert(occluder.collider);
    }
    CHECK(ids.size() == NF_MAX_OCCLUDERS);

    struct Garden : Wall {
        bool planted = true;
        bool has_see_through() const { return planted; }
        Answer overlap_see_through(const Box &, ColliderList &found) const {
            found.add(3);
            return found.answer();
        }
    } garden;
    CHECK(Camera().update(request(), garden, 0).each_occluder().size() == 1);
    garden.planted = false;
    CHECK(Camera().update(request(), garden, 0).each_occluder().size() == 0);
}

TEST_CASE("bad input comes back in the result, by name") {
    Request degrees = request();
    degrees.lens = Lens::vertical_fov(60, 2, 0.3);
    const Result refused = solve(degrees, Wall{});
    CHECK(!refused.ok());
    CHECK(refused.verdict == NF_NO_CLEAR_PLACE);
    CHECK(std::string(refused.message()) == nf_status_message(NF_ERROR_FIELD_OF_VIEW));
    CHECK(solve(request(), Wall{}, Settings(-1)).status == NF_ERROR_UNITS);

    Request lost = request();
    lost.eye.y = std::numeric_limits<double>::quiet_NaN();
    Camera camera;
    CHECK(camera.update(lost, Wall{}, 0.01).status == NF_ERROR_POSITION);
    CHECK(camera.update(request(), Wall{}, -1).status == NF_ERROR_TIME_STEP);
    CHECK(camera.update(request(), Wall{}, 0.01).distance == at_wall());
}

TEST_CASE("a failed query is never taken for a miss") {
    const Result result = solve(request(), [](const Box &) { return Answer::failed(); });
    CHECK(result.verdict == NF_NO_CLEAR_PLACE);
    CHECK((result.notes & NF_NOTE_QUERY_FAILED));
}

TEST_CASE("a camera keeps its past when moved, and forgets it when reset") {
    Camera first(Settings(1));
    first.settings.skin = 0.2;
    CHECK(first.update(request(), Wall{}, 0).distance == Approx(2.1).epsilon(0.001));
    Camera second = std::move(first);
    CHECK(first.update(request(), Wall{}, 0).status == NF_ERROR_NULL_POINTER);
    CHECK(second.update(request(), Wall{9}, 0.01).distance < 3);
    CHECK(second.reset() == NF_OK);
    CHECK(second.update(request(), Wall{9}, 0.01).distance == Approx(4));
}

TEST_CASE("a camera draws its last update, and follows a shift of the origin") {
    Camera camera;
    std::array<nf_line, NF_MAX_DEBUG_LINES> lines{};
    CHECK(camera.update(request(), Wall{}, 0).ok());
    CHECK(camera.debug_lines(lines.data(), 2) == 2);
    CHECK(camera.debug_lines(lines.data(), lines.size()) > 8);
    CHECK(lines[0].kind == NF_LINE_BOOM);
    CHECK(camera.shift_origin({0, 0, std::numeric_limits<double>::infinity()}) ==
          NF_ERROR_POSITION);
    CHECK(camera.shift_origin({0, 0, 1000}) == NF_OK);
    Request shifted = request();
    shifted.target.z += 1000;
    shifted.eye.z += 1000;
    CHECK(camera.update(shifted, Wall{1002}, 0.01).distance == at_wall());
}

TEST_CASE("the conformance check says what is wrong") {
    const Box nearest = conformance_boxes()[1];
    const Wall wall{nearest.center.z - nearest.half_extents.z};
    CHECK(conformance_check(wall).passed());

    const Conformance report = conformance_check([&](const Ray &ray) {
        Answer answer = wall.cast_ray(ray);
        answer.distance /= ray.length;
        return answer;
    });
    CHECK(!report.passed());
    CHECK(report.faults == NF_FAULT_FRACTION);
    CHECK(report.text.find("fraction") != std::string::npos);

    const Conformance refused = conformance_check(wall, 0);
    CHECK(!refused.passed());
    CHECK(refused.text == nf_status_message(NF_ERROR_UNITS));
}

#ifdef __cpp_exceptions
TEST_CASE("an exception waits until the library has returned") {
    int calls = 0;
    const auto throwing = [&](const Box &) -> Answer {
        ++calls;
        throw std::runtime_error("scene is locked");
    };
    Camera camera;
    CHECK_THROWS_WITH_AS((void)camera.update(request(), throwing, 0.01), "scene is locked",
                         std::runtime_error);
    CHECK(calls == 1);
    // Unwinding through the library would have aborted, or left the camera busy.
    CHECK(camera.reset() == NF_OK);
    CHECK(camera.update(request(), Wall{}, 0.01).distance == at_wall());
    CHECK_THROWS_AS((void)solve(request(), [](const Ray &) -> Answer { throw 3; }), int);
    const Lambdas thorny{[](const Box &) { return Answer::miss(); },
                         [](const Box &, ColliderList &) -> Answer { throw 4; }};
    CHECK_THROWS_AS((void)camera.update(request(), thorny, 0.01), int);
    CHECK_THROWS_AS((void)conformance_check(throwing), std::runtime_error);
}
#endif
