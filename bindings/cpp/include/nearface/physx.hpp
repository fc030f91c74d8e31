// nearface's queries, answered by PhysX 5.
#ifndef NEARFACE_PHYSX_HPP
#define NEARFACE_PHYSX_HPP

#include <nearface.hpp>

#include <PxQueryFiltering.h>
#include <PxRigidActor.h>
#include <PxScene.h>
#include <PxShape.h>
#include <geometry/PxBoxGeometry.h>

#include <cstdint>

namespace nearface {

/// Sees both sides of every shape that the filter calls blocking, except triggers and the
/// character. It is cheap to make, owns nothing, and must not outlive what it points to.
class PhysXAdapter {
public:
    /// A box that is square to a mesh's axes can sweep through a triangle, so casts are checked.
    static constexpr std::uint32_t physics_flags = NF_PHYSICS_EXACT_OVERLAP | NF_PHYSICS_FINE_CAST;

    /// As in PhysX, `callback` runs at the stages that `filter.flags` names.
    explicit PhysXAdapter(const physx::PxScene &scene,
                          const physx::PxRigidActor *character = nullptr,
                          const physx::PxQueryFilterData &filter = physx::PxQueryFilterData(),
                          physx::PxQueryFilterCallback *callback = nullptr)
        : scene_(&scene), character_(character), filter_(filter), callback_(callback) {}

    /// The id that results give for an actor.
    static ColliderId id_of(const physx::PxRigidActor *actor) {
        return reinterpret_cast<std::uintptr_t>(actor);
    }

    /// The actor that a result names, or null for none.
    static physx::PxRigidActor *actor_of(ColliderId id) {
        return reinterpret_cast<physx::PxRigidActor *>(static_cast<std::uintptr_t>(id));
    }

    Answer cast_ray(const Ray &ray) const {
        Filter filter(*this);
        physx::PxRaycastBuffer hits;
        scene_->raycast(to<physx::PxVec3>(ray.origin), to<physx::PxVec3>(ray.direction),
                        static_cast<float>(ray.length), hits, physx::PxHitFlag::eMESH_BOTH_SIDES,
                        filter.data, &filter);
        return hits.hasBlock ? Answer::hit(hits.block.distance, id_of(hits.block.actor))
                             : Answer::miss();
    }

    Answer cast_box(const BoxCast &cast) const {
        Filter filter(*this);
        physx::PxSweepBuffer hits;
        scene_->sweep(geometry(cast.shape), pose(cast.shape), to<physx::PxVec3>(cast.direction),
                      static_cast<float>(cast.length), hits, physx::PxHitFlag::eMESH_BOTH_SIDES,
                      filter.data, &filter);
        return hits.hasBlock ? Answer::hit(hits.block.distance, id_of(hits.block.actor))
                             : Answer::miss();
    }

    Answer overlap_box(const Box &box) const {
        Filter filter(*this);
        filter.data.flags |= physx::PxQueryFlag::eANY_HIT;
        physx::PxOverlapBuffer hits;
        scene_->overlap(geometry(box), pose(box), hits, filter.data, &filter);
        return hits.hasBlock ? Answer::hit(0, id_of(hits.block.actor)) : Answer::miss();
    }

private:
    // Adds our rules to the game's filter, and drops its touches, which PhysX's overlaps would
    // count as hits.
    class Filter final : public physx::PxQueryFilterCallback {
        using Flag = physx::PxQueryFlag;
        using HitType = physx::PxQueryHitType;

    public:
        explicit Filter(const PhysXAdapter &adapter) : data(adapter.filter_), adapter_(adapter) {
            // With either of these, a cast would not return its nearest hit.
            data.flags.clear(Flag::eANY_HIT);
            data.flags.clear(Flag::eNO_BLOCK);
            if (!adapter.callback_) {
                data.flags.clear(Flag::ePOSTFILTER);
            }
            data.flags |= Flag::ePREFILTER;
        }

        HitType::Enum preFilter(const physx::PxFilterData &words, const physx::PxShape *shape,
                                const physx::PxRigidActor *actor,
                                physx::PxHitFlags &hit_flags) override {
            if (actor == adapter_.character_ ||
                shape->getFlags().isSet(physx::PxShapeFlag::eTRIGGER_SHAPE)) {
                return HitType::eNONE;
            }
            if (!adapter_.callback_ || !adapter_.filter_.flags.isSet(Flag::ePREFILTER)) {
                return HitType::eBLOCK;
            }
            // A copy, so that the game's filter cannot turn back faces or start overlaps off.
            physx::PxHitFlags unused = hit_flags;
            const HitType::Enum type = adapter_.callback_->preFilter(words, shape, actor, unused);
            return data.flags.isSet(Flag::ePOSTFILTER) ? type : blocks_only(type);
        }

        using physx::PxQueryFilterCallback::postFilter;
        HitType::Enum postFilter(const physx::PxFilterData &words, const physx::PxQueryHit &hit,
                                 const physx::PxShape *shape,
                                 const physx::PxRigidActor *actor) override {
            return blocks_only(adapter_.callback_->postFilter(words, hit, shape, actor));
        }

        physx::PxQueryFilterData data;

    private:
        static HitType::Enum blocks_only(HitType::Enum type) {
            return type == HitType::eBLOCK ? HitType::eBLOCK : HitType::eNONE;
        }

        const PhysXAdapter &adapter_;
    };

    static physx::PxBoxGeometry geometry(const Box &box) {
        return physx::PxBoxGeometry(to<physx::PxVec3>(box.half_extents));
    }

    static physx::PxTransform pose(const Box &box) {
        const nf_quat &q = box.rotation;
        return {to<physx::PxVec3>(box.center),
                physx::PxQuat(static_cast<float>(q.x), static_cast<float>(q.y),
                              static_cast<float>(q.z), static_cast<float>(q.w))};
    }

    const physx::PxScene *scene_;
    const physx::PxRigidActor *character_;
    physx::PxQueryFilterData filter_;
    physx::PxQueryFilterCallback *callback_;
};

} // namespace nearface

#endif
