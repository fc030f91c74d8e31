//! A collision shape's geometry, as the physics server holds it.

use glam::{DMat3, DVec3};
use godot::classes::physics_server_3d::ShapeType;
use godot::prelude::*;

use super::bounds::Bounds;
use super::convex::Convex;
use super::surface::{Surface, Triangles};
use crate::convert::to_core;

pub enum Form {
    Convex(Convex),
    Surface(Surface),
    Boundary { normal: DVec3, offset: f64 },
}

pub struct Shape {
    pub form: Form,
    pub bounds: Bounds,
    data: Variant,
}

impl Shape {
    /// `None` for a shape with nothing to see inside of: an empty one, or a separation ray.
    pub fn new(kind: ShapeType, data: &Variant) -> Option<Self> {
        let number = |key: &str| field::<f64>(data, key);
        let form = match kind {
            ShapeType::BOX => Form::Convex(Convex::Box { half: to_core(data.try_to().ok()?) }),
            ShapeType::SPHERE => Form::Convex(Convex::Capsule { half_spine: 0.0, radius: data.try_to().ok()? }),
            ShapeType::CAPSULE => {
                let radius = number("radius")?;
                Form::Convex(Convex::Capsule { half_spine: number("height")? / 2.0 - radius, radius })
            }
            ShapeType::CYLINDER => {
                Form::Convex(Convex::Cylinder { half_height: number("height")? / 2.0, radius: number("radius")? })
            }
            ShapeType::CONVEX_POLYGON => {
                let points = data.try_to::<PackedVector3Array>().ok().filter(|points| !points.is_empty())?;
                Form::Convex(Convex::Hull(points.as_slice().iter().copied().map(to_core).collect()))
            }
            ShapeType::WORLD_BOUNDARY => {
                let plane = data.try_to::<Plane>().ok()?;
                Form::Boundary { normal: to_core(plane.normal), offset: plane.d.into() }
            }
            _ => Form::Surface(Surface::new(triangles(kind, data)?, DMat3::IDENTITY)),
        };
        let bounds = match &form {
            Form::Convex(convex) => convex.bounds(),
            Form::Surface(surface) => surface.bounds,
            Form::Boundary { .. } => Bounds::EVERYTHING,
        };
        bounds.low.cmple(bounds.high).all().then(|| Self { form, bounds, data: data.clone() })
    }

    pub fn of_faces(corners: PackedVector3Array) -> Self {
        let surface = Surface::new(Triangles::Faces(corners), DMat3::IDENTITY);
        Self { bounds: surface.bounds, form: Form::Surface(surface), data: Variant::nil() }
    }

    /// Whether `data` is what this was made from, so that all that was built on it can be kept.
    pub fn matches(&self, kind: ShapeType, data: &Variant) -> bool {
        match &self.form {
            Form::Surface(surface) => triangles(kind, data).is_some_and(|theirs| theirs.same_as(&surface.triangles)),
            _ => self.data == *data,
        }
    }

    pub fn face_count(&self) -> usize {
        match &self.form {
            Form::Surface(Surface { triangles: Triangles::Faces(corners), .. }) => corners.len() / 3,
            _ => 0,
        }
    }
}

fn triangles(kind: ShapeType, data: &Variant) -> Option<Triangles> {
    match kind {
        ShapeType::CONCAVE_POLYGON => Some(Triangles::Faces(field(data, "faces")?)),
        ShapeType::HEIGHTMAP => {
            let width = field::<u32>(data, "width").filter(|width| *width > 0)?;
            Some(Triangles::Heights { heights: field(data, "heights")?, width: width as usize })
        }
        _ => None,
    }
}

fn field<T: FromGodot>(data: &Variant, key: &str) -> Option<T> {
    data.try_to::<VarDictionary>().ok()?.get(key)?.try_to().ok()
}
