// nearface for C++17. MIT licence.
//
// A thin layer over nearface.h, which documents every field and constant. It needs neither
// exceptions nor RTTI, and throws nothing of its own: errors come back in the result.
#ifndef NEARFACE_HPP
#define NEARFACE_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "nearface.hpp needs C++17. nearface.h works with C99 and C++11."
#endif

#include "nearface.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

namespace nearface {

using Ray = nf_ray;
using Box = nf_box;
using BoxCast = nf_box_cast;
/// Your name for a collider. 0 means none.
using ColliderId = std::uint64_t;

namespace detail {

template <template <class> class Expression, class T, class = void>
inline constexpr bool has = false;
template <template <class> class Expression, class T>
inline constexpr bool has<Expression, T, std::void_t<Expression<T>>> = true;

template <class T>
using Number = std::enable_if_t<std::is_arithmetic_v<std::decay_t<T>>, std::decay_t<T>>;
template <class V>
using LowerX = Number<decltype(std::declval<const V &>().x)>;
template <class V>
using UpperX = Number<decltype(std::declval<const V &>().X)>;
template <class V>
using Element = Number<decltype(std::declval<const V &>()[0])>;

template <class V>
inline constexpr bool is_vector = has<LowerX, V> || has<UpperX, V> || has<Element, V>;

template <class V>
constexpr auto components(const V &v) {
    if constexpr (has<LowerX, V>) {
        return std::array<LowerX<V>, 3>{v.x, v.y, v.z};
    } else if constexpr (has<UpperX, V>) {
        return std::array<UpperX<V>, 3>{v.X, v.Y, v.Z};
    } else {
        return std::array<Element<V>, 3>{v[0], v[1], v[2]};
    }
}

} // namespace detail

/// Takes any vector that has `.x .y .z`, or `.X .Y .Z`, or `[0] [1] [2]`.
struct Vec3 : nf_vec3 {
    constexpr Vec3() : nf_vec3{} {}
    constexpr Vec3(double x_value, double y_value, double z_value)
        : nf_vec3{x_value, y_value, z_value} {}

    template <class V, std::enable_if_t<detail::is_vector<V>, int> = 0>
    constexpr Vec3(const V &vector) : nf_vec3{} {
        const auto parts = detail::components(vector);
        x = static_cast<double>(parts[0]);
        y = static_cast<double>(parts[1]);
        z = static_cast<double>(parts[2]);
    }
};

/// The way back to your own type: `to<glm::vec3>(result.eye)`.
template <class V>
constexpr V to(const nf_vec3 &v) {
    using Scalar = typename decltype(detail::components(std::declval<const V &>()))::value_type;
    return V{static_cast<Scalar>(v.x), static_cast<Scalar>(v.y), static_cast<Scalar>(v.z)};
}

/// The defaults, for 1 unit in a metre or for 100 with centimetres.
struct Settings : nf_settings {
    explicit Settings(double units_in_a_metre = 1) : nf_settings{} {
        nf_settings_init(this, sizeof(nf_settings), 1);
        if (nf_settings_init(this, sizeof(nf_settings), units_in_a_metre) != NF_OK) {
            units_per_metre = units_in_a_metre; // So that the first use reports it.
        }
    }
};

struct Request;

/// The near face. Angles are in radians, and aspect is width over height.
/// A lens made from bad values keeps its error, and the solve or update returns it.
struct Lens : nf_lens {
    nf_status status = NF_OK;

    Lens(const nf_lens &edges = {}) : nf_lens(edges) {}

    static Lens vertical_fov(double radians, double aspect, double near_plane) {
        return make(nf_lens_vertical_fov, radians, aspect, near_plane);
    }

    static Lens horizontal_fov(double radians, double aspect, double near_plane) {
        return make(nf_lens_horizontal_fov, radians, aspect, near_plane);
    }

    static Lens orthographic_size(double full_height, double aspect, double near_plane) {
        return make(nf_lens_orthographic, full_height, aspect, near_plane);
    }

    static Lens off_axis(double left_edge, double right_edge, double bottom_edge, double top_edge,
                         double near_plane) {
        return make(nf_lens_off_axis, left_edge, right_edge, bottom_edge, top_edge, near_plane);
    }

    /// From the near face's world-space corners, in any order, at the request's wanted eye.
    static Lens from_corners(const Request &request, const std::array<Vec3, 4> &corners,
                             bool is_orthographic = false);

private:
    template <class Function, class... Arguments>
    static Lens make(Function function, Arguments... arguments) {
        Lens lens;
        lens.status = function(&lens, arguments...);
        return lens;
    }
};

/// Where the game wants its camera on one frame. The fields are those of nf_request.
struct Request {
    Vec3 target = {};
    Vec3 eye = {};
    Vec3 forward = {};
    Vec3 up = {};
    Lens lens = {};
    Vec3 shoulder = {};
    bool left_handed = false;
};

/// Where the camera goes. Unless `ok()`, the input was refused and the fields are zero: leave the
/// camera where it is.
struct [[nodiscard]] Result : nf_result {
    nf_status status = NF_OK;

    Result() : nf_result{} { nf_result_init(this, sizeof(nf_result)); }

    bool ok() const { return status == NF_OK; }
    const char *message() const { return nf_status_message(status); }
};

/// What a query returns.
struct Answer {
    nf_answer kind = NF_QUERY_FAILED;
    /// How far the ray or box travelled. Overlaps give 0.
    double distance = 0;
    ColliderId collider = 0;

