// Holds each adapter to the flags that it sets, one query at a time.
#include "specimens.hpp"

using namespace specimens;
using nearface::Answer;

namespace {

// Three times what single precision can resolve 10 km out, and well inside the default skin.
constexpr double late_tolerance = 0.003;
constexpr double early_tolerance = 0.005;

// Shaped like a near face, and outside the specimen.
Box random_face(const Exhibit &exhibit, Random &random) {
    for (;;) {
        const Box box = box_at(exhibit.origin + random.within(2),
                               {random.between(0.03, 0.6), random.between(0.03, 0.35), 0.01},
                               random.rotation());
        if (!exhibit.holds(box.center)) {
            return box;
        }
    }
}

} // namespace

TEST_CASE("box casts are not early, and not late if they are declared exact") {
    for_each_exhibit([](const Exhibit &exhibit) {
        const bool exact = exhibit.scene->physics_flags() & NF_PHYSICS_EXACT_CAST;
        Random random;
        int hits = 0;
        for (int i = 0; i < sample_count(); ++i) {
            CAPTURE(i);
            const Box box = random_face(exhibit, random);
            const nearface::BoxCast query{box, i % 3 ? box.axis_z : unit(random.within(1)),
                                          random.between(0.05, 8)};
            const Answer answer = exhibit.scene->ask(query);
            const auto truth = [&](double margin) {
                return cast(grown(box, margin), query.direction, exhibit.triangles);
            };
            if (answer.kind == NF_HIT) {
                ++hits;
                REQUIRE(answer.collider == exhibit.id);
                REQUIRE(answer.distance >= truth(early_tolerance + exhibit.bulge));
            }
            if (exact) {
                const double free = answer.kind == NF_MISS ? query.length : answer.distance;
                REQUIRE(free <= truth(-late_tolerance - exhibit.dent) + late_tolerance);
            }
        }
        CHECK(hits > sample_count() / 50);
    });
}

TEST_CASE("overlaps are exact, also just either side of a contact") {
    for_each_exhibit([](const Exhibit &exhibit) {
        REQUIRE((exhibit.scene->physics_flags() & NF_PHYSICS_EXACT_OVERLAP));
        Random random;
        int hits = 0;
        for (int i = 0; i < sample_count(); ++i) {
            CAPTURE(i);
            Box path = random_face(exhibit, random);
            const double contact = std::min(cast(path, path.axis_z, exhibit.triangles), 8.0);
            const double half = std::max(0.0, contact + random.between(-0.05, 0.05)) / 2;
            path.center = path.center + path.axis_z * half;
            path.half_extents.z += half;
            const Answer answer = exhibit.scene->ask(path);
            if (answer.kind == NF_HIT) {
                ++hits;
                REQUIRE(answer.collider == exhibit.id);
                REQUIRE(overlaps(grown(path, early_tolerance + exhibit.bulge), exhibit.triangles));
            } else {
                REQUIRE(!overlaps(grown(path, -late_tolerance - exhibit.dent), exhibit.triangles));
            }
        }
        CHECK(hits > sample_count() / 100);
    });
}

TEST_CASE("rays end on the surface, from either side") {
    for_each_exhibit([](const Exhibit &exhibit) {
        Random random;
        int hits = 0, wrong = 0;
        for (int i = 0; i < sample_count(); ++i) {
            const Vec3 from = random_face(exhibit, random).center;
            const nearface::Ray ray{from, unit(exhibit.origin + random.within(0.2) - from), 8};
            const Answer answer = exhibit.scene->ask(ray);
            const double truth = cast(grown(box_at(from, {}), 0), ray.direction, exhibit.triangles);
            if (answer.kind == NF_HIT) {
                ++hits;
                REQUIRE(answer.collider == exhibit.id);
                const Box end = box_at(from + ray.direction * answer.distance, {});
                REQUIRE(overlaps(grown(end, early_tolerance + exhibit.bulge), exhibit.triangles));
            }
            wrong += (answer.kind == NF_HIT ? answer.distance : ray.length) > truth + 0.05;
        }
        CHECK(hits > sample_count() / 10);
        // Rounding decides whether a grazing ray hits.
        CHECK(wrong <= sample_count() / 100);
    });
}
