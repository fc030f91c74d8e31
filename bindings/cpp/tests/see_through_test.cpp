// The second set of colliders, on a real engine through its adapter.
#include "rig.hpp"

#include <set>

using namespace rig;
using nearface::ColliderId;
using nearface::ColliderList;

namespace {

using Ids = std::multiset<ColliderId>;

Ids listed(scenes::Scene &scene, const Box &box, std::uint32_t capacity = 8) {
    std::vector<ColliderId> ids(capacity);
    ColliderList found(ids.data(), capacity);
    const nearface::Answer answer = scene.ask(box, found);
    CHECK(answer.kind == (found.size() > 0 ? NF_HIT : NF_MISS));
    return {ids.begin(), ids.begin() + found.size()};
}

const Box along_the_boom = box_at(head + Vec3{0, 0, 2}, {0.3, 0.2, 2});

} // namespace

TEST_CASE("every kind of collider is listed just when it touches the box, and blocks nothing") {
    for (Specimen specimen : all()) {
        INFO(specimen.name);
        specimen.collider.role = Role::see_through;
        const Exhibit exhibit(specimen, {});
        Random random;
        int found = 0;
        for (int i = 0; i < 100; ++i) {
            CAPTURE(i);
            const Box box = box_at(random.within(2), {0.3, 0.2, 1}, random.rotation());
            const Ids ids = listed(*exhibit.scene, box);
            if (ids.empty()) {
                REQUIRE(!overlaps(grown(box, -0.001 - exhibit.dent), exhibit.triangles));
            } else {
                ++found;
                REQUIRE(ids == Ids{exhibit.id});
                REQUIRE((exhibit.holds(box.center) ||
                         overlaps(grown(box, 0.001 + exhibit.bulge), exhibit.triangles)));
            }
            REQUIRE(exhibit.scene->ask(box).kind == NF_MISS);
            REQUIRE(exhibit.scene->ask(nearface::BoxCast{box, box.axis_z, 4}).kind == NF_MISS);
            REQUIRE(exhibit.scene->ask(nearface::Ray{box.center, box.axis_z, 4}).kind == NF_MISS);
        }
        CHECK(found > 0);
    }
}

TEST_CASE("only see-through colliders are listed, each once, up to the list's capacity") {
    const auto scene = scenes::make_scene();
    for (const Role role : {Role::solid, Role::trigger, Role::filtered, Role::character}) {
        scene->add(slab({}, 1, 1.5, role));
    }
    scenes::Compound twigs;
    for (int i = 0; i < 20; ++i) {
        twigs.parts.push_back(slab({}, 0.1 * i, 0.1 * i + 0.2));
    }
    const Ids expected{scene->add({twigs, {}, along_z, Role::see_through}),
                       scene->add(slab({}, 2, 2.5, Role::see_through)),
                       scene->add(slab({}, 3, 3.5, Role::see_through_trigger))};
    scene->add(slab({}, 5, 6, Role::see_through));
    CHECK(listed(*scene, along_the_boom) == expected);
    CHECK(listed(*scene, along_the_boom, 3) == expected);
    CHECK(listed(*scene, along_the_boom, 2).size() == 2);
}

TEST_CASE("a camera fades foliage in front of the character, and stops at the wall behind it") {
    const auto scene = scenes::make_scene();
    const Ids foliage{scene->add(slab({}, 0.6, 0.8, Role::see_through)),
                      scene->add(slab({}, 1.2, 1.4, Role::see_through))};
    const auto wall = scene->add(slab({}, 2, 3));
    nearface::Camera camera;
    Result result;
    for (int i = 0; i < 120; ++i) {
        result = camera.update(shot(head, along_z, 4), scene->physics(), frame);
    }
    check_stops_at(result, 2, wall);
    Ids faded;
    for (const nf_occluder &occluder : result.each_occluder()) {
        CHECK(occluder.fade > 0.9);
        faded.insert(occluder.collider);
    }
    CHECK(faded == foliage);
}
