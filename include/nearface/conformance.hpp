// Checks an adapter of your own. Part of nearface.hpp.
#ifndef NEARFACE_CONFORMANCE_HPP
#define NEARFACE_CONFORMANCE_HPP

#include "../nearface.h"
#include "physics.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace nearface {

/// The boxes to add to an empty scene, as solid colliders, before `conformance_check`.
inline std::array<Box, NF_CONFORMANCE_BOX_COUNT> conformance_boxes(double units_per_metre = 1) {
    std::array<Box, NF_CONFORMANCE_BOX_COUNT> boxes{};
    nf_conformance_boxes(boxes.data(), units_per_metre); // The check reports bad units.
    return boxes;
}

/// The triangle to add beside them, as a mesh collider, before `conformance_check_with_triangle`.
inline std::array<nf_vec3, 3> conformance_triangle(double units_per_metre = 1) {
    std::array<nf_vec3, 3> corners{};
    nf_conformance_triangle(corners.data(), units_per_metre);
    return corners;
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

namespace detail {

template <class Check>
Conformance examine(Check run_check, const Physics &physics, double units_per_metre) {
    Conformance report;
    char text[4096] = {};
    report.status = Lend::to(physics, [&](const nf_physics *scene) {
        return run_check(scene, units_per_metre, &report.faults, text, sizeof text);
    });
    report.text = report.status == NF_OK ? text : nf_status_message(report.status);
    return report;
}

} // namespace detail

/// Tries your own adapter against `conformance_boxes`, and says what is wrong with it.
inline Conformance conformance_check(const Physics &physics, double units_per_metre = 1) {
    return detail::examine(nf_conformance_check, physics, units_per_metre);
}

/// Also tries both sides of `conformance_triangle`. Use this one if your game has mesh colliders.
inline Conformance conformance_check_with_triangle(const Physics &physics,
                                                   double units_per_metre = 1) {
    return detail::examine(nf_conformance_check_with_triangle, physics, units_per_metre);
}

} // namespace nearface

#endif
