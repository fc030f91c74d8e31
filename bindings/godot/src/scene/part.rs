//! One shape at its place in the world.

use std::cell::OnceCell;
use std::rc::Rc;

use glam::{DAffine3, DMat3, DVec3};
use nearface::{Answer, BoxCast, OrientedBox};

use super::bounds::Bounds;
use super::convex::first_contact_with_plane;
use super::shape::{Form, Shape};
use super::surface::Surface;

pub struct Part {
    pub shape: Rc<Shape>,
    pose: DAffine3,
    pub bounds: Bounds,
    /// The rotation in `pose`, inverted.
    unturn: DMat3,
    /// A surface that is scaled needs its own copy.
    stretched: Option<Rc<OnceCell<Surface>>>,
}

impl Part {
    /// `None` if the pose has no volume. `before` is the same part as it last was.
    pub fn new(shape: Rc<Shape>, pose: DAffine3, before: Option<&Self>) -> Option<Self> {
        if !pose.matrix3.determinant().is_normal() || !pose.is_finite() {
            return None;
        }
        let x = pose.matrix3.x_axis.normalize();
        let y = pose.matrix3.y_axis.reject_from_normalized(x).normalize();
        let unturn = DMat3::from_cols(x, y, x.cross(y)).transpose();
        let stretch = unturn * pose.matrix3;
        let stretched = matches!(&shape.form, Form::Surface(surface) if !surface.has_stretch(stretch)).then(|| {
            let before = before.filter(|before| Rc::ptr_eq(&before.shape, &shape));
            let copy = before.and_then(|before| before.stretched.clone());
            copy.filter(|copy| copy.get().is_some_and(|surface| surface.has_stretch(stretch))).unwrap_or_default()
        });
        Some(Self { bounds: shape.bounds.transformed(&pose), shape, pose, unturn, stretched })
    }

    pub fn first_contact(&self, cast: &BoxCast) -> Answer<f64> {
        match &self.shape.form {
            Form::Convex(convex) => Ok(convex.first_contact(&self.pose, cast)),
            Form::Boundary { normal, offset } => {
                let normal = self.pose.matrix3.inverse().transpose() * *normal;
                Ok(first_contact_with_plane(normal, offset + normal.dot(self.pose.translation), cast))
            }
            Form::Surface(plain) => {
                let stretch = || Surface::new(plain.triangles.clone(), self.unturn * self.pose.matrix3);
                let surface = self.stretched.as_ref().map_or(plain, |copy| copy.get_or_init(stretch));
                let unturned = |vector: DVec3| self.unturn * vector;
                let shape = OrientedBox {
                    center: unturned(cast.shape.center - self.pose.translation),
                    axes: cast.shape.axes.map(unturned),
                    half_extents: cast.shape.half_extents,
                };
                surface.first_contact(BoxCast { shape, direction: unturned(cast.direction), length: cast.length })
            }
        }
    }
}
