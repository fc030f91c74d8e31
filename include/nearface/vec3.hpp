// Passes the game's own vector types to nearface, and back. Part of nearface.hpp.
#ifndef NEARFACE_VEC3_HPP
#define NEARFACE_VEC3_HPP

#include "../nearface.h"

#include <array>
#include <type_traits>
#include <utility>

namespace nearface {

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

} // namespace nearface

#endif
