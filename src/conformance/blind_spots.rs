//! What engines leave out by default: the corners of boxes, the backs of triangles, and what a cast starts in.
//!
//! Every query here must hit. None is judged for being early, so a host may grow its query box.

use glam::{DQuat, DVec3};

use super::{Exam, Faults, Finding, GAP, START, WALL, distance_of};
use crate::geometry::{BoxCast, OrientedBox, Ray, SphereCast};
use crate::physics::{Abilities, Answer, Physics, QueryFailed};

// In metres.
/// How deep a corner must be noticed. The default skin hides twice as much.
const CORNER_DEPTH: f64 = 0.005;
/// Half of the size of the query box, which is a cube. It is the query sphere's radius too.
const CUBE: f64 = 0.25;
/// How far the cube pokes through a surface: more than any engine's margin.
const POKE: f64 = 0.1;
/// How far a cast goes before it should hit.
const RUN_UP: f64 = 1.0;
/// The middle of the nearest wall's front.
const FRONT: DVec3 = DVec3::new(START.x, START.y, START.z + GAP);
/// A point well inside the triangle, which is behind the start and square to z.
const SHEET: DVec3 = DVec3::new(1.0, 3.0, -4.0);
pub(super) const TRIANGLE: [DVec3; 3] =
    [DVec3::new(-3.0, 1.0, SHEET.z), DVec3::new(5.0, 1.0, SHEET.z), DVec3::new(1.0, 7.0, SHEET.z)];

/// The cube, moving along `direction` until its foremost part has just reached `contact`.
#[derive(Clone, Copy)]
struct Approach {
    contact: DVec3,
    direction: DVec3,
    turn: DQuat,
}

impl Approach {
    fn face_first(contact: DVec3, direction: DVec3) -> Self {
        Self { contact, direction, turn: DQuat::from_rotation_arc(DVec3::Z, direction) }
    }

    /// The cube's face onto a corner of the wall, and the cube's corner onto the wall's face.
    fn corners() -> [Self; 2] {
        let diagonal = DVec3::ONE.normalize();
        [
            Self::face_first(FRONT - WALL.with_z(0.0), diagonal),
            Self { contact: FRONT, direction: DVec3::Z, turn: DQuat::from_rotation_arc(diagonal, DVec3::Z) },
        ]
    }

    /// Out of the wall, which is a back face if the host has built its boxes as meshes.
    fn from_inside() -> Self {
        Self::face_first(FRONT, DVec3::NEG_Z)
    }

    /// Farther in, along the surface, and back out. Many engines report a start in contact only for the first.
    fn ways_on(&self) -> [DVec3; 3] {
        [self.direction, self.direction.any_orthonormal_vector(), -self.direction]
    }

    /// The cube when it is `depth` past the contact.
    fn cube(&self, depth: f64, metre: f64) -> OrientedBox {
        let axes = DVec3::AXES.map(|axis| self.turn * axis);
        let cube = OrientedBox { center: self.contact * metre, axes, half_extents: DVec3::splat(CUBE * metre) };
        cube.moved(self.direction * (depth * metre - cube.reach_along(self.direction)))
    }
}

