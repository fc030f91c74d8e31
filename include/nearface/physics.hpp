// Hands an object or lambdas to nearface as its physics. Part of nearface.hpp.
#ifndef NEARFACE_PHYSICS_HPP
#define NEARFACE_PHYSICS_HPP

#include "../nearface.h"
#include "vec3.hpp"

#include <cstdint>
#include <exception>
#include <memory>
#include <type_traits>
#include <utility>

namespace nearface {

using Ray = nf_ray;
using Box = nf_box;
using BoxCast = nf_box_cast;
using SphereCast = nf_sphere_cast;
/// Your name for a collider. 0 means none.
using ColliderId = std::uint64_t;

/// What a query returns.
struct Answer {
    nf_answer kind = NF_QUERY_FAILED;
    /// How far the ray, box or sphere travelled. Overlaps give 0.
    double distance = 0;
    ColliderId collider = 0;

    static constexpr Answer hit(double travelled, ColliderId id = 0) {
        return {NF_HIT, travelled, id};
    }
    static constexpr Answer miss() { return {NF_MISS, 0, 0}; }
    static constexpr Answer failed() { return {NF_QUERY_FAILED, 0, 0}; }
};

/// Takes the see-through colliders that a query finds. It allocates nothing.
class ColliderList {
public:
    ColliderList(ColliderId *ids, std::uint32_t capacity) : ids_(ids), capacity_(capacity) {}

    /// Ignores a collider that is already listed, and any once the list is full.
    void add(ColliderId id) {
        if (!full() && !contains(id)) {
            ids_[size_++] = id;
        }
    }

    bool contains(ColliderId id) const {
        for (std::uint32_t i = 0; i < size_; ++i) {
            if (ids_[i] == id) {
                return true;
            }
        }
        return false;
    }

    /// The query may stop.
    bool full() const { return size_ == capacity_; }
    std::uint32_t size() const { return size_; }

    /// What to return from a query that worked.
    Answer answer() const { return size_ > 0 ? Answer::hit(0, ids_[0]) : Answer::miss(); }

private:
    ColliderId *ids_;
    std::uint32_t capacity_;
    std::uint32_t size_ = 0;
};

/// Joins lambdas into one physics. Each one's parameters say which query it answers: a Ray, a
/// BoxCast, a SphereCast, a Box, or a Box and a ColliderList.
template <class... Functions>
struct Lambdas : Functions... {
    Lambdas(Functions... functions) : Functions(std::move(functions))... {}
    using Functions::operator()...;

    /// NF_PHYSICS_ flags.
    std::uint32_t physics_flags = 0;
};

namespace detail {

// The member function that answers each kind of query. `Named` finds one with a wrong signature
// too, so that the mistake is a compile error and not a query quietly left out.
template <class Query>
struct Member;

template <>
struct Member<Ray> {
    template <class T>
    using Named = decltype(&T::cast_ray);
    template <class T>
    static auto call(T &object, const Ray &ray) -> decltype(object.cast_ray(ray)) {
        return object.cast_ray(ray);
    }
};

template <>
struct Member<BoxCast> {
    template <class T>
    using Named = decltype(&T::cast_box);
    template <class T>
    static auto call(T &object, const BoxCast &cast) -> decltype(object.cast_box(cast)) {
        return object.cast_box(cast);
    }
};

template <>
struct Member<SphereCast> {
    template <class T>
    using Named = decltype(&T::cast_sphere);
    template <class T>
    static auto call(T &object, const SphereCast &cast) -> decltype(object.cast_sphere(cast)) {
        return object.cast_sphere(cast);
    }
};

template <>
struct Member<Box> {
    template <class T>
    using Named = decltype(&T::overlap_box);
    template <class T>
    static auto call(T &object, const Box &box) -> decltype(object.overlap_box(box)) {
        return object.overlap_box(box);
    }
};

template <class T>
using Flags = decltype(std::declval<T &>().physics_flags);

// The user pointer of one call into the library.
struct Context {
    void *object;
    std::exception_ptr thrown;

    // Keeps an exception from unwinding through the library.
    template <class Query>
    nf_answer guard(Query query) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            return thrown ? NF_QUERY_FAILED : query();
        } catch (...) {
            thrown = std::current_exception();
            return NF_QUERY_FAILED;
        }
#else
        return query();
#endif
    }
};

template <class Query, class Object>
struct Callback {
    template <class T>
    using Call = decltype(Member<Query>::call(std::declval<T &>(), std::declval<const Query &>()));
    static constexpr bool is_member =
        has<Call, Object> || has<Member<Query>::template Named, Object>;
    static constexpr bool exists = is_member || std::is_invocable_v<Object &, const Query &>;

    static nf_answer ask(Object &object, const Query &query, nf_hit &hit) {
        Answer answer;
        if constexpr (is_member) {
            answer = Member<Query>::call(object, query);
        } else {
            answer = object(query);
        }
        hit.distance = answer.distance;
        hit.collider = answer.collider;
        return answer.kind;
    }

