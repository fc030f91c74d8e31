//! One of Godot's shapes or meshes, copied into the core's world.

use glam::{DAffine3, DMat3, DQuat, DVec3};
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::physics_server_3d::ShapeType;
use godot::classes::{
    BoxShape3D, CapsuleShape3D, ConcavePolygonShape3D, ConvexPolygonShape3D, CylinderShape3D, HeightMapShape3D, Mesh,
    PhysicsServer3D, Shape3D, SphereShape3D, WorldBoundaryShape3D,
};
use godot::prelude::*;
use nearface::{Indices, Shape, ShapeId, Vertices, World};

use crate::convert::{is_in_range, to_core};

/// How far from a surface the engine is asked about it, in the shape's own units.
const PROBE_DEPTH: f64 = 0.02;
/// More than the share of a coordinate that an engine loses. Jolt keeps 21 bits of a mesh's.
pub const ROUNDING: f64 = 1e-5;
/// Jolt stores heights coarsely.
const HEIGHT_PROBE_DEPTH: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    /// `None` if there is nothing to see inside of.
    pub shape: Option<ShapeId>,
    /// From the core's shape to Godot's.
    pub fit: DAffine3,
    /// A point of Godot's shape, and a step off its surface.
    pub probe: (DVec3, DVec3),
    /// False if some of it could not be read.
    pub is_whole: bool,
}

impl Geometry {
    pub const EMPTY: Self = Self {
        shape: None,
        fit: DAffine3::IDENTITY,
        probe: (DVec3::ZERO, DVec3::new(0.0, PROBE_DEPTH, 0.0)),
        is_whole: true,
    };
    const UNREADABLE: Self = Self { is_whole: false, ..Self::EMPTY };

    /// A resource describes itself in one way on every engine, and shares the large arrays that the server would copy.
    pub fn of_shape(world: &mut World, resource: Gd<Shape3D>) -> Self {
        match_class! { resource,
            shape @ BoxShape3D => Self::of(world, &Shape::Box { half_extents: to_core(shape.get_size()) / 2.0 }),
            shape @ SphereShape3D => Self::of(world, &Shape::Sphere { radius: shape.get_radius().into() }),
            shape @ CapsuleShape3D => Self::of_capsule(world, shape.get_height(), shape.get_radius()),
            shape @ CylinderShape3D => Self::of_cylinder(world, shape.get_height(), shape.get_radius()),
            shape @ ConvexPolygonShape3D => Self::of_hull(world, shape.get_points().as_slice()),
            shape @ ConcavePolygonShape3D => Self::of_faces(world, shape.get_faces().as_slice()),
            shape @ HeightMapShape3D => {
                Self::of_heights(world, shape.get_map_data().as_slice(), shape.get_map_width() as usize)
            },
            shape @ WorldBoundaryShape3D => Self::of_boundary(world, shape.get_plane()).unwrap_or(Self::UNREADABLE),
            other => {
                let (server, rid) = (PhysicsServer3D::singleton(), other.get_rid());
                Self::of_data(world, server.shape_get_type(rid), &server.shape_get_data(rid))
            },
        }
    }

    pub fn of_mesh(world: &mut World, mut mesh: Gd<Mesh>) -> Self {
        let mut corners = Vec::new();
        for surface in 0..mesh.get_surface_count() {
            // Only some kinds of mesh can hold lines or strips, and those say so.
            let kind = mesh
                .try_call("surface_get_primitive_type", &[surface.to_variant()])
                .ok()
                .and_then(|kind| kind.try_to().ok());
            let arrays = mesh.surface_get_arrays(surface);
            let points: PackedVector3Array = array(&arrays, ArrayType::VERTEX).unwrap_or_default();
            let points: Vec<Vector3> = match array::<PackedInt32Array>(&arrays, ArrayType::INDEX)
                .filter(|list| !list.is_empty())
            {
                Some(indices) => indices.as_slice().iter().filter_map(|&index| points.get(index as usize)).collect(),
                None => points.to_vec(),
            };
            match kind.unwrap_or(PrimitiveType::TRIANGLES) {
                PrimitiveType::TRIANGLES => corners.extend(points.chunks_exact(3).flatten()),
                PrimitiveType::TRIANGLE_STRIP => corners.extend(points.windows(3).flatten()),
                _ => {}
            }
        }
        Self::of_faces(world, &corners)
    }

