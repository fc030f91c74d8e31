// nearface's queries, answered by Jolt Physics 5.0 or later.
#ifndef NEARFACE_JOLT_HPP
#define NEARFACE_JOLT_HPP

#include <nearface.hpp>
#include <nearface/detail/vector.hpp>

// Jolt's own headers need this one first.
#include <Jolt/Jolt.h>

#if !defined(JPH_VERSION_MAJOR) || JPH_VERSION_MAJOR < 5
#error "nearface/jolt.hpp needs Jolt Physics 5.0 or later."
#endif

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/NarrowPhaseQuery.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <cstdint>

namespace nearface {

/// Sees both sides of every body that the filters let through, except sensors and the character.
/// It is cheap to make, owns nothing, and must not outlive its arguments.
class JoltAdapter {
public:
    static constexpr std::uint32_t physics_flags = NF_PHYSICS_EXACT_CAST | NF_PHYSICS_EXACT_OVERLAP;

    /// A null filter lets everything through.
    explicit JoltAdapter(const JPH::NarrowPhaseQuery &query, JPH::BodyID character = {},
                         const JPH::BroadPhaseLayerFilter *broad_phase_filter = nullptr,
                         const JPH::ObjectLayerFilter *layer_filter = nullptr,
                         const JPH::BodyFilter *body_filter = nullptr,
                         const JPH::ShapeFilter *shape_filter = nullptr)
        : query_(&query), character_(character), broad_phase_filter_(broad_phase_filter),
          layer_filter_(layer_filter), body_filter_(body_filter), shape_filter_(shape_filter) {}

    /// A copy that sees through each body that passes both filters, of which one may be null. Such
    /// a body never stops the camera, and is listed when it is in the way, even if it is a sensor
    /// or the constructor's filters leave it out.
    [[nodiscard]] JoltAdapter with_see_through(const JPH::ObjectLayerFilter *layers,
                                               const JPH::BodyFilter *bodies = nullptr) const {
        JoltAdapter copy = *this;
        copy.see_through_layers_ = layers;
        copy.see_through_bodies_ = bodies;
        return copy;
    }

    bool has_see_through() const { return see_through_layers_ || see_through_bodies_; }

    /// The id that results give for a body. Adding one turns Jolt's invalid id into 0, "none".
    static ColliderId id_of(JPH::BodyID body) {
        return static_cast<JPH::uint32>(body.GetIndexAndSequenceNumber() + 1);
    }

    /// The body that a result names, or an invalid id for none.
    static JPH::BodyID body_of(ColliderId id) {
        return JPH::BodyID(static_cast<JPH::uint32>(id - 1));
    }

    Answer cast_ray(const Ray &ray) const {
        using detail::operator*;
        JPH::RayCastSettings settings;
#if JPH_VERSION_MAJOR == 5 && JPH_VERSION_MINOR < 2
        settings.mBackFaceMode = both_sides;
#else
        settings.SetBackFaceMode(both_sides);
#endif
        const JPH::RRayCast segment(to<JPH::RVec3>(ray.origin),
                                    to<JPH::Vec3>(ray.direction * ray.length));
        JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> nearest;
        const Filters filters(*this, Set::solid);
        query_->CastRay(segment, settings, nearest, filters.broad_phase, filters.layer, filters,
                        filters.shape);
        if (!nearest.HadHit()) {
            return Answer::miss();
        }
        return Answer::hit(double{nearest.mHit.mFraction} * ray.length,
                           id_of(nearest.mHit.mBodyID));
    }

    Answer cast_box(const BoxCast &cast) const {
        using detail::operator*;
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> nearest;
        sweep(cast.shape, cast.direction * cast.length, Set::solid, nearest);
        if (!nearest.HadHit()) {
            return Answer::miss();
        }
        // About one of Jolt's casts in a thousand gives up centimetres short, which would show as
        // a twitch.
        const double distance = double{nearest.mHit.mFraction} * cast.length;
        return close_gap(cast, Answer::hit(distance, id_of(nearest.mHit.mBodyID2)), *this);
    }

    Answer overlap_box(const Box &box) const {
        // A cast that goes nowhere, because CollideShape rounds off the corners of boxes and hulls.
        JPH::AnyHitCollisionCollector<JPH::CastShapeCollector> any;
        sweep(box, {}, Set::solid, any);
        return any.HadHit() ? Answer::hit(0, id_of(any.mHit.mBodyID2)) : Answer::miss();
    }

