// The promise and the right distances, on a real engine through its adapter.
#include "specimens.hpp"

using namespace specimens;
using nearface::Request;
using nearface::Result;
using scenes::Collider;
using scenes::Cuboid;
using scenes::Role;

namespace {

constexpr double near_plane = 0.3;
constexpr double frame = 1.0 / 60;
constexpr Vec3 head{0, 1.5, 0};
constexpr Quat along_z{0, 0, 0, 1};

// The boom runs along the rotation's z.
Request shot(Vec3 target, const Quat &rotation, double distance) {
    const Box pose = box_at(target, {}, rotation);
    return {target, target + pose.axis_z * distance, -pose.axis_z, pose.axis_y,
            nearface::Lens::vertical_fov(pi / 3, 16.0 / 9, near_plane)};
}

Box face_of(const Request &request, const Quat &rotation, const Result &result) {
    const double scale = result.near_distance / request.lens.near_distance;
    return box_at(result.eye + request.forward * result.near_distance,
                  Vec3{request.lens.right, request.lens.top, 0} * scale, rotation);
}

void require_promise(const Request &request, const Quat &rotation, const Result &result,
                     const std::vector<Triangle> &triangles) {
    REQUIRE(result.ok());
    REQUIRE(result.verdict == NF_CLEAR);
    const Box face = face_of(request, rotation, result);
    REQUIRE(!overlaps(face, triangles));
    const Vec3 sight = face.center - request.target;
    if (!(result.notes & NF_NOTE_OCCLUDED) && length(sight) > 0) {
        REQUIRE(cast(grown(box_at(request.target, {}), 0), unit(sight), triangles) > length(sight));
    }
}

// Room for a head, however the engine rounds the specimen.
bool has_room(const Exhibit &exhibit, Vec3 target) {
    return !exhibit.holds(target) &&
           !overlaps(box_at(target, {0.12, 0.12, 0.12}), exhibit.triangles);
}

Collider slab(Vec3 origin, double from_z, double to_z, Role role = Role::solid) {
    return {Cuboid{{5, 5, (to_z - from_z) / 2}}, origin + Vec3{0, 0, (from_z + to_z) / 2}, along_z,
            role};
}

void check_stops_at(const Result &result, double wall, nearface::ColliderId id) {
    CHECK(result.verdict == NF_CLEAR);
    CHECK(std::abs(result.distance - (wall + near_plane - nearface::Settings().skin)) < 0.003);
    CHECK(result.blocker == id);
}

} // namespace

TEST_CASE("a solve is clear, and no nearer than it must be, at every kind of collider") {
    for_each_exhibit([](const Exhibit &exhibit) {
        Random random;
        int blocked = 0;
        for (int i = 0; i < 300; ++i) {
            CAPTURE(i);
            const Vec3 target = exhibit.origin + random.within(2);
            const Quat rotation = random.rotation();
            if (!has_room(exhibit, target)) {
                continue;
            }
            const Request request = shot(target, rotation, 5);
            const Result result = nearface::solve(request, exhibit.scene->physics());
            require_promise(request, rotation, result, exhibit.triangles);
            const Box start = box_at(target, {request.lens.right, request.lens.top, 0}, rotation);
            const double margin = nearface::Settings().skin + exhibit.bulge + 0.005;
            const double free = cast(grown(start, margin), start.axis_z, exhibit.triangles);
            if (free > 0) {
                REQUIRE(result.distance > std::min(free + near_plane, 5.0) - 0.002);
            }
            if (result.notes & NF_NOTE_BLOCKED) {
                ++blocked;
                REQUIRE(result.blocker == exhibit.id);
            }
        }
        CHECK(blocked > 3);
    });
}

