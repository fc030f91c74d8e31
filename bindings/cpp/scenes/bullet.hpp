#pragma once

#include "scene.hpp"

#include <nearface/bullet.hpp>

namespace scenes {

/// For tests that make their own queries in a scene.
btCollisionWorld &world_of(Scene &scene);

} // namespace scenes
