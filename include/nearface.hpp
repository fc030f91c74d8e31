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
#include "nearface/conformance.hpp"
#include "nearface/physics.hpp"
#include "nearface/vec3.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace nearface {

/// The defaults, for 1 unit in a metre or for 100 with centimetres.
struct Settings : nf_settings {
    explicit Settings(double units_in_a_metre = 1) : nf_settings{} {
        nf_settings_init(this, sizeof(nf_settings), 1);
        if (nf_settings_init(this, sizeof(nf_settings), units_in_a_metre) != NF_OK) {
            units_per_metre = units_in_a_metre; // So that the first use reports it.
        }
    }

    /// Applies an NF_PRESET_ value. An unknown one is refused, and changes nothing.
    nf_status apply_preset(nf_preset preset) { return nf_settings_preset(this, preset); }

    /// Names the first field that is out of range, and its range. Null if there is none.
    const char *problem() const { return nf_settings_problem(this); }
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
    // Programs list these in order, so a new field goes last, and has a default.
    Vec3 shake = {};
    Vec3 carrier_velocity = {};
    Vec3 world_up = {};
    nf_side_lock side_lock = NF_SIDE_LOCK_NONE;
    Vec3 body_offset = {};
    Vec3 focus = {};
    double focus_radius = 0;
    Vec3 surface_point = {};
    Vec3 surface_normal = {};
};

/// The entries of a result's `occluders` that are in use.
struct OccluderRange {
    std::array<nf_occluder, NF_MAX_OCCLUDERS> entries;
    std::size_t count;

    const nf_occluder *begin() const { return entries.data(); }
    const nf_occluder *end() const { return begin() + count; }
    std::size_t size() const { return count; }
};

/// Where the camera goes. Unless `ok()`, the input was refused and the fields are zero: leave the
/// camera where it is.
struct [[nodiscard]] Result : nf_result {
    nf_status status = NF_OK;
    /// What `Settings::problem` said, if the settings were refused.
    const char *settings_problem = nullptr;

    Result() : nf_result{} { nf_result_init(this, sizeof(nf_result)); }

    bool ok() const { return status == NF_OK; }

    /// Why the input was refused. For a bad setting, it names the field and its range.
    const char *message() const {
        return settings_problem ? settings_problem : nf_status_message(status);
    }

    /// The see-through colliders to fade, for a range-based for loop.
    OccluderRange each_occluder() const {
        OccluderRange range{{}, occluder_count};
        for (std::size_t i = 0; i < range.count; ++i) {
            range.entries[i] = occluders[i];
        }
        return range;
    }
};

namespace detail {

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
    plain.shake = request.shake;
    plain.carrier_velocity = request.carrier_velocity;
    plain.world_up = request.world_up;
    plain.side_lock = request.side_lock;
    plain.body_offset = request.body_offset;
    plain.focus = request.focus;
    plain.focus_radius = request.focus_radius;
    plain.surface_point = request.surface_point;
    plain.surface_normal = request.surface_normal;
    return plain;
}

template <class Function>
Result place(const nf_settings &settings, const Request &request, const Physics &physics,
             Function function) {
    Result result;
    result.status = request.lens.status;
    if (result.ok()) {
        const nf_request plain = to_c(request);
        result.status = Lend::to(physics, [&](const nf_physics *callbacks) {
            return function(&plain, callbacks, &result);
        });
        if (!result.ok()) {
            result.settings_problem = nf_settings_problem(&settings);
        }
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
    return detail::place(settings, request, physics,
                         [&](const nf_request *plain, const nf_physics *scene, nf_result *result) {
                             return nf_solve(&settings, plain, scene, result);
                         });
}

/// Moves the camera over time: it looks ahead, eases, and with a preset slides, rises or swaps
/// shoulders. It can be moved but not copied.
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
            settings, request, physics,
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

} // namespace nearface

#endif