    Answer overlap_see_through(const Box &box, ColliderList &found) const {
        Lister lister(found);
        sweep(box, {}, Set::see_through, lister);
        return found.answer();
    }

private:
    static constexpr auto both_sides = JPH::EBackFaceMode::CollideWithBackFaces;

    enum class Set { solid, see_through };

    // The game's filters with their defaults filled in, and the body filter that adds our rules.
    struct Filters final : JPH::BodyFilter {
        Filters(const JoltAdapter &owner, Set set)
            : adapter(owner), solid(set == Set::solid),
              broad_phase(given_or(solid ? owner.broad_phase_filter_ : nullptr, any_broad_phase)),
              layer(given_or(solid ? owner.layer_filter_ : owner.see_through_layers_, any_layer)),
              shape(given_or(solid ? owner.shape_filter_ : nullptr, any_shape)),
              body(solid ? owner.body_filter_ : nullptr) {}

        template <class Filter>
        static const Filter &given_or(const Filter *given, const Filter &otherwise) {
            return given ? *given : otherwise;
        }

        bool ShouldCollide(const JPH::BodyID &id) const override {
            return id != adapter.character_ && (!body || body->ShouldCollide(id));
        }

        bool ShouldCollideLocked(const JPH::Body &locked) const override {
            if (adapter.sees_through(locked)) {
                return !solid;
            }
            return solid && !locked.IsSensor() && (!body || body->ShouldCollideLocked(locked));
        }

        const JoltAdapter &adapter;
        const bool solid;
        const JPH::BroadPhaseLayerFilter any_broad_phase{};
        const JPH::ObjectLayerFilter any_layer{};
        const JPH::ShapeFilter any_shape{};
        const JPH::BroadPhaseLayerFilter &broad_phase;
        const JPH::ObjectLayerFilter &layer;
        const JPH::ShapeFilter &shape;
        const JPH::BodyFilter *body;
    };

    struct Lister final : JPH::CastShapeCollector {
        explicit Lister(ColliderList &list) : found(list) {}

        void AddHit(const JPH::ShapeCastResult &hit) override {
            found.add(id_of(hit.mBodyID2));
            if (found.full()) {
                ForceEarlyOut();
            }
        }

        ColliderList &found;
    };

    bool sees_through(const JPH::Body &body) const {
        return has_see_through() &&
               (!see_through_layers_ ||
                see_through_layers_->ShouldCollide(body.GetObjectLayer())) &&
               (!see_through_bodies_ || (see_through_bodies_->ShouldCollide(body.GetID()) &&
                                         see_through_bodies_->ShouldCollideLocked(body)));
    }

    void sweep(const Box &box, nf_vec3 path, Set set, JPH::CastShapeCollector &collector) const {
        JPH::ShapeCastSettings settings;
        // Without this, some casts pass through convex walls as well as through meshes.
        settings.mBackFaceModeTriangles = settings.mBackFaceModeConvex = both_sides;
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        constexpr float corner_radius = 0;
        const JPH::BoxShape shape(to<JPH::Vec3>(box.half_extents), corner_radius);
        shape.SetEmbedded();
        const auto center = to<JPH::RVec3>(box.center);
        const JPH::RMat44 start(JPH::Vec4(to<JPH::Vec3>(box.axis_x), 0),
                                JPH::Vec4(to<JPH::Vec3>(box.axis_y), 0),
                                JPH::Vec4(to<JPH::Vec3>(box.axis_z), 0), center);
        const JPH::RShapeCast cast(&shape, JPH::Vec3::sReplicate(1), start, to<JPH::Vec3>(path));
        const Filters filters(*this, set);
        query_->CastShape(cast, settings, center, collector, filters.broad_phase, filters.layer,
                          filters, filters.shape);
    }

    const JPH::NarrowPhaseQuery *query_;
    JPH::BodyID character_;
    const JPH::BroadPhaseLayerFilter *broad_phase_filter_;
    const JPH::ObjectLayerFilter *layer_filter_;
    const JPH::BodyFilter *body_filter_;
    const JPH::ShapeFilter *shape_filter_;
    const JPH::ObjectLayerFilter *see_through_layers_ = nullptr;
    const JPH::BodyFilter *see_through_bodies_ = nullptr;
};

} // namespace nearface

#endif