    pub fn of_data(world: &mut World, kind: ShapeType, data: &Variant) -> Self {
        if data.is_nil() || kind == ShapeType::SEPARATION_RAY {
            return Self::EMPTY;
        }
        Self::of_known_data(world, kind, data).unwrap_or(Self::UNREADABLE)
    }

    /// The second form of each is the Rapier extension's.
    fn of_known_data(world: &mut World, kind: ShapeType, data: &Variant) -> Option<Self> {
        let named_sizes = || Some((field(data, "height")?, field(data, "radius")?));
        let pair = || data.try_to::<Vector2>().ok();
        let height_map = |world: &mut World| {
            let heights: PackedArray<real> = field(data, "heights")?;
            Some(Self::of_heights(world, heights.as_slice(), field::<u32>(data, "width")? as usize))
        };
        Some(match kind {
            ShapeType::BOX => Self::of(world, &Shape::Box { half_extents: to_core(data.try_to().ok()?) }),
            ShapeType::SPHERE => Self::of(world, &Shape::Sphere { radius: data.try_to().ok()? }),
            ShapeType::CAPSULE => {
                let (height, radius) = named_sizes().or_else(|| pair().map(|pair| (pair.x, pair.y)))?;
                Self::of_capsule(world, height, radius)
            }
            ShapeType::CYLINDER => {
                let (height, radius) = named_sizes().or_else(|| pair().map(|pair| (pair.y, pair.x)))?;
                Self::of_cylinder(world, height, radius)
            }
            ShapeType::CONVEX_POLYGON => match exactly::<PackedVector3Array>(data) {
                Some(points) => Self::of_hull(world, points.as_slice()),
                // Rapier calls a height map a hull, and gives it by columns.
                None => height_map(world)?.with_x_and_z_swapped(),
            },
            ShapeType::CONCAVE_POLYGON => Self::of_faces(world, faces_in(data)?.as_slice()),
            ShapeType::HEIGHTMAP => height_map(world)?,
            ShapeType::WORLD_BOUNDARY => Self::of_boundary(world, data.try_to().ok()?)?,
            _ => return None,
        })
    }

    fn of_capsule(world: &mut World, height: real, radius: real) -> Self {
        let half_height = (height / 2.0 - radius).max(0.0).into();
        Self::of(world, &Shape::Capsule { half_height, radius: radius.into() })
    }

    fn of_cylinder(world: &mut World, height: real, radius: real) -> Self {
        Self::of(world, &Shape::Cylinder { half_height: f64::from(height) / 2.0, radius: radius.into() })
    }

