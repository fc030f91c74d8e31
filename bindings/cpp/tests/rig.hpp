// A camera to aim at the specimens, and the promise that it must keep.
#pragma once

#include "specimens.hpp"

namespace rig {

using namespace specimens;
using nearface::Request;
using nearface::Result;
using scenes::Collider;
using scenes::Cuboid;
using scenes::Role;

constexpr double near_plane = 0.3;
constexpr double frame = 1.0 / 60;
constexpr Vec3 head{0, 1.5, 0};
constexpr Quat along_z{0, 0, 0, 1};

// The boom runs along the rotation's z.
inline Request shot(Vec3 target, const Quat &rotation, double distance,
                    double near_distance = near_plane) {
    const Box pose = box_at(target, {}, rotation);
    return {target, target + pose.axis_z * distance, -pose.axis_z, pose.axis_y,
            nearface::Lens::vertical_fov(pi / 3, 16.0 / 9, near_distance)};
}

/// The near face as it is drawn, turned or not.
inline Box face_of(const Request &request, const Result &result) {
    const double scale = result.near_distance / request.lens.near_distance;
    return {result.eye + result.forward * result.near_distance,
            Vec3{request.lens.right, request.lens.top, 0} * scale,
            cross(result.forward, result.up),
            result.up,
            -result.forward,
            {}};
}

inline void require_promise(const Request &request, const Result &result,
                            const std::vector<Triangle> &triangles) {
    REQUIRE(result.ok());
    REQUIRE(result.verdict == NF_CLEAR);
    const Box face = face_of(request, result);
    REQUIRE(!overlaps(face, triangles));
    const Vec3 sight = face.center - request.target;
    if (!(result.notes & NF_NOTE_OCCLUDED) && length(sight) > 0) {
        REQUIRE(cast(grown(box_at(request.target, {}), 0), unit(sight), triangles) > length(sight));
    }
}

// Room for a head, however the engine rounds the specimen.
inline bool has_room(const Exhibit &exhibit, Vec3 target) {
    return !exhibit.holds(target) &&
           !overlaps(box_at(target, {0.12, 0.12, 0.12}), exhibit.triangles);
}

inline Collider slab(Vec3 origin, double from_z, double to_z, Role role = Role::solid) {
    return {Cuboid{{5, 5, (to_z - from_z) / 2}}, origin + Vec3{0, 0, (from_z + to_z) / 2}, along_z,
            role};
}

inline void check_stops_at(const Result &result, double wall, nearface::ColliderId id) {
    CHECK(result.verdict == NF_CLEAR);
    CHECK(std::abs(result.distance - (wall + near_plane - nearface::Settings().skin)) < 0.003);
    CHECK(result.blocker == id);
}

} // namespace rig