TEST_CASE("an orbiting camera is clear on every frame at every kind of collider") {
    for_each_exhibit([](const Exhibit &exhibit) {
        Random random;
        Vec3 target{};
        do {
            target = exhibit.origin + random.within(1.5);
        } while (!has_room(exhibit, target));
        nearface::Camera camera;
        int blocked = 0;
        for (int i = 0; i < 480; ++i) {
            CAPTURE(i);
            // A full turn every two seconds, nodding steeply all the while.
            const double yaw = i * frame * pi / 2, pitch = 0.6 * std::sin(i * frame * 2);
            const Quat rotation{std::cos(yaw) * std::sin(pitch), std::sin(yaw) * std::cos(pitch),
                                -std::sin(yaw) * std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
            const Request request = shot(target, rotation, 5);
            const Result result = camera.update(request, exhibit.scene->physics(), frame);
            require_promise(request, rotation, result, exhibit.triangles);
            blocked += result.blocker == exhibit.id || result.occluder == exhibit.id;
        }
        CHECK(blocked > 0);
    });
}

TEST_CASE("a one-sided mesh blocks from both sides, with every method") {
    for (const double side : {-5.0, 5.0}) {
        const auto scene = scenes::make_scene();
        const auto wall =
            scene->add({sheet({{-side, -5, 2}, {side, -5, 2}, {-side, 5, 2}, {side, 5, 2}}, 2)});
        const Request request = shot(head, along_z, 4);
        check_stops_at(nearface::solve(request, scene->physics()), 2, wall);

        nearface::Settings rays;
        rays.method = NF_METHOD_FOUR_RAYS;
        const Result result = nearface::solve(request, scene->physics(), rays);
        CHECK(std::abs(result.distance - (2 + near_plane - rays.skin)) < 0.003);
        CHECK(result.blocker == wall);
    }
}

TEST_CASE("a moving wall pushes the camera in, and lets it out again") {
    for (const Vec3 &origin : {Vec3{0, 0, 0}, far_away}) {
        const auto scene = scenes::make_scene();
        Collider wall = slab(origin, 5, 5.5, Role::kinematic);
        const auto id = scene->add(wall);
        nearface::Camera camera;
        const Request request = shot(origin + head, along_z, 4);
        Result result;
        for (int i = 0; i <= 480; ++i) {
            CAPTURE(i);
            const double front = 1 + std::abs(i - 64) / 16.0;
            wall.position = origin + Vec3{0, 0, front + 0.25};
            scene->move(id, wall.position);
            result = camera.update(request, scene->physics(), frame);
            require_promise(request, along_z, result, triangles_of(wall));
            if (i == 64) {
                check_stops_at(result, 1, id);
            }
        }
        CHECK(result.distance == doctest::Approx(4).epsilon(0.001));
    }
}

TEST_CASE("the character, triggers and filtered colliders do not hide the wall behind them") {
    for (const Vec3 &origin : {Vec3{0, 0, 0}, far_away}) {
        for (const int ladders : {1, 20}) {
            const auto scene = scenes::make_scene();
            scene->add(
                {scenes::Capsule{0.4, 0.5}, origin + Vec3{0, 1, 0}, along_z, Role::character});
            scene->add(slab(origin, -1, 1, Role::trigger));
            for (int i = 0; i < ladders; ++i) {
                scene->add(slab(origin, 0.4, 0.5, Role::filtered));
            }
            const auto wall = scene->add(slab(origin, 2, 3));
            const Request request = shot(origin + head, along_z, 4);
            check_stops_at(nearface::solve(request, scene->physics()), 2, wall);
            CHECK(scene->ask(nearface::Ray{request.target, {0, 0, 1}, 4}).collider == wall);
            CHECK(scene->ask(box_at(request.target, {1, 1, 1})).kind == NF_MISS);
            CHECK(scene->ask(box_at(request.target, {1, 1, 2.5})).collider == wall);
        }
    }
}

TEST_CASE("a target inside a solid has no clear place") {
    const auto scene = scenes::make_scene();
    scene->add(slab({}, -2, 2));
    const Result result = nearface::solve(shot(head, along_z, 4), scene->physics());
    CHECK(result.ok());
    CHECK(result.verdict == NF_NO_CLEAR_PLACE);
}

TEST_CASE("the adapter passes the conformance check, in metres and in centimetres") {
    for (const double units : {1.0, 100.0}) {
        const auto scene = scenes::make_scene();
        CHECK((nearface::conformance_check(scene->physics(), units).faults & NF_FAULT_MISSED));
        for (const Box &box : nearface::conformance_boxes(units)) {
            scene->add({Cuboid{box.half_extents}, box.center});
        }
        const nearface::Conformance report = nearface::conformance_check(scene->physics(), units);
        CHECK(report.passed());
        CHECK(report.text == "");
    }
}