impl<P: Physics + ?Sized> Exam<'_, P> {
    /// Other casts are confirmed by overlaps, so they may be late or miss.
    pub(super) fn cast_blind_spots(&mut self) -> Finding {
        if !self.physics.abilities().contains(Abilities::EXACT_CAST) && !self.has_no_overlaps() {
            return Ok(Faults::NONE);
        }
        let [wall, cube] = Approach::corners();
        let sharp = self.cast_hits(wall, RUN_UP, CORNER_DEPTH)? && self.cast_hits(cube, RUN_UP, CORNER_DEPTH)?;
        let two_sided = self.cast_hits(Approach::from_inside(), POKE, POKE)?;
        let start = self.casts_from_contact(FRONT)?;
        Ok(Faults::ROUNDED.when(!sharp) | Faults::ONE_SIDED.when(!two_sided) | start)
    }

    pub(super) fn sphere_blind_spots(&mut self) -> Finding {
        let sharp = self.sphere_hits(Approach::corners()[0], RUN_UP, CORNER_DEPTH)?;
        let two_sided = self.sphere_hits(Approach::from_inside(), POKE, POKE)?;
        let start = self.spheres_from_contact(FRONT)?;
        Ok(Faults::ROUNDED.when(!sharp) | Faults::ONE_SIDED.when(!two_sided) | start)
    }

    pub(super) fn overlap_blind_spots(&mut self) -> Finding {
        let [wall, cube] = Approach::corners();
        let sharp = self.overlap_hits(wall, CORNER_DEPTH)? && self.overlap_hits(cube, CORNER_DEPTH)?;
        let two_sided = self.overlap_hits(Approach::from_inside(), POKE)?;
        Ok(Faults::ROUNDED.when(!sharp) | Faults::ONE_SIDED.when(!two_sided))
    }

    pub(super) fn rays_at_triangle(&mut self) -> Finding {
        from_both_sides(|Approach { contact, direction, .. }| {
            let origin = (contact - direction * RUN_UP) * self.metre;
            Ok(self.physics.cast_ray(&Ray { origin, direction, length: 2.0 * RUN_UP * self.metre })?.is_some())
        })
    }

    pub(super) fn casts_at_triangle(&mut self) -> Finding {
        let sides = from_both_sides(|approach| self.cast_hits(approach, RUN_UP, RUN_UP))?;
        if sides == Faults::NONE { self.casts_from_contact(SHEET) } else { Ok(sides) }
    }

    pub(super) fn spheres_at_triangle(&mut self) -> Finding {
        let sides = from_both_sides(|approach| self.sphere_hits(approach, RUN_UP, RUN_UP))?;
        if sides == Faults::NONE { self.spheres_from_contact(SHEET) } else { Ok(sides) }
    }

    pub(super) fn overlaps_at_triangle(&mut self) -> Finding {
        from_both_sides(|approach| self.overlap_hits(approach, POKE))
    }

    fn has_no_overlaps(&self) -> bool {
        !self.physics.abilities().contains(Abilities::BOX_OVERLAP)
    }

    /// These matter where casts stand in for overlaps.
    fn casts_from_contact(&mut self, contact: DVec3) -> Finding {
        let (approach, mut faults) = (Approach::face_first(contact, DVec3::Z), Faults::NONE);
        if self.has_no_overlaps() {
            for direction in approach.ways_on() {
                let cast = BoxCast { shape: approach.cube(POKE, self.metre), direction, length: POKE * self.metre };
                faults |= Faults::START_OVERLAP.when(self.physics.cast_box(&cast)?.is_none());
            }
        }
        Ok(faults)
    }

    fn spheres_from_contact(&mut self, contact: DVec3) -> Finding {
        let (approach, mut faults) = (Approach::face_first(contact, DVec3::Z), Faults::NONE);
        for direction in approach.ways_on() {
            faults |= Faults::START_OVERLAP.when(self.cast_sphere(approach, POKE, direction, POKE)? != Some(0.0));
        }
        Ok(faults)
    }

    fn sphere_hits(&mut self, approach: Approach, run_up: f64, depth: f64) -> Result<bool, QueryFailed> {
        Ok(self.cast_sphere(approach, -run_up, approach.direction, run_up + depth)?.is_some())
    }

    /// The sphere starts `depth` past the contact.
    fn cast_sphere(&mut self, approach: Approach, depth: f64, direction: DVec3, length: f64) -> Answer<f64> {
        let origin = (approach.contact + approach.direction * (depth - CUBE)) * self.metre;
        let path = Ray { origin, direction, length: length * self.metre };
        distance_of(self.physics.cast_sphere(&SphereCast { path, radius: CUBE * self.metre }))
    }

    fn cast_hits(&mut self, approach: Approach, run_up: f64, depth: f64) -> Result<bool, QueryFailed> {
        let (shape, length) = (approach.cube(-run_up, self.metre), (run_up + depth) * self.metre);
        Ok(self.physics.cast_box(&BoxCast { shape, direction: approach.direction, length })?.is_some())
    }

    fn overlap_hits(&mut self, approach: Approach, depth: f64) -> Result<bool, QueryFailed> {
        Ok(self.physics.overlap_box(&approach.cube(depth, self.metre))?.is_some())
    }
}

fn from_both_sides(mut hits: impl FnMut(Approach) -> Result<bool, QueryFailed>) -> Finding {
    let [front, back] = [DVec3::Z, DVec3::NEG_Z].map(|direction| hits(Approach::face_first(SHEET, direction)));
    Ok(match (front?, back?) {
        (true, true) => Faults::NONE,
        (false, false) => Faults::MISSED,
        _ => Faults::ONE_SIDED,
    })
}
