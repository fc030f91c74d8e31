// Answers a job that tools/replay has packed into a folder, through one engine's adapter.
#include "scene.hpp"

#include <nearface/detail/vector.hpp>

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

namespace {

using namespace nearface::detail;

constexpr nf_vec3 up{0, 1, 0};

struct Shot {
    double dt = 0;
    nearface::Request request;
};

template <class Number>
std::vector<Number> read(const std::filesystem::path &path) {
    std::vector<Number> numbers(std::filesystem::file_size(path) / sizeof(Number));
    std::ifstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit);
    file.read(reinterpret_cast<char *>(numbers.data()),
              static_cast<std::streamsize>(numbers.size() * sizeof(Number)));
    return numbers;
}

scenes::Mesh read_level(const std::filesystem::path &job) {
    scenes::Mesh mesh{{}, read<std::uint32_t>(job / "triangles.u32")};
    for (const auto &[x, y, z] : read<std::array<float, 3>>(job / "vertices.f32")) {
        mesh.vertices.push_back({x, y, z});
    }
    return mesh;
}

// A view straight up or down has no right, and so no shoulder.
nf_vec3 unit(nf_vec3 v) {
    return dot(v, v) > 0 ? v * (1 / std::sqrt(dot(v, v))) : v;
}

std::vector<Shot> read_shots(const std::filesystem::path &job) {
    struct Row {
        double dt;
        nf_vec3 target, forward;
        double distance, near_distance, degrees, aspect, shoulder;
    };
    std::vector<Shot> shots;
    for (const Row &row : read<Row>(job / "shots.f64")) {
        const nf_vec3 shoulder = unit(cross(row.forward, up)) * row.shoulder;
        const nf_vec3 eye = row.target + shoulder - row.forward * row.distance;
        const auto lens = nearface::Lens::vertical_fov(row.degrees * scenes::pi / 180, row.aspect,
                                                       row.near_distance);
        shots.push_back({row.dt, {row.target, eye, row.forward, up, lens, shoulder}});
    }
    return shots;
}

nearface::Settings read_settings(const std::filesystem::path &job) {
    const auto [preset, method, skin] = read<std::array<double, 3>>(job / "settings.f64").at(0);
    nearface::Settings settings;
    settings.apply_preset(static_cast<std::uint32_t>(preset));
    settings.method = static_cast<std::uint32_t>(method);
    settings.skin = skin;
    return settings;
}

void replay(const std::filesystem::path &job) {
    nearface::Camera camera(read_settings(job));
    const auto scene = scenes::make_scene();
    scene->add({read_level(job)});
    const std::vector<Shot> shots = read_shots(job);

    std::vector<nearface::Result> results;
    results.reserve(shots.size());
    const auto started = std::chrono::steady_clock::now();
    for (const Shot &shot : shots) {
        if (shot.dt == 0) {
            camera.reset();
        }
        results.push_back(camera.update(shot.request, scene->physics(), shot.dt));
        if (!results.back().ok()) {
            throw std::runtime_error("shot " + std::to_string(results.size()) + ": " +
                                     results.back().message());
        }
    }
    const std::chrono::duration<double, std::nano> spent =
        std::chrono::steady_clock::now() - started;

    std::puts("x,y,z,near,clear,queries,forward_x,forward_y,forward_z,fade");
    for (const nearface::Result &result : results) {
        std::printf("%.7f,%.7f,%.7f,%.17g,%d,%u,%.9f,%.9f,%.9f,%.6f\n", result.eye.x, result.eye.y,
                    result.eye.z, result.near_distance, result.verdict == NF_CLEAR, result.queries,
                    result.forward.x, result.forward.y, result.forward.z, result.fade);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout)) {
        throw std::runtime_error("could not write the results");
    }
    std::fprintf(stderr, "ns_per_shot=%.0f\n", spent.count() / static_cast<double>(shots.size()));
}

} // namespace

int main(int count, char **words) {
    try {
        replay(count == 2 ? words[1] : throw std::runtime_error("run this as tools/replay"));
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "replay: %s\n", error.what());
        return 1;
    }
}