    static constexpr Answer hit(double travelled, ColliderId id = 0) {
        return {NF_HIT, travelled, id};
    }
    static constexpr Answer miss() { return {NF_MISS, 0, 0}; }
    static constexpr Answer failed() { return {NF_QUERY_FAILED, 0, 0}; }
};

/// Joins lambdas into one physics. Each one's parameter, a Ray, BoxCast or Box, says which query
/// it answers.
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
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            return context.thrown ? NF_QUERY_FAILED : ask(object, *query, *hit);
        } catch (...) {
            context.thrown = std::current_exception();
            return NF_QUERY_FAILED;
        }
#else
        return ask(object, *query, *hit);
#endif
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
inline constexpr bool is_physics =
    std::is_object_v<Object> && !std::is_base_of_v<nf_physics, Object> &&
    (Callback<Ray, Object>::exists || Callback<BoxCast, Object>::exists ||
     Callback<Box, Object>::exists);

inline nf_request to_c(const Request &request) {
    nf_request plain{};
    nf_request_init(&plain, sizeof plain);
    plain.left_handed = request.left_handed;
    plain.target = request.target;
    plain.eye = request.eye;
    plain.forward = request.forward;
    plain.up = request.up;
    plain.lens = request.lens;
    plain.shoulder = request.shoulder;
    return plain;
}

struct Lend;

} // namespace detail

/// Refers to your scene and owns nothing, so use it as a parameter and do not keep one. It converts
/// from an nf_physics, a lambda, `Lambdas`, or any object with some of these members:
///
///     Answer cast_ray(const Ray &);
///     Answer cast_box(const BoxCast &);
///     Answer overlap_box(const Box &);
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
        callbacks_.overlap_box = detail::Callback<Box, Object>::pointer();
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

template <class Function>
Result place(const Request &request, const Physics &physics, Function function) {
    Result result;
    result.status = request.lens.status;
    if (result.ok()) {
        const nf_request plain = to_c(request);
        result.status = Lend::to(physics, [&](const nf_physics *callbacks) {
            return function(&plain, callbacks, &result);
        });
    }
    return result;
}

} // namespace detail

inline Lens Lens::from_corners(const Request &request, const std::array<Vec3, 4> &corners,
                               bool is_orthographic) {
    const nf_request plain = detail::to_c(request);
    const nf_vec3 points[] = {corners[0], corners[1], corners[2], corners[3]};
    return make(nf_lens_from_corners, &plain, points, std::uint32_t{is_orthographic});
}

/// Places the camera for one frame, remembering nothing. For a camera that the player sees, use
/// `Camera`.
inline Result solve(const Request &request, const Physics &physics,
                    const nf_settings &settings = Settings()) {
    return detail::place(request, physics,
                         [&](const nf_request *plain, const nf_physics *scene, nf_result *result) {
                             return nf_solve(&settings, plain, scene, result);
                         });
}

/// Adds easing, look-ahead, and letting thin things pass. It can be moved but not copied.
class Camera {
public:
    /// Any field may change between frames.
    Settings settings;

    Camera() : Camera(Settings()) {}

    explicit Camera(const Settings &initial) : settings(initial) {
        nf_camera *created = nullptr;
        nf_camera_create(&created);
        handle_.reset(created);
    }

    /// Call it once for each frame drawn, `dt` seconds after the last.
    Result update(const Request &request, const Physics &physics, double dt) {
        return detail::place(
            request, physics,
            [&](const nf_request *plain, const nf_physics *scene, nf_result *result) {
                return nf_camera_update(handle_.get(), &settings, plain, scene, dt, result);
            });
    }

    /// Forgets the past, for a teleport or a cut.
    nf_status reset() { return nf_camera_reset(handle_.get()); }

    /// Tells the camera that `offset` has been added to every position in the world.
    nf_status shift_origin(const Vec3 &offset) {
        return nf_camera_shift_origin(handle_.get(), &offset);
    }

    /// Draws the last update into `lines`, and returns how many it wrote.
    /// NF_MAX_DEBUG_LINES holds them all.
    std::size_t debug_lines(nf_line *lines, std::size_t capacity) const {
        std::size_t count = 0;
        nf_camera_debug_lines(handle_.get(), lines, capacity, &count);
        return count;
    }

private:
    struct Destroy {
        void operator()(nf_camera *camera) const { nf_camera_destroy(camera); }
    };
    std::unique_ptr<nf_camera, Destroy> handle_;
};

/// The boxes to add to an empty scene, as solid colliders, before `conformance_check`.
inline std::array<Box, NF_CONFORMANCE_BOX_COUNT> conformance_boxes(double units_per_metre = 1) {
    std::array<Box, NF_CONFORMANCE_BOX_COUNT> boxes{};
    nf_conformance_boxes(boxes.data(), units_per_metre); // The check reports bad units.
    return boxes;
}

struct [[nodiscard]] Conformance {
    /// NF_OK if the check could run.
    nf_status status = NF_OK;
    /// NF_FAULT_ flags.
    std::uint32_t faults = 0;
    /// A line of advice for each fault, or why the check could not run.
    std::string text;

    bool passed() const { return status == NF_OK && faults == 0; }
};

/// Tries your own adapter against `conformance_boxes`, and says what is wrong with it.
inline Conformance conformance_check(const Physics &physics, double units_per_metre = 1) {
    Conformance report;
    char text[4096] = {};
    report.status = detail::Lend::to(physics, [&](const nf_physics *scene) {
        return nf_conformance_check(scene, units_per_metre, &report.faults, text, sizeof text);
    });
    report.text = report.status == NF_OK ? text : nf_status_message(report.status);
    return report;
}

} // namespace nearface

#endif
