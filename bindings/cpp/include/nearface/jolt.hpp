// nearface's queries, answered by Jolt Physics.
#ifndef NEARFACE_JOLT_HPP
#define NEARFACE_JOLT_HPP

#include <nearface.hpp>
#include <nearface/detail/vector.hpp>

// Jolt's own headers need this one first.
#include <Jolt/Jolt.h>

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
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        const JPH::RRayCast segment(to<JPH::RVec3>(ray.origin),
                                    to<JPH::Vec3>(ray.direction * ray.length));
        JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> nearest;
        const Filters filters(*this);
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
        using detail::operator+;
        // About one of Jolt's casts in a thousand gives up centimetres short, which would show as
        // a twitch. Nothing is touched there, and a cast from there goes on.
        constexpr int max_casts = 3;
        constexpr double touching = 20 * double{JPH::cDefaultCollisionTolerance};
        Box box = cast.shape;
        double distance = 0;
        for (int casts = 1;; ++casts) {
            JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> nearest;
            sweep(box, cast.direction * (cast.length - distance), nearest);
            if (!nearest.HadHit()) {
                return Answer::miss();
            }
            const double fraction = nearest.mHit.mFraction;
            distance += fraction * (cast.length - distance);
            box.center = cast.shape.center + cast.direction * distance;
            Box grown = box;
            grown.half_extents = box.half_extents + nf_vec3{touching, touching, touching};
            if (fraction <= 0 || casts == max_casts || overlap_box(grown).kind == NF_HIT) {
                return Answer::hit(distance, id_of(nearest.mHit.mBodyID2));
            }
        }
    }

    Answer overlap_box(const Box &box) const {
        // A cast that goes nowhere, because CollideShape rounds off the corners of boxes and hulls.
        JPH::AnyHitCollisionCollector<JPH::CastShapeCollector> any;
        sweep(box, {}, any);
        return any.HadHit() ? Answer::hit(0, id_of(any.mHit.mBodyID2)) : Answer::miss();
    }

private:
    // The game's filters with their defaults filled in, and the body filter that adds our rules.
    struct Filters final : JPH::BodyFilter {
        explicit Filters(const JoltAdapter &adapter)
            : broad_phase(adapter.broad_phase_filter_ ? *adapter.broad_phase_filter_
                                                      : any_broad_phase),
              layer(adapter.layer_filter_ ? *adapter.layer_filter_ : any_layer),
              shape(adapter.shape_filter_ ? *adapter.shape_filter_ : any_shape),
              body(adapter.body_filter_), character(adapter.character_) {}

        bool ShouldCollide(const JPH::BodyID &id) const override {
            return id != character && (!body || body->ShouldCollide(id));
        }

        bool ShouldCollideLocked(const JPH::Body &locked) const override {
            return !locked.IsSensor() && (!body || body->ShouldCollideLocked(locked));
        }

        const JPH::BroadPhaseLayerFilter any_broad_phase{};
        const JPH::ObjectLayerFilter any_layer{};
        const JPH::ShapeFilter any_shape{};
        const JPH::BroadPhaseLayerFilter &broad_phase;
        const JPH::ObjectLayerFilter &layer;
        const JPH::ShapeFilter &shape;
        const JPH::BodyFilter *body;
        JPH::BodyID character;
    };

    void sweep(const Box &box, nf_vec3 path, JPH::CastShapeCollector &collector) const {
        JPH::ShapeCastSettings settings;
        // Without this, some casts pass through convex walls as well as through meshes.
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        constexpr float corner_radius = 0;
        const JPH::BoxShape shape(to<JPH::Vec3>(box.half_extents), corner_radius);
        shape.SetEmbedded();
        const auto center = to<JPH::RVec3>(box.center);
        const JPH::RMat44 start(JPH::Vec4(to<JPH::Vec3>(box.axis_x), 0),
                                JPH::Vec4(to<JPH::Vec3>(box.axis_y), 0),
                                JPH::Vec4(to<JPH::Vec3>(box.axis_z), 0), center);
        const JPH::RShapeCast cast(&shape, JPH::Vec3::sReplicate(1), start, to<JPH::Vec3>(path));
        const Filters filters(*this);
        query_->CastShape(cast, settings, center, collector, filters.broad_phase, filters.layer,
                          filters, filters.shape);
    }

    const JPH::NarrowPhaseQuery *query_;
    JPH::BodyID character_;
    const JPH::BroadPhaseLayerFilter *broad_phase_filter_;
    const JPH::ObjectLayerFilter *layer_filter_;
    const JPH::BodyFilter *body_filter_;
    const JPH::ShapeFilter *shape_filter_;
};

} // namespace nearface

#endif
