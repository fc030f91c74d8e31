// The built-in world, for games that have no physics engine. nearface.h documents each call.
#ifndef NEARFACE_WORLD_HPP
#define NEARFACE_WORLD_HPP

#include "../nearface.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace nearface {

/// From a shape's space to the world's. It may scale, shear and mirror, but not flatten.
struct Transform : nf_transform {
    explicit Transform(const Vec3 &place = {}, const Vec3 &x = {1, 0, 0}, const Vec3 &y = {0, 1, 0},
                       const Vec3 &z = {0, 0, 1})
        : nf_transform{x, y, z, place} {}

    /// From the 16 numbers of a matrix whose translation is at 12, 13 and 14, as in glm.
    template <class Scalar>
    static Transform from_matrix(const Scalar *matrix) {
        return Transform(matrix + 12, matrix, matrix + 4, matrix + 8);
    }
};

/// Geometry for `World::add_shape`. It only points to your arrays, which that call copies.
/// A stride is in bytes, and 0 means tightly packed.
struct Shape : nf_shape {
    /// Every three vertices are a triangle.
    static Shape mesh(const float *positions, std::size_t count, std::size_t stride = 0) {
        Shape shape(NF_SHAPE_MESH);
        shape.vertices = positions;
        shape.vertex_count = count;
        shape.vertex_stride = stride;
        return shape;
    }

    template <class Index>
    static Shape mesh(const float *positions, std::size_t count, const Index *corners,
                      std::size_t corner_count, std::size_t stride = 0) {
        static_assert(std::is_integral_v<Index> && (sizeof(Index) == 2 || sizeof(Index) == 4),
                      "an index has 16 or 32 bits");
        Shape shape = mesh(positions, count, stride);
        shape.indices = corners;
        shape.index_count = corner_count;
        shape.index_size = sizeof(Index);
        return shape;
    }

    static Shape hull(const float *positions, std::size_t count, std::size_t stride = 0) {
        Shape shape = mesh(positions, count, stride);
        shape.kind = NF_SHAPE_HULL;
        return shape;
    }

    static Shape height_field(const float *grid, std::size_t column_count, std::size_t row_count) {
        Shape shape(NF_SHAPE_HEIGHT_FIELD);
        shape.heights = grid;
        shape.columns = column_count;
        shape.rows = row_count;
        return shape;
    }

    static Shape box(const Vec3 &half_size) {
        Shape shape(NF_SHAPE_BOX);
        shape.half_extents = half_size;
        return shape;
    }

    static Shape sphere(double with_radius) { return Shape(NF_SHAPE_SPHERE, 0, with_radius); }

    static Shape capsule(double half_length, double with_radius) {
        return Shape(NF_SHAPE_CAPSULE, half_length, with_radius);
    }

    static Shape cylinder(double half_length, double with_radius) {
        return Shape(NF_SHAPE_CYLINDER, half_length, with_radius);
    }

    static Shape half_space() { return Shape(NF_SHAPE_HALF_SPACE); }

private:
    explicit Shape(std::uint32_t of_kind, double half_length = 0, double with_radius = 0)
        : nf_shape{} {
        nf_shape_init(this, sizeof(nf_shape));
        kind = of_kind;
        half_height = half_length;
        radius = with_radius;
    }
};

/// A shape at a place.
struct Instance : nf_instance {
    Instance(nf_shape_id of, const Transform &place = Transform(), ColliderId name = 0,
             std::uint64_t on_layers = NF_LAYER_SOLID)
        : nf_instance{} {
        nf_instance_init(this, sizeof(nf_instance));
        shape = of;
        transform = place;
        collider = name;
        layers = on_layers;
    }
};

/// A new shape or instance. Unless `ok()`, it was refused, and every call refuses its `id` too.
struct [[nodiscard]] Added {
    nf_status status = NF_OK;
    std::uint64_t id = 0;

    bool ok() const { return status == NF_OK; }
    const char *message() const { return nf_status_message(status); }
};

/// Shapes, and instances of them that can be added, moved and removed between frames. After an
/// error, it is as it was. It can be moved but not copied.
class World {
public:
    World() {
        nf_world *created = nullptr;
        nf_world_create(&created, nullptr, 0);
        handle_.reset(created);
    }

    Added add_shape(const nf_shape &shape) {
        Added added;
        added.status = nf_world_add_shape(handle(), &shape, &added.id);
        return added;
    }

    /// Its instances stay, and its memory is freed with the last of them.
    nf_status remove_shape(nf_shape_id id) { return nf_world_remove_shape(handle(), id); }

    Added add_instance(const Instance &instance) {
        Added added;
        added.status = nf_world_add_instance(handle(), &instance, &added.id);
        return added;
    }

    nf_status set_instance(nf_instance_id id, const Instance &instance) {
        return nf_world_set_instance(handle(), id, &instance);
    }

    nf_status move_instance(nf_instance_id id, const nf_transform &transform) {
        return nf_world_move_instance(handle(), id, &transform);
    }

    nf_status enable_instance(nf_instance_id id, bool enabled) {
        return nf_world_enable_instance(handle(), id, enabled);
    }

    nf_status remove_instance(nf_instance_id id) { return nf_world_remove_instance(handle(), id); }

    /// Call it before each camera update, with a radius of a few booms and a second of travel.
    nf_status build_near(const Vec3 &center, double radius, std::size_t budget = NF_FRAME_BUDGET) {
        return nf_world_build_near(handle(), &center, radius, budget, nullptr);
    }

    /// Builds the tree of every mesh, as for a loading screen.
    nf_status build_all() { return nf_world_build_all(handle()); }

    /// Physics for `Camera::update`. It sees every later change, and lasts as long as the world.
    /// This call counts as a change, so make it before threads share the world.
    nf_physics physics(std::uint64_t solid = NF_LAYER_SOLID,
                       std::uint64_t see_through = NF_LAYER_SEE_THROUGH) {
        nf_physics callbacks{};
        nf_world_layer_physics(handle(), solid, see_through, &callbacks, sizeof callbacks);
        return callbacks;
    }

    /// For the other nf_world_ functions. The world still owns it.
    nf_world *handle() { return handle_.get(); }

private:
    struct Destroy {
        void operator()(nf_world *world) const { nf_world_destroy(world); }
    };
    std::unique_ptr<nf_world, Destroy> handle_;
};

} // namespace nearface

#endif
