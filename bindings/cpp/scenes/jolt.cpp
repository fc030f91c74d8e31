#include "jolt.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceMask.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterMask.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterMask.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <stdexcept>

namespace scenes {
namespace {

using nearface::JoltAdapter;
using ShapeResult = JPH::ShapeSettings::ShapeResult;

constexpr JPH::ObjectLayer seen_layer = 1;
constexpr JPH::ObjectLayer filtered_layer = 2;

struct Library {
    Library() {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = &factory;
        JPH::RegisterTypes();
    }
    ~Library() { JPH::UnregisterTypes(); }
    JPH::Factory factory;
};

ShapeResult create(const Cuboid &cuboid) {
    return JPH::BoxShapeSettings(to<JPH::Vec3>(cuboid.half_extents)).Create();
}

ShapeResult create(const Capsule &capsule) {
    return JPH::CapsuleShapeSettings(float(capsule.half_height), float(capsule.radius)).Create();
}

ShapeResult create(const Hull &hull) {
    JPH::Array<JPH::Vec3> points;
    for (const Vec3 &point : hull.surface.vertices) {
        points.push_back(to<JPH::Vec3>(point));
    }
    return JPH::ConvexHullShapeSettings(points).Create();
}

ShapeResult create(const Mesh &mesh) {
    JPH::VertexList vertices;
    for (const Vec3 &vertex : mesh.vertices) {
        vertices.push_back(to<JPH::Float3>(vertex));
    }
    JPH::IndexedTriangleList triangles;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        triangles.emplace_back(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2], 0);
    }
    return JPH::MeshShapeSettings(vertices, triangles).Create();
}

ShapeResult create(const HeightField &field) {
    const JPH::Vec3 scale(float(field.spacing), 1, float(field.spacing));
    return JPH::HeightFieldShapeSettings(field.heights.data(), JPH::Vec3::sZero(), scale,
                                         JPH::uint32(field.side))
        .Create();
}

class JoltScene final : public SceneOf<JoltAdapter> {
public:
    JoltScene() {
        constexpr JPH::uint capacity = 256;
        system_.Init(capacity, 0, capacity, capacity, layers_, layer_filter_, pair_filter_);
    }

    ColliderId add(const Collider &collider) override {
        const ShapeResult shape =
            std::visit([](const auto &kind) { return create(kind); }, collider.shape);
        if (shape.HasError()) {
            throw std::runtime_error(shape.GetError().c_str());
        }
        const Quat &q = collider.rotation;
        const bool moves = collider.role == Role::kinematic || collider.role == Role::character;
        JPH::BodyCreationSettings body(
            shape.Get(), to<JPH::RVec3>(collider.position),
            JPH::Quat(float(q.x), float(q.y), float(q.z), float(q.w)),
            moves ? JPH::EMotionType::Kinematic : JPH::EMotionType::Static,
            collider.role == Role::filtered ? filtered_layer : seen_layer);
        body.mIsSensor = collider.role == Role::trigger;
        const JPH::BodyID id =
            system_.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::DontActivate);
        if (collider.role == Role::character) {
            character_ = id;
        }
        return JoltAdapter::id_of(id);
    }

    void move(ColliderId id, Vec3 position) override {
        system_.GetBodyInterface().SetPosition(JoltAdapter::body_of(id), to<JPH::RVec3>(position),
                                               JPH::EActivation::DontActivate);
    }

    JoltAdapter adapter() override { return JoltAdapter(query(), character_, nullptr, &seen_); }

    const JPH::NarrowPhaseQuery &query() const { return system_.GetNarrowPhaseQuery(); }

private:
    JPH::BroadPhaseLayerInterfaceMask layers_{1};
    JPH::ObjectVsBroadPhaseLayerFilterMask layer_filter_{layers_};
    JPH::ObjectLayerPairFilterMask pair_filter_;
    JPH::PhysicsSystem system_;
    JPH::SpecifiedObjectLayerFilter seen_{seen_layer};
    JPH::BodyID character_;
};

} // namespace

const double hull_margin = 0;

const JPH::NarrowPhaseQuery &query_of(const Scene &scene) {
    return static_cast<const JoltScene &>(scene).query();
}

std::unique_ptr<Scene> make_scene() {
    static const Library library;
    return std::make_unique<JoltScene>();
}

} // namespace scenes
