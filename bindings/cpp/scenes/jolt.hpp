#pragma once

#include "scene.hpp"

#include <nearface/jolt.hpp>

namespace scenes {

/// For tests that build their own adapter over a scene.
const JPH::NarrowPhaseQuery &query_of(const Scene &scene);

} // namespace scenes
