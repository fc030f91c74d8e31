// nearface's queries, answered by PhysX 5.1 or later.
#ifndef NEARFACE_PHYSX_HPP
#define NEARFACE_PHYSX_HPP

#include <nearface.hpp>

#if __has_include(<foundation/PxPhysicsVersion.h>)
#include <foundation/PxPhysicsVersion.h>
#endif
#if !defined(PX_PHYSICS_VERSION) || PX_PHYSICS_VERSION < 0x05010000
#error "nearface/physx.hpp needs PhysX 5.1 or later, with its include folder on the include path."
#endif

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

    /// A copy that sees through each shape whose query filter data shares a bit with `words`. Such
    /// a shape never stops the camera, and its actor is listed when it is in the way, even if it is
    /// a trigger or the constructor's filter leaves it out.
    [[nodiscard]] PhysXAdapter with_see_through(const physx::PxFilterData &words) const {
        PhysXAdapter copy = *this;
        copy.see_through_ = words;
        return copy;
    }

    bool has_see_through() const { return sees_through(see_through_); }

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

    Answer overlap_see_through(const Box &box, ColliderList &found) const {
        using Flag = physx::PxQueryFlag;
        const physx::PxQueryFilterData data(Flag::eSTATIC | Flag::eDYNAMIC | Flag::ePREFILTER |
                                            Flag::ePOSTFILTER | Flag::eANY_HIT);
        Lister lister(*this, found);
        physx::PxOverlapBuffer unused;
        scene_->overlap(geometry(box), pose(box), unused, data, &lister);
        return found.answer();
    }

private:
    // Lists actors as they are found. A buffer of touches could fill up with one actor's shapes.
    class Lister final : public physx::PxQueryFilterCallback {
        using HitType = physx::PxQueryHitType;

    public:
        Lister(const PhysXAdapter &adapter, ColliderList &found)
            : adapter_(adapter), found_(found) {}

        HitType::Enum preFilter(const physx::PxFilterData &, const physx::PxShape *shape,
                                const physx::PxRigidActor *actor, physx::PxHitFlags &) override {
            const bool wanted = actor != adapter_.character_ && !found_.contains(id_of(actor)) &&
                                adapter_.sees_through(shape->getQueryFilterData());
            return wanted ? HitType::eBLOCK : HitType::eNONE;
        }

        using physx::PxQueryFilterCallback::postFilter;
        HitType::Enum postFilter(const physx::PxFilterData &, const physx::PxQueryHit &,
                                 const physx::PxShape *,
                                 const physx::PxRigidActor *actor) override {
            found_.add(id_of(actor));
            return found_.full() ? HitType::eBLOCK : HitType::eNONE; // A block ends the query.
        }

    private:
        const PhysXAdapter &adapter_;
        ColliderList &found_;
    };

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
                shape->getFlags().isSet(physx::PxShapeFlag::eTRIGGER_SHAPE) ||
                adapter_.sees_through(shape->getQueryFilterData())) {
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

    bool sees_through(const physx::PxFilterData &words) const {
        return ((words.word0 & see_through_.word0) | (words.word1 & see_through_.word1) |
                (words.word2 & see_through_.word2) | (words.word3 & see_through_.word3)) != 0;
    }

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
    physx::PxFilterData see_through_;
};

} // namespace nearface

#endif
