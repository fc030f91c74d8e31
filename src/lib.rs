//! Third-person camera collision that casts the near face of the view frustum.
//!
//! [`solve`] places a camera for one frame. [`Camera`] adds time: easing, look-ahead and letting
//! thin things pass. Both ask your [`Physics`] about the scene and allocate nothing.
//!
//! ```
//! # #[cfg(feature = "world")] {
//! use nearface::{Camera, DVec3, Lens, Mesh, Request, Settings, Verdict, World};
//!
//! let wall = [[-9.0, -9.0, 2.0], [9.0, -9.0, 2.0], [0.0, 9.0, 2.0]];
//! let mut world = World::new(&[Mesh { vertices: &wall, triangles: &[[0, 1, 2]], collider: 7 }])?;
//! let lens = Lens::vertical_fov(60_f64.to_radians(), 16.0 / 9.0, 0.3)?;
//! let (target, wanted_eye) = (DVec3::new(0.0, 1.5, 0.0), DVec3::new(0.0, 1.5, 4.0));
//! let request = Request::new(target, wanted_eye, DVec3::NEG_Z, DVec3::Y, lens);
//!
//! let mut camera = Camera::new();
//! let placement = camera.update(&Settings::default(), &request, &mut &world, 1.0 / 60.0)?;
//! assert_eq!((placement.verdict, placement.blocker), (Verdict::Clear, 7));
//! assert!((placement.eye.z - 2.29).abs() < 0.001);
//! # }
//! # Ok::<(), nearface::Error>(())
//! ```
#![deny(unsafe_code)]

mod body;
mod boom;
mod camera;
pub mod conformance;
pub mod contact;
mod error;
#[allow(unsafe_code)]
pub mod ffi;
mod geometry;
mod lens;
mod occluders;
mod offset_split;
mod physics;
mod placement;
mod probe;
mod request;
mod settings;
mod solve;
mod substitutes;
mod surface;
mod sweep;
mod tolerances;
#[cfg(feature = "world")]
mod world;

pub use camera::{Camera, DebugLine, LineKind};
pub use error::Error;
pub use geometry::{BoxCast, OrientedBox, Ray, SphereCast};
pub use glam::{DAffine3, DQuat, DVec3};
pub use lens::Lens;
pub use occluders::{Occluder, Occluders};
pub use physics::{Abilities, Answer, ColliderId, Hit, Physics, QueryFailed};
pub use placement::{Notes, Placement, Verdict};
pub use request::{Request, SideLock};
pub use settings::{BelowMinimum, Method, Preset, Settings};
pub use solve::solve;
#[cfg(feature = "world")]
pub use world::{Indices, Instance, InstanceId, Mesh, Shape, ShapeId, Vertices, World, WorldPhysics};
