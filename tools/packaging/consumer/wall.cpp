// Uses the C++ header and the built-in world, and throws through the wrapper of a library built by
// Rust.
#include <nearface.hpp>

#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace {

bool stops_at_wall(const nearface::Request &request) {
    const float vertices[] = {-9, -9, 2, 9, -9, 2, 0, 9, 2};
    const std::uint32_t indices[] = {0, 1, 2};
    const nf_mesh wall{vertices, 3, indices, 1, 7};
    nf_world *world = nullptr;
    nf_physics physics;
    if (nf_world_create(&world, &wall, 1) != NF_OK ||
        nf_world_physics(world, &physics, sizeof physics) != NF_OK) {
        return false;
    }
    nearface::Camera camera;
    const nearface::Result result = camera.update(request, physics, 1.0 / 60);
    nf_world_destroy(world);
    std::printf("%s: eye at %.3f\n", result.message(), result.eye.z);
    const double expected = 2 + 0.3 - camera.settings.skin;
    return result.ok() && result.blocker == 7 && std::abs(result.eye.z - expected) < 0.001;
}

bool passes_on_exception(const nearface::Request &request) {
    try {
        (void)nearface::solve(request, [](const nearface::Box &) -> nearface::Answer {
            throw std::runtime_error("from the game");
        });
    } catch (const std::runtime_error &) {
        return true;
    }
    return false;
}

} // namespace

int main() {
    const auto lens = nearface::Lens::vertical_fov(1.0, 16.0 / 9, 0.3);
    const nearface::Request request{{0, 1.5, 0}, {0, 1.5, 4}, {0, 0, -1}, {0, 1, 0}, lens};
    return nf_version() == NF_VERSION && stops_at_wall(request) && passes_on_exception(request) ? 0
                                                                                                : 1;
}
