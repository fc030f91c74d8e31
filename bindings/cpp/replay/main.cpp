// Answers a CSV file of camera requests on a level, through a camera and one engine's adapter.
#include "scene.hpp"

#include <cxxopts.hpp>
#include <libfccp/csv.h>
#include <tiny_obj_loader.h>

#include <chrono>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>

namespace {

struct Shot {
    double dt = 0;
    nearface::Request request;
};

scenes::Mesh read_level(const std::string &path) {
    // The CSV library's line reader drops a byte order mark, which the OBJ library would misread.
    std::string text;
    io::LineReader lines(path);
    while (const char *line = lines.next_line()) {
        text.append(line).push_back('\n');
    }
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(text, "")) {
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
            if (mesh.indices.back() >= mesh.vertices.size()) {
                throw std::runtime_error(path + " has a face with a vertex that does not exist");
            }
        }
    }
    if (mesh.indices.empty()) {
        throw std::runtime_error(path + " has no faces");
    }
    return mesh;
}

std::vector<Shot> read_shots(const std::string &path) {
    constexpr double radians_per_degree = 3.14159265358979323846 / 180;
    io::CSVReader<11, io::trim_chars<' '>, io::double_quote_escape<',', '"'>, io::throw_on_overflow,
                  io::empty_line_comment>
        rows(path);
    rows.read_header(io::ignore_extra_column, "dt", "target_x", "target_y", "target_z", "forward_x",
                     "forward_y", "forward_z", "distance", "near", "fov_y_deg", "aspect");
    std::vector<Shot> shots;
    nf_vec3 at{}, forward{};
    double dt = 0, distance = 0, near_distance = 0, degrees = 0, aspect = 0;
    while (rows.read_row(dt, at.x, at.y, at.z, forward.x, forward.y, forward.z, distance,
                         near_distance, degrees, aspect)) {
        const nf_vec3 eye{at.x - forward.x * distance, at.y - forward.y * distance,
                          at.z - forward.z * distance};
        const auto lens =
            nearface::Lens::vertical_fov(degrees * radians_per_degree, aspect, near_distance);
        shots.push_back({dt, {at, eye, forward, {0, 1, 0}, lens}});
    }
    if (shots.empty()) {
        throw std::runtime_error(path + " has no shots");
    }
    return shots;
}

cxxopts::ParseResult read_arguments(int count, char **words) {
    cxxopts::Options options("replay");
    options.add_option("", {"level", "OBJ file", cxxopts::value<std::string>()});
    options.add_option("", {"shots", "CSV file", cxxopts::value<std::string>()});
    options.add_option("", {"method", "", cxxopts::value<std::string>()->default_value("sweep")});
    options.add_option("", {"skin", "metres", cxxopts::value<double>()});
    options.parse_positional({"level", "shots"});
    cxxopts::ParseResult arguments = options.parse(count, words);
    if (arguments.count("shots") == 0 || !arguments.unmatched().empty()) {
        throw std::runtime_error(
            "expected LEVEL.obj SHOTS.csv [--method sweep|four-rays|ray] [--skin METRES]");
    }
    return arguments;
}

nearface::Settings settings_from(const cxxopts::ParseResult &arguments) {
    const std::map<std::string, nf_method> methods{
        {"sweep", NF_METHOD_SWEEP}, {"four-rays", NF_METHOD_FOUR_RAYS}, {"ray", NF_METHOD_ONE_RAY}};
    const auto method = methods.find(arguments["method"].as<std::string>());
    if (method == methods.end()) {
        throw std::runtime_error("--method must be sweep, four-rays or ray");
    }
    nearface::Settings settings;
    settings.method = method->second;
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

    std::puts("x,y,z,near,clear,queries");
    for (const nearface::Result &result : results) {
        std::printf("%.7f,%.7f,%.7f,%.17g,%d,%u\n", result.eye.x, result.eye.y, result.eye.z,
                    result.near_distance, result.verdict == NF_CLEAR, result.queries);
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
