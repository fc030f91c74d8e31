// The promise and the right distances, on a real engine through its adapter.
#include "rig.hpp"

using namespace rig;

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
            require_promise(request, result, exhibit.triangles);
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

TEST_CASE("the judge sees a spike that is 2 mm through a face, and forgives half a millimetre") {
    const Box face = box_at({}, {0.3, 0.2, 0});
    const auto spike = [](double depth) {
        return std::vector<Triangle>{{Vec3{0, 0, -depth}, Vec3{1, 0, 1}, Vec3{0, 1, 1}}};
    };
    CHECK(cuts(face, spike(0.002), 0.001));
    CHECK(!cuts(face, spike(0.0005), 0.001));
}

TEST_CASE("with no skin to hide it, no corner or edge cuts a clear face by a millimetre") {
    nearface::Settings bare;
    bare.skin = 0;
    for (const Specimen &specimen : all()) {
        INFO(specimen.name);
        const Exhibit exhibit(specimen, {});
        Random random;
        int blocked = 0;
        for (int i = 0; i < sample_count(); ++i) {
            CAPTURE(i);
            // The boom is aimed so that a corner, or a point on an edge, falls within the face.
            const Vec3 aim = random.on_an_edge(exhibit.triangles);
            const Quat rotation = random.rotation();
            Request request = shot({}, rotation, 4, i % 2 ? 0.05 : near_plane);
            const Vec3 on_face{random.between(-1, 1) * request.lens.right,
                               random.between(-1, 1) * request.lens.top, 2};
            request.target = aim - rotate(rotation, on_face);
            request.eye = request.eye + request.target;
            if (!has_room(exhibit, request.target)) {
                continue;
            }
            const Result result = nearface::solve(request, exhibit.scene->physics(), bare);
            REQUIRE(result.verdict == NF_CLEAR);
            REQUIRE(!cuts(face_of(request, result), exhibit.triangles, 0.001 + exhibit.dent));
            blocked += result.blocker == exhibit.id;
        }
        CHECK(blocked > sample_count() / 4);
    }
}

TEST_CASE("an orbiting camera is clear on every frame at every kind of collider, turned or not") {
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
            if (i == 240) {
                REQUIRE(camera.settings.apply_preset(NF_PRESET_ADVENTURE) == NF_OK);
            }
            // A full turn every two seconds, nodding steeply all the while.
            const double yaw = i * frame * pi / 2, pitch = 0.6 * std::sin(i * frame * 2);
            const Quat rotation{std::cos(yaw) * std::sin(pitch), std::sin(yaw) * std::cos(pitch),
                                -std::sin(yaw) * std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
            const Request request = shot(target, rotation, 5);
            const Result result = camera.update(request, exhibit.scene->physics(), frame);
            require_promise(request, result, exhibit.triangles);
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
            require_promise(request, result, triangles_of(wall));
            if (i == 64) {
                check_stops_at(result, 1, id);
            }
        }
        CHECK(result.distance == doctest::Approx(4).epsilon(0.001));
    }
}

TEST_CASE("a crate that is knocked at the camera is seen on the frame that it is hit") {
    // Each gap ends the crate's first step at another depth in the face, or short of it.
    int pushed = 0;
    for (double gap = 0.05; gap < 0.4; gap += 0.03) {
        CAPTURE(gap);
        const auto scene = scenes::make_scene();
        const Request request = shot(head, along_z, 4);
        const Vec3 beside = head + Vec3{request.lens.right + gap + 0.5, 0, 4 - near_plane};
        Collider crate{Cuboid{{0.5, 0.5, 0.5}}, beside, along_z, Role::dynamic};
        const auto id = scene->add(crate);
        scene->add({Cuboid{{0.5, 0.5, 0.5}},
                    beside + Vec3{2.95, 0.1, 0},
                    along_z,
                    Role::dynamic,
                    {-20, 0, 0},
                    100});
        nearface::Camera camera;
        for (int i = 0; i < 8; ++i) {
            CAPTURE(i);
            scene->step(frame);
            const scenes::Pose pose = scene->pose(id);
            crate.position = pose.position;
            crate.rotation = pose.rotation;
            const Result result = camera.update(request, scene->physics(), frame);
            require_promise(request, result, triangles_of(crate));
            pushed += result.blocker == id;
        }
    }
    CHECK(pushed >= 10);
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
        CHECK(nearface::conformance_check(scene->physics(), units).passed());
        const auto corners = nearface::conformance_triangle(units);
        scene->add({scenes::Mesh{{corners.begin(), corners.end()}, {0, 1, 2}}});
        const auto report = nearface::conformance_check_with_triangle(scene->physics(), units);
        CHECK(report.passed());
        CHECK(report.text == "");
    }
}