    static nf_answer run(void *user, const Query *query, nf_hit *hit) noexcept {
        Context &context = *static_cast<Context *>(user);
        Object &object = *static_cast<Object *>(context.object);
        return context.guard([&] { return ask(object, *query, *hit); });
    }

    static constexpr auto pointer() -> nf_answer (*)(void *, const Query *, nf_hit *) {
        if constexpr (exists) {
            return run;
        } else {
            return nullptr;
        }
    }
};

template <class Object>
struct SeeThroughCallback {
    template <class T>
    using Call = decltype(std::declval<T &>().overlap_see_through(std::declval<const Box &>(),
                                                                  std::declval<ColliderList &>()));
    template <class T>
    using Named = decltype(&T::overlap_see_through);
    template <class T>
    using Switch = decltype(std::declval<T &>().has_see_through());
    static constexpr bool is_member = has<Call, Object> || has<Named, Object>;

    static nf_answer run(void *user, const Box *box, ColliderId *ids, std::uint32_t capacity,
                         std::uint32_t *count) noexcept {
        Context &context = *static_cast<Context *>(user);
        Object &object = *static_cast<Object *>(context.object);
        ColliderList found(ids, capacity);
        const nf_answer answer = context.guard([&] {
            if constexpr (is_member) {
                return object.overlap_see_through(*box, found).kind;
            } else {
                return object(*box, found).kind;
            }
        });
        *count = found.size();
        return answer;
    }

    static auto pointer([[maybe_unused]] Object &object) -> decltype(&run) {
        if constexpr (is_member && has<Switch, Object>) {
            return object.has_see_through() ? run : nullptr;
        } else if constexpr (is_member ||
                             std::is_invocable_v<Object &, const Box &, ColliderList &>) {
            return run;
        } else {
            return nullptr;
        }
    }
};

template <class Object>
inline constexpr bool is_physics =
    std::is_object_v<Object> && !std::is_base_of_v<nf_physics, Object> &&
    (Callback<Ray, Object>::exists || Callback<BoxCast, Object>::exists ||
     Callback<SphereCast, Object>::exists || Callback<Box, Object>::exists);

struct Lend;

} // namespace detail

/// Refers to your scene and owns nothing, so use it as a parameter and do not keep one. It converts
/// from an nf_physics, a lambda, `Lambdas`, or any object with some of these members:
///
///     Answer cast_ray(const Ray &);
///     Answer cast_box(const BoxCast &);
///     Answer cast_sphere(const SphereCast &);
///     Answer overlap_box(const Box &);
///     Answer overlap_see_through(const Box &, ColliderList &);
///     bool has_see_through(); // False turns that query off.
///     std::uint32_t physics_flags;
///
/// An exception from a query counts as a failed query, and is thrown again once the library has
/// returned. No more queries are made after it.
class Physics {
public:
    Physics(const nf_physics &callbacks) : callbacks_(callbacks) {}

    template <class T, class Object = std::remove_reference_t<T>,
              std::enable_if_t<detail::is_physics<Object>, int> = 0>
    Physics(T &&object)
        : object_(const_cast<std::remove_const_t<Object> *>(std::addressof(object))) {
        nf_physics_init(&callbacks_, sizeof callbacks_);
        callbacks_.cast_ray = detail::Callback<Ray, Object>::pointer();
        callbacks_.cast_box = detail::Callback<BoxCast, Object>::pointer();
        callbacks_.cast_sphere = detail::Callback<SphereCast, Object>::pointer();
        callbacks_.overlap_box = detail::Callback<Box, Object>::pointer();
        callbacks_.overlap_see_through = detail::SeeThroughCallback<Object>::pointer(object);
        if constexpr (detail::has<detail::Flags, Object>) {
            callbacks_.flags = object.physics_flags;
        }
    }

private:
    friend struct detail::Lend;
    nf_physics callbacks_{};
    void *object_ = nullptr;
};

namespace detail {

struct Lend {
    // Runs a C function that takes the physics.
    template <class Function>
    static nf_status to(const Physics &physics, Function function) {
        Context context{physics.object_, nullptr};
        nf_physics callbacks = physics.callbacks_;
        if (physics.object_) {
            callbacks.user = &context;
        }
        const nf_status status = function(&callbacks);
        if (context.thrown) {
            std::rethrow_exception(context.thrown);
        }
        return status;
    }
};

} // namespace detail

/// For an engine whose casts can stop short: carries its hit on to the real contact, or to a miss,
/// with the exact overlaps of `physics`.
inline Answer close_gap(const BoxCast &cast, const Answer &claim, const Physics &physics) {
    if (claim.kind != NF_HIT) {
        return claim;
    }
    nf_hit hit{claim.distance, claim.collider};
    const nf_answer kind = detail::Lend::to(
        physics, [&](const nf_physics *callbacks) { return nf_close_gap(&cast, callbacks, &hit); });
    return kind == NF_HIT ? Answer::hit(hit.distance, hit.collider) : Answer{kind};
}

} // namespace nearface

#endif
