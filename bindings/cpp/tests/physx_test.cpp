// What only PhysX has: filter callbacks, query flags, and sweeps that pass through a mesh.
#include "each_query.hpp"
#include "specimens.hpp"

#include <nearface/physx.hpp>

using namespace physx;
using nearface::PhysXAdapter;

namespace {

struct Callback : PxQueryFilterCallback {
    PxQueryHitType::Enum before = PxQueryHitType::eBLOCK, after = PxQueryHitType::eBLOCK;

    PxQueryHitType::Enum preFilter(const PxFilterData &, const PxShape *, const PxRigidActor *,
                                   PxHitFlags &flags) override {
        flags = PxHitFlags();
        return before;
    }

    using PxQueryFilterCallback::postFilter;
    PxQueryHitType::Enum postFilter(const PxFilterData &, const PxQueryHit &, const PxShape *,
                                    const PxRigidActor *) override {
        return after;
    }
};

const PxQueryFlags everything = PxQueryFlag::eSTATIC | PxQueryFlag::eDYNAMIC;

} // namespace

TEST_CASE("only what the game's callback calls blocking is hit, from either side") {
    for (const double side : {-5.0, 5.0}) {
        const auto scene = scenes::make_scene();
        const auto wall = scene->add(
            {exact::sheet({{-side, -5, 2}, {side, -5, 2}, {-side, 5, 2}, {side, 5, 2}}, 2)});
        Callback callback;
        const auto hits = [&](PxQueryFlags flags) {
            return queries_that_hit(PhysXAdapter(*PhysXAdapter::actor_of(wall)->getScene(), nullptr,
                                                 PxQueryFilterData(flags), &callback));
        };
        const PxQueryFlags pre = everything | PxQueryFlag::ePREFILTER;
        const PxQueryFlags post = everything | PxQueryFlag::ePOSTFILTER;
        CHECK(hits(pre | post) == 3);
        CHECK(hits(PxQueryFlag::eDYNAMIC) == 0);
        CHECK(hits(everything | PxQueryFlag::eNO_BLOCK) == 3);

        callback.before = PxQueryHitType::eTOUCH;
        CHECK(hits(pre) == 0);
        CHECK(hits(post) == 3);
        CHECK(hits(pre | post) == 3);

        callback.after = PxQueryHitType::eTOUCH;
        CHECK(hits(post) == 0);
        CHECK(hits(everything) == 3);
    }
}

TEST_CASE("a camera square to a mesh's axes is clear, although some of its sweeps are late") {
    using namespace specimens;
    const Exhibit exhibit({"hills", {surface(hills()), {-5.25, -1, -5.25}}}, {});
    const Quat along_x{0, std::sin(pi / 4), 0, std::cos(pi / 4)};
    const auto lens = nearface::Lens::vertical_fov(1, 2, 0.3);
    Random random;
    int late = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3 target{random.between(-4, 0), random.between(-0.5, 0.5), random.between(-4, 4)};
        const Box face = box_at(target, {lens.right, lens.top, 0.01}, along_x);
        if (overlaps(grown(face, 0.02), exhibit.triangles)) {
            continue;
        }
        const double truth = cast(face, face.axis_z, exhibit.triangles);
        const nearface::Answer swept = exhibit.scene->ask(nearface::BoxCast{face, face.axis_z, 4});
        late += (swept.kind == NF_HIT ? swept.distance : 4) > truth + 0.02;
        const nearface::Result result =
            nearface::solve({target, target + face.axis_z * 4, -face.axis_z, face.axis_y, lens},
                            exhibit.scene->physics());
        REQUIRE(result.verdict == NF_CLEAR);
        REQUIRE(result.distance - lens.near_distance < truth + face.half_extents.z);
    }
    CHECK(late > 0);
}
