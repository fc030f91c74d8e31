#include "jolt.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceMask.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <stdexcept>

namespace scenes {
namespace {

using nearface::JoltAdapter;
using ShapeResult = JPH::ShapeSettings::ShapeResult;

struct Unfiltered final : JPH::ObjectLayerFilter {
    bool ShouldCollide(JPH::ObjectLayer layer) const override { return layer != filtered_layer; }
};

struct Library {
    Library() {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = &factory;
        JPH::RegisterTypes();
    }
    ~Library() { JPH::UnregisterTypes(); }
    JPH::Factory factory;
};

JPH::ShapeRefC shape_of(const Collider &collider);

ShapeResult scaled(const ShapeResult &shape, const Vec3 &scale) {
    if (shape.HasError() || to<JPH::Vec3>(scale) == JPH::Vec3::sReplicate(1)) {
        return shape;
    }
    return JPH::ScaledShapeSettings(shape.Get(), to<JPH::Vec3>(scale)).Create();
}

ShapeResult make(const Cuboid &cuboid) {
    return JPH::BoxShapeSettings(to<JPH::Vec3>(cuboid.half_extents)).Create();
}

ShapeResult make(const Capsule &capsule) {
    return JPH::CapsuleShapeSettings(float(capsule.half_height), float(capsule.radius)).Create();
}

ShapeResult make(const Cylinder &cylinder) {
    return JPH::CylinderShapeSettings(float(cylinder.half_height), float(cylinder.radius)).Create();
}

ShapeResult make(const Hull &hull) {
    JPH::Array<JPH::Vec3> points;
    for (const Vec3 &point : hull.surface.vertices) {
        points.push_back(to<JPH::Vec3>(point));
    }
    return scaled(JPH::ConvexHullShapeSettings(points).Create(), hull.surface.scale);
}

ShapeResult make(const Mesh &mesh) {
    JPH::VertexList vertices;
    for (const Vec3 &vertex : mesh.vertices) {
        vertices.push_back(to<JPH::Float3>(vertex));
    }
    JPH::IndexedTriangleList triangles;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        triangles.emplace_back(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2], 0);
    }
    return scaled(JPH::MeshShapeSettings(vertices, triangles).Create(), mesh.scale);
}

ShapeResult make(const HeightField &field) {
    const JPH::Vec3 scale(float(field.spacing), 1, float(field.spacing));
    return JPH::HeightFieldShapeSettings(field.heights.data(), JPH::Vec3::sZero(), scale,
                                         JPH::uint32(field.side))
        .Create();
}

ShapeResult make(const Compound &compound) {
    JPH::StaticCompoundShapeSettings settings;
    for (const Collider &part : compound.parts) {
        settings.AddShape(to<JPH::Vec3>(part.position), to_quat<JPH::Quat>(part.rotation),
                          shape_of(part));
    }
    return settings.Create();
}

JPH::ShapeRefC shape_of(const Collider &collider) {
    const ShapeResult shape =
        std::visit([](const auto &kind) { return make(kind); }, collider.shape);
    if (shape.HasError()) {
        throw std::runtime_error(shape.GetError().c_str());
    }
    return shape.Get().GetPtr();
}

class JoltScene final : public SceneOf<JoltAdapter> {
public:
    JoltScene() {
        constexpr JPH::uint capacity = 256;
        system_.Init(capacity, 0, capacity, capacity, layers_, layer_filter_, pair_filter_);
        system_.SetGravity(JPH::Vec3::sZero());
    }

    void move(ColliderId id, Vec3 position) override {
        system_.GetBodyInterface().SetPosition(JoltAdapter::body_of(id), to<JPH::RVec3>(position),
                                               JPH::EActivation::DontActivate);
    }

    void step(double seconds) override {
        JPH::TempAllocatorMalloc memory;
        JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
        system_.Update(float(seconds), 1, &memory, &jobs);
    }

    Pose pose(ColliderId id) override {
        JPH::RVec3 position;
        JPH::Quat q;
        system_.GetBodyInterface().GetPositionAndRotation(JoltAdapter::body_of(id), position, q);
        return {nearface::Vec3(position), {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}};
    }

    JoltAdapter solid_adapter() override {
        return JoltAdapter(query(), character_, nullptr, &seen_);
    }

    JoltAdapter seeing_through(const JoltAdapter &adapter) override {
        return adapter.with_see_through(&see_through_);
    }

    const JPH::NarrowPhaseQuery &query() const { return system_.GetNarrowPhaseQuery(); }

private:
    ColliderId create(const Collider &collider) override {
        const bool dynamic = collider.role == Role::dynamic;
        const auto unsimulated =
            collider.is_kinematic() ? JPH::EMotionType::Kinematic : JPH::EMotionType::Static;
        JPH::BodyCreationSettings body(shape_of(collider), to<JPH::RVec3>(collider.position),
                                       to_quat<JPH::Quat>(collider.rotation),
                                       dynamic ? JPH::EMotionType::Dynamic : unsimulated,
                                       collider.layer());
        body.mIsSensor = collider.is_trigger();
        body.mLinearVelocity = to<JPH::Vec3>(collider.velocity);
        body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        body.mMassPropertiesOverride.mMass = float(collider.mass);
        const JPH::BodyID id = system_.GetBodyInterface().CreateAndAddBody(
            body, dynamic ? JPH::EActivation::Activate : JPH::EActivation::DontActivate);
        if (collider.role == Role::character) {
            character_ = id;
        }
        return JoltAdapter::id_of(id);
    }

    JPH::BroadPhaseLayerInterfaceMask layers_{1};
    JPH::ObjectVsBroadPhaseLayerFilter layer_filter_;
    JPH::ObjectLayerPairFilter pair_filter_;
    JPH::PhysicsSystem system_;
    Unfiltered seen_;
    JPH::SpecifiedObjectLayerFilter see_through_{see_through_layer};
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
