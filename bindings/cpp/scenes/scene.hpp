// One way to fill each engine's world, for the tests and the replay tool.
#pragma once

#include <nearface.hpp>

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

struct Cuboid {
    Vec3 half_extents;
};

/// Stands along Y. `half_height` leaves out the round ends.
struct Capsule {
    double radius;
    double half_height;
};

/// Counter-clockwise triangles, with the engine's default of which sides collide.
struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;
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

using Shape = std::variant<Cuboid, Capsule, Hull, Mesh, HeightField>;

enum class Role {
    solid,
    /// Solid, and allowed to move.
    kinematic,
    trigger,
    /// The body that the camera follows.
    character,
    /// On a layer that the camera's filter leaves out.
    filtered,
};

struct Collider {
    Shape shape;
    Vec3 position = {};
    Quat rotation = {0, 0, 0, 1};
    Role role = Role::solid;
};

class Scene {
public:
    virtual ~Scene() = default;
    virtual ColliderId add(const Collider &collider) = 0;
    virtual void move(ColliderId id, Vec3 position) = 0;
    /// The engine's shipped adapter, valid until the next call.
    virtual nearface::Physics physics() = 0;
    /// Single answers of that adapter.
    virtual Answer ask(const nearface::Ray &ray) = 0;
    virtual Answer ask(const nearface::BoxCast &cast) = 0;
    virtual Answer ask(const nearface::Box &box) = 0;
    virtual std::uint32_t physics_flags() const = 0;
};

template <class Adapter>
class SceneOf : public Scene {
public:
    virtual Adapter adapter() = 0;

    nearface::Physics physics() final { return lent_.emplace(adapter()); }
    Answer ask(const nearface::Ray &ray) final { return adapter().cast_ray(ray); }
    Answer ask(const nearface::BoxCast &cast) final { return adapter().cast_box(cast); }
    Answer ask(const nearface::Box &box) final { return adapter().overlap_box(box); }
    std::uint32_t physics_flags() const final { return Adapter::physics_flags; }

private:
    std::optional<Adapter> lent_;
};

/// An empty world of the engine that the program is linked with.
std::unique_ptr<Scene> make_scene();

/// How much larger than its points that engine makes a hull.
extern const double hull_margin;

} // namespace scenes
