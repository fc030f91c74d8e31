// One way to fill each engine's world, for the tests and the replay tool.
#pragma once

#include <nearface.hpp>

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace scenes {

using nearface::Answer;
using nearface::ColliderId;
using nearface::to;
using Quat = nf_quat;
using Vec3 = nf_vec3;

constexpr double pi = 3.14159265358979323846;

struct Cuboid {
    Vec3 half_extents;
};

/// Stands along Y. `half_height` leaves out the round ends, and is 0 for a sphere.
struct Capsule {
    double radius;
    double half_height;
};

/// Stands along Y. PhysX has no cylinder, and gets the hull of `rim_points`.
struct Cylinder {
    double radius;
    double half_height;

    static constexpr int sides = 96;

    /// The top rim, then the bottom one. Each ends where it began.
    std::vector<Vec3> rim_points() const {
        std::vector<Vec3> points;
        for (const double y : {half_height, -half_height}) {
            for (int i = 0; i <= sides; ++i) {
                const double angle = 2 * pi * (i % sides) / sides;
                points.push_back({radius * std::cos(angle), y, radius * std::sin(angle)});
            }
        }
        return points;
    }
};

/// Counter-clockwise triangles, with the engine's default of which sides collide.
struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;
    /// Applied by the engine, as to an instance of a shared mesh.
    Vec3 scale = {1, 1, 1};
};

struct Hull {
    Mesh surface;
};

/// Sample (x, z) is `heights[z * side + x]`, at (x, z) * spacing. The engines split a cell along
/// different diagonals, so keep each cell flat.
struct HeightField {
    int side;
    double spacing;
    std::vector<float> heights;
};

struct Collider;

/// One body of several shapes, each placed relative to it.
struct Compound {
    std::vector<Collider> parts;
};

using Shape = std::variant<Cuboid, Capsule, Cylinder, Hull, Mesh, HeightField, Compound>;

enum class Role {
    solid,
    /// Solid, and allowed to move.
    kinematic,
    /// Solid, and moved by `step`. There is no gravity.
    dynamic,
    trigger,
    /// The body that the camera follows.
    character,
    /// On a layer that the camera's filter leaves out.
    filtered,
    /// On the layer that the adapter sees through. The camera's filter lets it in.
    see_through,
    /// On that layer too.
    see_through_trigger,
};

/// The same bits serve as layers, groups and filter words in every engine.
enum Layer : std::uint16_t {
    solid_layer = 1 << 6,
    filtered_layer = 1 << 7,
    see_through_layer = 1 << 8
};

struct Collider {
    Shape shape;
    Vec3 position = {};
    Quat rotation = {0, 0, 0, 1};
    Role role = Role::solid;
    /// Of a dynamic collider.
    Vec3 velocity = {};
    double mass = 1;

    bool is_trigger() const { return role == Role::trigger || role == Role::see_through_trigger; }
    bool is_kinematic() const { return role == Role::kinematic || role == Role::character; }

    Layer layer() const {
        if (role == Role::see_through || role == Role::see_through_trigger) {
            return see_through_layer;
        }
        return role == Role::filtered ? filtered_layer : solid_layer;
    }
};

struct Pose {
    Vec3 position;
    Quat rotation;
};

/// An engine's quaternion, made from its x, y, z and w.
template <class EngineQuat, class Scalar = float>
EngineQuat to_quat(const Quat &q) {
    return EngineQuat(Scalar(q.x), Scalar(q.y), Scalar(q.z), Scalar(q.w));
}

class Scene {
public:
    virtual ~Scene() = default;
    virtual ColliderId add(const Collider &collider) = 0;
    virtual void move(ColliderId id, Vec3 position) = 0;
    /// Runs the engine's simulation.
    virtual void step(double seconds) = 0;
    virtual Pose pose(ColliderId id) = 0;
    /// The engine's shipped adapter, valid until the next call.
    virtual nearface::Physics physics() = 0;
    /// Single answers of that adapter.
    virtual Answer ask(const nearface::Ray &ray) = 0;
    virtual Answer ask(const nearface::BoxCast &cast) = 0;
    virtual Answer ask(const nearface::Box &box) = 0;
    virtual Answer ask(const nearface::Box &box, nearface::ColliderList &see_through) = 0;
    virtual std::uint32_t physics_flags() const = 0;
};

template <class Adapter>
class SceneOf : public Scene {
public:
    /// With no see-through colliders set.
    virtual Adapter solid_adapter() = 0;
    virtual Adapter seeing_through(const Adapter &adapter) = 0;

    ColliderId add(const Collider &collider) final {
        has_see_through_ |= collider.layer() == see_through_layer;
        return create(collider);
    }

    nearface::Physics physics() final { return lent_.emplace(adapter()); }
    Answer ask(const nearface::Ray &ray) final { return adapter().cast_ray(ray); }
    Answer ask(const nearface::BoxCast &cast) final { return adapter().cast_box(cast); }
    Answer ask(const nearface::Box &box) final { return adapter().overlap_box(box); }
    Answer ask(const nearface::Box &box, nearface::ColliderList &see_through) final {
        return adapter().overlap_see_through(box, see_through);
    }
    std::uint32_t physics_flags() const final { return Adapter::physics_flags; }

private:
    virtual ColliderId create(const Collider &collider) = 0;

    Adapter adapter() {
        return has_see_through_ ? seeing_through(solid_adapter()) : solid_adapter();
    }

    bool has_see_through_ = false;
    std::optional<Adapter> lent_;
};

/// An empty world of the engine that the program is linked with.
std::unique_ptr<Scene> make_scene();

/// How much larger than its points that engine makes a hull.
extern const double hull_margin;

} // namespace scenes
