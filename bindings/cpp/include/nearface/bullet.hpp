// nearface's queries, answered from a Bullet world in either precision.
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

    /// The id that results give for an object.
    static ColliderId id_of(const btCollisionObject *object) {
        return reinterpret_cast<std::uintptr_t>(object);
    }

    /// The object that a result names, or null for none.
    static btCollisionObject *object_of(ColliderId id) {
        return reinterpret_cast<btCollisionObject *>(static_cast<std::uintptr_t>(id));
    }

    Answer cast_ray(const Ray &ray) const {
        const Box point{ray.origin, {}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0, 1}};
        return cast_box({point, ray.direction, ray.length});
    }

    Answer cast_box(const BoxCast &cast) const {
        Search search(*this, cast);
        const auto bounds = search.cast.world_bounds();
        // aabbTest changes nothing, but is not declared const.
        const_cast<btBroadphaseInterface *>(world_->getBroadphase())
            ->aabbTest(bounds.low, bounds.high, search);
        const btCollisionObject *hit = search.cast.hit();
        return hit ? Answer::hit(search.cast.distance(), id_of(hit)) : Answer::miss();
    }

    Answer overlap_box(const Box &box) const { return cast_box({box, box.axis_x, 0}); }

private:
    struct Search final : btBroadphaseAabbCallback {
        Search(const BulletAdapter &owner, const BoxCast &query) : adapter(owner), cast(query) {}

        bool process(const btBroadphaseProxy *proxy) override {
            const auto &object = *static_cast<const btCollisionObject *>(proxy->m_clientObject);
            if (adapter.blocks(*proxy, object)) {
                cast.visit(object);
            }
            return true;
        }

        const BulletAdapter &adapter;
        detail::BulletCast cast;
    };

    bool blocks(const btBroadphaseProxy &proxy, const btCollisionObject &object) const {
        const bool trigger = !object.hasContactResponse() ||
                             proxy.m_collisionFilterGroup == btBroadphaseProxy::SensorTrigger;
        return (proxy.m_collisionFilterGroup & mask_) && (proxy.m_collisionFilterMask & group_) &&
               !trigger && &object != character_ && !object.getCollisionShape()->isSoftBody();
    }

    const btCollisionWorld *world_;
    const btCollisionObject *character_;
    int group_;
    int mask_;
};

} // namespace nearface

#endif