    pub fn of_faces(world: &mut World, corners: &[Vector3]) -> Self {
        let corners = &corners[..corners.len() - corners.len() % 3];
        // As bits, NaN is the largest of all.
        let extent = corners.iter().flat_map(Vector3::to_array).map(|part| part.abs().to_bits()).max();
        let extent = real::from_bits(extent.unwrap_or(0));
        if !is_in_range(Vector3::splat(extent)) {
            let faces = corners.chunks_exact(3).filter(|face| face.iter().copied().all(is_in_range));
            return Self { is_whole: false, ..Self::of_faces(world, &faces.flatten().copied().collect::<Vec<_>>()) };
        }
        // Of a sample, the largest face is the least likely to be one that the engine has dropped.
        let faces = corners.chunks_exact(3).step_by(1 + corners.len() / 300).map(|face| {
            let [a, b, c] = [0, 1, 2].map(|corner| to_core(face[corner]));
            ((a + b + c) / 3.0, (c - a).cross(b - a))
        });
        let Some((middle, normal)) = faces.max_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared())) else {
            return Self::EMPTY;
        };
        let corner = |index: usize| single(corners[index]);
        let mesh = Shape::Mesh { vertices: Vertices::from_fn(corners.len(), &corner), indices: Indices::None };
        let depth = PROBE_DEPTH.max(f64::from(extent) * ROUNDING);
        Self { probe: (middle, normal.normalize_or_zero() * depth), ..Self::of(world, &mesh) }
    }

    fn of_hull(world: &mut World, points: &[Vector3]) -> Self {
        if points.is_empty() {
            return Self::EMPTY;
        }
        let point = |index: usize| single(points[index]);
        let hull = Self::of(world, &Shape::Hull { vertices: Vertices::from_fn(points.len(), &point) });
        let middle = points.iter().copied().map(to_core).sum::<DVec3>() / points.len() as f64;
        Self { probe: (middle, hull.probe.1), ..hull }
    }

    /// Rows of `width` points a metre apart, centred on the origin.
    fn of_heights(world: &mut World, heights: &[real], width: usize) -> Self {
        let rows = heights.len().checked_div(width).unwrap_or(0);
        let is_ground = |at: usize| heights.get(at).is_some_and(|&height| is_in_range(Vector3::UP * height));
        let is_face = |&at: &usize| {
            at % width + 1 < width
                && is_ground(at + 1)
                && is_ground(at + width)
                && (is_ground(at) || is_ground(at + width + 1))
        };
        let Some(cell) = (0..rows * width).find(is_face) else { return Self::EMPTY };
        let start = DVec3::new((width - 1) as f64, 0.0, (rows - 1) as f64) / -2.0;
        let height = f64::from(heights[cell + 1] + heights[cell + width]) / 2.0;
        let middle = start + DVec3::new((cell % width) as f64 + 0.5, height, (cell / width) as f64 + 0.5);
        let heights: Vec<f32> = heights.iter().map(|&height| single(Vector3::splat(height))[0]).collect();
        Self {
            fit: DAffine3::from_translation(start),
            probe: (middle, DVec3::Y * HEIGHT_PROBE_DEPTH),
            ..Self::of(world, &Shape::HeightField { heights: &heights, columns: width })
        }
    }

    fn with_x_and_z_swapped(self) -> Self {
        let swap = DAffine3::from_mat3(DMat3::from_cols(DVec3::Z, DVec3::Y, DVec3::X));
        Self { fit: swap * self.fit, probe: (swap.transform_point3(self.probe.0), self.probe.1), ..self }
    }

    fn of_boundary(world: &mut World, plane: Plane) -> Option<Self> {
        let normal = to_core(plane.normal).try_normalize()?;
        let point = normal * f64::from(plane.d / plane.normal.length());
        Some(Self {
            fit: DAffine3::from_rotation_translation(DQuat::from_rotation_arc(DVec3::Y, normal), point),
            probe: (point, normal * PROBE_DEPTH),
            ..Self::of(world, &Shape::HalfSpace)
        })
    }

    fn of(world: &mut World, shape: &Shape) -> Self {
        world.add_shape(shape).map_or(Self::UNREADABLE, |shape| Self { shape: Some(shape), ..Self::EMPTY })
    }
}

fn single(point: Vector3) -> [f32; 3] {
    to_core(point).as_vec3().to_array()
}

pub fn array<T: FromGodot>(arrays: &VarArray, which: ArrayType) -> Option<T> {
    arrays.get(which.ord() as usize)?.try_to().ok()
}

pub fn faces_in(data: &Variant) -> Option<PackedVector3Array> {
    field(data, "faces").or_else(|| exactly(data))
}

pub fn field<T: FromGodot + ToGodot>(data: &Variant, key: &str) -> Option<T> {
    exactly(&data.try_to::<VarDictionary>().ok()?.get(key)?)
}

/// `try_to` makes an empty packed array of any other type, which would pass for a shape with nothing in it.
fn exactly<T: FromGodot + ToGodot>(data: &Variant) -> Option<T> {
    data.try_to().ok().filter(|value: &T| value.to_variant().get_type() == data.get_type())
}
