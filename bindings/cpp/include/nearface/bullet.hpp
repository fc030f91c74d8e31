// nearface's queries, answered from a world of Bullet 3.24 or later, in either precision.
#ifndef NEARFACE_BULLET_HPP
#define NEARFACE_BULLET_HPP

#include <nearface.hpp>
#include <nearface/detail/bullet_cast.hpp>

#include <btBulletCollisionCommon.h>

#include <cstdint>

namespace nearface {

/// Sees both sides of every object that the filter lets through, except triggers, soft bodies and
/// the character. It is cheap to make, owns nothing, and must not outlive what it points to.
class BulletAdapter {
public:
    static constexpr std::uint32_t physics_flags = NF_PHYSICS_EXACT_CAST | NF_PHYSICS_EXACT_OVERLAP;

    /// `group` and `mask` work as in Bullet's own queries: each side's mask must hold the other's
    /// group.
    explicit BulletAdapter(const btCollisionWorld &world,
                           const btCollisionObject *character = nullptr,
                           int group = btBroadphaseProxy::DefaultFilter,
                           int mask = btBroadphaseProxy::AllFilter)
        : world_(&world), character_(character), group_(group), mask_(mask) {}

    /// A copy that sees through each object whose group is one of `groups`. Such an object never
    /// stops the camera, and is listed when it is in the way, even if it is a trigger or the
    /// constructor's group and mask leave it out.
    [[nodiscard]] BulletAdapter with_see_through(int groups) const {
        BulletAdapter copy = *this;
        copy.see_through_groups_ = groups;
        return copy;
    }

    bool has_see_through() const { return see_through_groups_ != 0; }

    /// The id that results give for an object.
    static ColliderId id_of(const btCollisionObject *object) {
        return reinterpret_cast<std::uintptr_t>(object);
    }

    /// The object that a result names, or null for none.
    static btCollisionObject *object_of(ColliderId id) {
        return reinterpret_cast<btCollisionObject *>(static_cast<std::uintptr_t>(id));
    }

    Answer cast_ray(const Ray &ray) const {
        const double half = ray.length * 1e-12; // So that it cannot slip between two triangles.
        const Box point{ray.origin, {half, half, half}, {1, 0, 0},
                        {0, 1, 0},  {0, 0, 1},          {0, 0, 0, 1}};
        return cast_box({point, ray.direction, ray.length});
    }

    Answer cast_box(const BoxCast &query) const {
        detail::BulletCast cast(query);
        for_each_near(cast.world_bounds(), [&](const btCollisionObject &object) {
            if (blocks(object)) {
                cast.visit(object);
            }
        });
        if (cast.has_failed()) {
            return Answer::failed();
        }
        return cast.hit() ? Answer::hit(cast.distance(), id_of(cast.hit())) : Answer::miss();
    }

    Answer overlap_box(const Box &box) const { return cast_box({box, box.axis_x, 0}); }

    Answer overlap_see_through(const Box &box, ColliderList &found) const {
        const detail::BulletCast still({box, box.axis_x, 0});
        for_each_near(still.world_bounds(), [&](const btCollisionObject &object) {
            if (sees_through(object) && !found.full()) {
                detail::BulletCast overlap = still;
                overlap.visit(object);
                if (overlap.hit()) {
                    found.add(id_of(&object));
                }
            }
        });
        return found.answer();
    }

private:
    using Bounds = detail::BulletCast::Bounds;

    // Bullet updates its broad phase before it moves bodies, so a body that was hit during the last
    // step is not where the broad phase has it. This covers a knock of 60 m/s at 60 steps a second.
    static constexpr btScalar broad_phase_lag = 1;

    template <class Visit>
    void for_each_near(const Bounds &bounds, Visit visit) const {
        struct Search final : btBroadphaseAabbCallback {
            Search(const Bounds &region, Visit &visitor) : wanted(region), visit_object(visitor) {}

            bool process(const btBroadphaseProxy *proxy) override {
                const auto &object = *static_cast<const btCollisionObject *>(proxy->m_clientObject);
                if (wanted.touches(*object.getCollisionShape(), object.getWorldTransform())) {
                    visit_object(object);
                }
                return true;
            }

            const Bounds &wanted;
            Visit &visit_object;
        } search(bounds, visit);
        const btVector3 lag(broad_phase_lag, broad_phase_lag, broad_phase_lag);
        // aabbTest changes nothing, but is not declared const.
        const_cast<btBroadphaseInterface *>(world_->getBroadphase())
            ->aabbTest(bounds.low - lag, bounds.high + lag, search);
    }

    bool sees_through(const btCollisionObject &object) const {
        return (object.getBroadphaseHandle()->m_collisionFilterGroup & see_through_groups_) &&
               &object != character_;
    }

    bool blocks(const btCollisionObject &object) const {
        const btBroadphaseProxy &proxy = *object.getBroadphaseHandle();
        const bool trigger = !object.hasContactResponse() ||
                             proxy.m_collisionFilterGroup == btBroadphaseProxy::SensorTrigger;
        return (proxy.m_collisionFilterGroup & mask_) && (proxy.m_collisionFilterMask & group_) &&
               !trigger && &object != character_ && !sees_through(object);
    }

    const btCollisionWorld *world_;
    const btCollisionObject *character_;
    int group_;
    int mask_;
    int see_through_groups_ = 0;
};

} // namespace nearface

#endif
