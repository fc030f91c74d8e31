// A box cast against Bullet's shapes. Not part of the public interface.
//
// Bullet's own convex casts miss what they start in, round the corners of boxes, and in single
// precision pass through large colliders. So Bullet finds the shapes and triangles near a query,
// and nearface takes the last step, in double precision.
#ifndef NEARFACE_DETAIL_BULLET_CAST_HPP
#define NEARFACE_DETAIL_BULLET_CAST_HPP

#include <nearface.hpp>
#include <nearface/detail/vector.hpp>

#include <btBulletCollisionCommon.h>

#include <cmath>
#include <limits>

namespace nearface::detail {

class BulletCast : private btTriangleCallback {
public:
    struct Bounds {
        btVector3 low, high;

        bool touches(const btCollisionShape &shape, const btTransform &pose) const {
            Bounds other;
            shape.getAabb(pose, other.low, other.high);
            return TestAabbAgainstAabb2(low, high, other.low, other.high);
        }
    };

    /// The box and the length may have no size.
    explicit BulletCast(const BoxCast &cast) : cast_(cast) {}

    /// Ends the cast at the object, if that is nearer than any before.
    void visit(const btCollisionObject &object) {
        if (object.getCollisionShape()->isSoftBody()) {
            return;
        }
        object_ = &object;
        visit(*object.getCollisionShape(), Frame{}.child(object.getWorldTransform()));
    }

    Bounds world_bounds() const { return bounds_in(Frame{}, 0, cast_.length); }
    const btCollisionObject *hit() const { return hit_; }
    bool has_failed() const { return has_failed_; }
    double distance() const { return cast_.length; }

private:
    // A shape's place in the world.
    struct Frame {
        nf_vec3 origin = {0, 0, 0};
        nf_vec3 x = {1, 0, 0}, y = {0, 1, 0}, z = {0, 0, 1};

        nf_vec3 turn(const Vec3 &v) const { return x * v.x + y * v.y + z * v.z; }
        nf_vec3 at(const Vec3 &v) const { return origin + turn(v); }
        nf_vec3 unturn(nf_vec3 v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }

        Frame child(const btTransform &local) const {
            const btMatrix3x3 &basis = local.getBasis();
            return {at(local.getOrigin()), turn(basis.getColumn(0)), turn(basis.getColumn(1)),
                    turn(basis.getColumn(2))};
        }
    };

    static nf_vec3 magnitudes(nf_vec3 v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

    // Holds a stretch of the box's path, however Bullet's precision rounds it.
    Bounds bounds_in(const Frame &frame, double from, double until) const {
        const Box &box = cast_.shape;
        const nf_vec3 half_path = cast_.direction * ((until - from) / 2);
        const nf_vec3 start = box.center - frame.origin + cast_.direction * from;
        const nf_vec3 center = frame.unturn(start + half_path);
        const auto reach = [&](nf_vec3 axis) { return magnitudes(frame.unturn(axis)); };
        nf_vec3 half = reach(half_path) + reach(box.axis_x * box.half_extents.x) +
                       reach(box.axis_y * box.half_extents.y) +
                       reach(box.axis_z * box.half_extents.z);
        constexpr nf_vec3 ones{1, 1, 1};
        constexpr double rounding = 4 * double{std::numeric_limits<btScalar>::epsilon()};
        half = half + ones * (rounding * dot(ones, magnitudes(center) + half));
        return {to<btVector3>(center - half), to<btVector3>(center + half)};
    }

    bool settled() const { return hit_ && cast_.length <= 0; }

    void visit(const btCollisionShape &shape, const Frame &frame) {
        if (settled()) {
            return;
        }
        if (shape.isConvex()) {
            visit_convex(static_cast<const btConvexShape &>(shape), frame);
        } else if (shape.isCompound()) {
            visit_compound(static_cast<const btCompoundShape &>(shape), frame);
        } else if (shape.isConcave()) {
            visit_concave(static_cast<const btConcaveShape &>(shape), frame);
        }
    }

    static btVector3 farthest_point(const btConvexShape &shape, const btVector3 &along) {
        if (shape.getShapeType() == UNIFORM_SCALING_SHAPE_PROXYTYPE) {
            const auto &scaled = static_cast<const btUniformScalingShape &>(shape);
            return farthest_point(*scaled.getChildShape(), along) *
                   scaled.getUniformScalingFactor();
        }
        if (shape.getShapeType() != CYLINDER_SHAPE_PROXYTYPE) {
            return shape.localGetSupportingVertex(along);
        }
        // Bullet's own answer rounds the rims by the margin, and the drawn ones are sharp.
        const auto &cylinder = static_cast<const btCylinderShape &>(shape);
        const int axis = cylinder.getUpAxis();
        btVector3 point = along;
        point[axis] = 0;
        if (const btScalar outward = point.length(); outward > 0) {
            point *= cylinder.getRadius() / outward;
        }
        point[axis] = std::copysign(cylinder.getHalfExtentsWithMargin()[axis], along[axis]);
        return point;
    }

    void visit_convex(const btConvexShape &shape, const Frame &frame) {
        struct Placed {
            const btConvexShape &shape;
            const Frame &frame;
        } placed{shape, frame};
        const auto farthest = [](void *user, const nf_vec3 *along, nf_vec3 *point) noexcept {
            const auto &[solid, place] = *static_cast<const Placed *>(user);
            *point = place.at(farthest_point(solid, to<btVector3>(place.unturn(*along))));
        };
        nf_hit found{};
        take(nf_cast_box_at_convex(&cast_, farthest, &placed, &found), found);
    }

    void visit_compound(const btCompoundShape &compound, const Frame &frame) {
        const Bounds bounds = bounds_in(frame, 0, cast_.length);
        for (int i = 0; i < compound.getNumChildShapes(); ++i) {
            const btCollisionShape &shape = *compound.getChildShape(i);
            if (bounds.touches(shape, compound.getChildTransform(i))) {
                visit(shape, frame.child(compound.getChildTransform(i)));
            }
        }
    }

    void visit_concave(const btConcaveShape &shape, const Frame &frame) {
        mesh_frame_ = frame;
        // The bounds of a whole slanted path hold far more triangles than those of its parts,
        // and parts beyond a hit are not needed.
        const nf_vec3 &half = cast_.shape.half_extents;
        const double part = std::fmax(cast_.length / 8, 2 * (half.x + half.y + half.z));
        double from = 0;
        do {
            const Bounds bounds = bounds_in(frame, from, std::fmin(from + part, cast_.length));
            shape.processAllTriangles(this, bounds.low, bounds.high);
            from += part;
        } while (from < cast_.length);
    }

    void processTriangle(btVector3 *corners, int, int) override {
        if (settled()) {
            return;
        }
        const nf_vec3 in_world[] = {mesh_frame_.at(corners[0]), mesh_frame_.at(corners[1]),
                                    mesh_frame_.at(corners[2])};
        nf_hit found{};
        take(nf_cast_box_at_triangle(&cast_, in_world, &found), found);
    }

    void take(nf_answer answer, const nf_hit &found) {
        if (answer == NF_HIT) {
            cast_.length = found.distance;
            hit_ = object_;
        }
        has_failed_ |= answer == NF_QUERY_FAILED;
    }

    BoxCast cast_;
    Frame mesh_frame_;
    const btCollisionObject *object_ = nullptr;
    const btCollisionObject *hit_ = nullptr;
    bool has_failed_ = false;
};

} // namespace nearface::detail

#endif
