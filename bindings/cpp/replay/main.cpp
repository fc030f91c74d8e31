// Answers a CSV file of camera requests on a level, through a camera and one engine's adapter.
// tools/replay has already checked both files, and rewritten them in their plainest form.
#include "scene.hpp"

#include <nearface/detail/vector.hpp>

#include <cxxopts.hpp>
#include <libfccp/csv.h>
#include <tiny_obj_loader.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>

namespace {

using namespace nearface::detail;

constexpr nf_vec3 up{0, 1, 0};

struct Shot {
    double dt = 0;
    nearface::Request request;
};

scenes::Mesh read_level(const std::string &path) {
    tinyobj::ObjReader reader;
    if (!reader.ParseFromFile(path)) {
        throw std::runtime_error(path + ": " + reader.Error());
    }
    scenes::Mesh mesh;
    const auto &numbers = reader.GetAttrib().vertices;
    for (std::size_t i = 0; i < numbers.size(); i += 3) {
        mesh.vertices.push_back({numbers[i], numbers[i + 1], numbers[i + 2]});
    }
    for (const tinyobj::shape_t &shape : reader.GetShapes()) {
        for (const tinyobj::index_t &corner : shape.mesh.indices) {
            mesh.indices.push_back(static_cast<std::uint32_t>(corner.vertex_index));
        }
    }
    return mesh;
}

// A vector with no direction stays zero, for the camera to refuse.
nf_vec3 unit(nf_vec3 v) {
    return dot(v, v) > 0 ? v * (1 / std::sqrt(dot(v, v))) : v;
}

std::vector<Shot> read_shots(const std::string &path) {
    io::CSVReader<12> rows(path);
    rows.read_header(io::ignore_no_column, "dt", "target_x", "target_y", "target_z", "forward_x",
                     "forward_y", "forward_z", "distance", "near", "fov_y_deg", "aspect",
                     "shoulder");
    std::vector<Shot> shots;
    nf_vec3 at{}, forward{};
    double dt = 0, distance = 0, near_distance = 0, degrees = 0, aspect = 0, aside = 0;
    while (rows.read_row(dt, at.x, at.y, at.z, forward.x, forward.y, forward.z, distance,
                         near_distance, degrees, aspect, aside)) {
        const nf_vec3 shoulder = unit(cross(forward, up)) * aside;
        const nf_vec3 eye = at + shoulder - unit(forward) * distance;
        const auto lens =
            nearface::Lens::vertical_fov(degrees * scenes::pi / 180, aspect, near_distance);
        shots.push_back({dt, {at, eye, forward, up, lens, shoulder}});
    }
    return shots;
}

cxxopts::ParseResult read_arguments(int count, char **words) {
    cxxopts::Options options("replay");
    options.add_option("", {"level", "OBJ file", cxxopts::value<std::string>()});
    options.add_option("", {"shots", "CSV file", cxxopts::value<std::string>()});
    options.add_option("", {"method", "", cxxopts::value<std::string>()->default_value("sweep")});
    options.add_option("", {"preset", "", cxxopts::value<std::string>()->default_value("classic")});
    options.add_option("", {"skin", "metres", cxxopts::value<double>()});
    options.parse_positional({"level", "shots"});
    cxxopts::ParseResult arguments = options.parse(count, words);
    if (arguments.count("shots") == 0 || !arguments.unmatched().empty()) {
        throw std::runtime_error(
            "expected LEVEL.obj SHOTS.csv [--preset NAME] [--method NAME] [--skin METRES]");
    }
    return arguments;
}

std::uint32_t choice(const cxxopts::ParseResult &arguments, const std::string &flag,
                     const std::map<std::string, std::uint32_t> &choices) {
    const auto chosen = choices.find(arguments[flag].as<std::string>());
    if (chosen == choices.end()) {
        std::string message = "--" + flag + " must be one of:";
        for (const auto &entry : choices) {
            message += " " + entry.first;
        }
        throw std::runtime_error(message);
    }
    return chosen->second;
}

nearface::Settings settings_from(const cxxopts::ParseResult &arguments) {
    nearface::Settings settings;
    settings.apply_preset(choice(arguments, "preset",
                                 {{"classic", NF_PRESET_CLASSIC},
                                  {"adventure", NF_PRESET_ADVENTURE},
                                  {"shooter", NF_PRESET_SHOOTER},
                                  {"vehicle", NF_PRESET_VEHICLE}}));
    settings.method = choice(arguments, "method",
                             {{"sweep", NF_METHOD_SWEEP},
                              {"four-rays", NF_METHOD_FOUR_RAYS},
                              {"ray", NF_METHOD_ONE_RAY}});
    if (arguments.count("skin") != 0) {
        settings.skin = arguments["skin"].as<double>();
    }
    return settings;
}

void replay(const cxxopts::ParseResult &arguments) {
    nearface::Camera camera(settings_from(arguments));
    const auto scene = scenes::make_scene();
    scene->add({read_level(arguments["level"].as<std::string>())});
    const std::vector<Shot> shots = read_shots(arguments["shots"].as<std::string>());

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
        replay(read_arguments(count, words));
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "replay: %s\n", error.what());
        return 1;
    }
}
