// Arithmetic on nf_vec3. Not part of the public interface.
#ifndef NEARFACE_DETAIL_VECTOR_HPP
#define NEARFACE_DETAIL_VECTOR_HPP

#include <nearface.h>

namespace nearface::detail {

constexpr nf_vec3 operator+(nf_vec3 a, nf_vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr nf_vec3 operator-(nf_vec3 a, nf_vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr nf_vec3 operator-(nf_vec3 a) {
    return {-a.x, -a.y, -a.z};
}
constexpr nf_vec3 operator*(nf_vec3 a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr double dot(nf_vec3 a, nf_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr nf_vec3 cross(nf_vec3 a, nf_vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

} // namespace nearface::detail

#endif
