//! A check for people who write their own [`Physics`]: put [`boxes`] and [`triangle`] in an empty
//! scene, then call [`check_with_triangle`]. A host that has no meshes calls [`check`].

mod blind_spots;

use glam::DVec3;

use crate::error::Error;
use crate::geometry::{BoxCast, OrientedBox, Ray, SphereCast};
use crate::physics::{Abilities, Answer, Hit, Physics, QueryFailed};
use crate::settings::{Method, Settings};

bitflags::bitflags! {
    /// What is wrong with an adapter.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Faults: u32 {
        /// A query failed.
        const FAILED = 1 << 0;
        /// A query missed a box.
        const MISSED = 1 << 1;
        /// A query hit where there is nothing.
        const FALSE_HIT = 1 << 2;
        /// A fraction was given for a distance.
        const FRACTION = 1 << 3;
        /// Full and half extents, or diameter and radius, were mixed up.
        const EXTENTS = 1 << 4;
        /// The query box's rotation was ignored or misread.
        const ROTATION = 1 << 5;
        /// The contact point's distance was given for the distance travelled.
        const CONTACT_POINT = 1 << 6;
        /// A box or a sphere that starts in contact was not reported.
        const START_OVERLAP = 1 << 7;
        /// A farther hit was given for the nearest.
        const NOT_NEAREST = 1 << 8;
        /// A distance is wrong in some other way.
        const DISTANCE = 1 << 9;
        /// The corners of colliders, or of the query box, are rounded off.
        const ROUNDED = 1 << 10;
        /// A mesh is seen from one side only.
        const ONE_SIDED = 1 << 11;
    }
}

impl Faults {
    /// The empty set.
    pub const NONE: Self = Self::empty();

    /// This set if `condition` holds, else the empty one.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

const ADVICE: [(Faults, &str); 12] = [
    (Faults::FAILED, "failed, or gave a hit with no finite distance"),
    (Faults::MISSED, "missed a box or the triangle: check that they are in the scene and pass your filter"),
    (Faults::FALSE_HIT, "hit where nothing is in reach: respect the length, and keep all else out of the scene"),
    (Faults::FRACTION, "gave a fraction for a distance: multiply it by the length"),
    (Faults::EXTENTS, "mixed up full and half extents: half_extents, like a radius, is half of the size"),
    (Faults::ROTATION, "ignored or misread the box's rotation: the quaternion is x, y, z, w, from box to world"),
    (Faults::CONTACT_POINT, "gave the contact point's distance: give how far the shape travelled"),
    (
        Faults::START_OVERLAP,
        "missed a start overlap: a shape that already touches a collider is a hit, at 0 for an exact or a sphere cast",
    ),
    (Faults::NOT_NEAREST, "gave a farther hit: give the nearest"),
    (Faults::DISTANCE, "gave a wrong distance: check units, and the boxes' places and sizes"),
    (
        Faults::ROUNDED,
        "missed a corner: give the query box no margin or convex radius, and if your engine rounds its colliders, \
         use a query that does not, or grow the query box by their radius",
    ),
    (Faults::ONE_SIDED, "saw a mesh from one side only: turn back faces on"),
];

/// The faults of each query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Faults of [`Physics::cast_ray`].
    pub cast_ray: Faults,
    /// Faults of [`Physics::cast_box`].
    pub cast_box: Faults,
    /// Faults of [`Physics::overlap_box`].
    pub overlap_box: Faults,
    /// Faults of [`Physics::cast_sphere`].
    pub cast_sphere: Faults,
}

impl Report {
    /// Every fault found. The adapter passes if there is none.
    pub fn faults(&self) -> Faults {
        self.cast_ray | self.cast_box | self.overlap_box | self.cast_sphere
    }
}

impl std::fmt::Display for Report {
    /// A line for each fault, and nothing for an adapter that passes.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        advise(out, "cast_ray", self.cast_ray)?;
        advise(out, "cast_box", self.cast_box)?;
        advise(out, "overlap_box", self.overlap_box)?;
        advise(out, "cast_sphere", self.cast_sphere)
    }
}

fn advise(out: &mut std::fmt::Formatter<'_>, query: &str, faults: Faults) -> std::fmt::Result {
    let mut found = ADVICE.iter().filter(|(fault, _)| faults.contains(*fault));
    found.try_for_each(|(_, advice)| writeln!(out, "{query} {advice}"))
}

// In metres. Queries start at `START` and go along +z, toward three walls. The nearest is listed
// second, so that neither an engine's first hit nor its last is right by luck.
const START: DVec3 = DVec3::new(1.0, 3.0, 0.5);
const GAPS: [f64; 3] = [4.5, 2.0, 6.5];
const GAP: f64 = 2.0;
const LENGTH: f64 = 8.0;
const WALL: DVec3 = DVec3::new(2.0, 2.0, 0.5);
const PROBE: DVec3 = DVec3::new(0.2, 0.8, 0.5);
const TURNED: [DVec3; 3] = [DVec3::Y, DVec3::Z, DVec3::X];
/// Above the margins that engines put around colliders, and below what tells the faults apart.
const TOLERANCE: f64 = 0.06;

/// The solid, unrotated boxes that [`check`] expects.
pub fn boxes(units_per_metre: f64) -> Result<[OrientedBox; 3], Error> {
    Settings::new(units_per_metre)?;
    Ok(GAPS.map(|gap| OrientedBox {
        center: (START + DVec3::Z * (gap + WALL.z)) * units_per_metre,
        axes: DVec3::AXES,
        half_extents: WALL * units_per_metre,
    }))
}

/// The corners of the triangle that [`check_with_triangle`] expects. Add it as a mesh collider, in
/// the way that your levels are added. Its winding does not matter.
pub fn triangle(units_per_metre: f64) -> Result<[DVec3; 3], Error> {
    Settings::new(units_per_metre)?;
    Ok(blind_spots::TRIANGLE.map(|corner| corner * units_per_metre))
}

/// Tries every query that `physics` has against [`boxes`].
pub fn check<P: Physics + ?Sized>(physics: &mut P, units_per_metre: f64) -> Result<Report, Error> {
    let mut exam = Exam::new(physics, units_per_metre)?;
    Ok(Report {
        cast_ray: exam.run(Abilities::RAY, &[Exam::rays]),
        cast_box: exam.run(Abilities::BOX_CAST, &[Exam::casts, Exam::cast_blind_spots]),
        overlap_box: exam.run(Abilities::BOX_OVERLAP, &[Exam::overlaps, Exam::overlap_blind_spots]),
        cast_sphere: exam.run(Abilities::SPHERE_CAST, &[Exam::spheres, Exam::sphere_blind_spots]),
    })
}

/// Does all that [`check`] does, and tries every query against both sides of [`triangle`].
pub fn check_with_triangle<P: Physics + ?Sized>(physics: &mut P, units_per_metre: f64) -> Result<Report, Error> {
    let mut report = check(physics, units_per_metre)?;
    let mut exam = Exam::new(physics, units_per_metre)?;
    report.cast_ray |= exam.run(Abilities::RAY, &[Exam::rays_at_triangle]);
    report.cast_box |= exam.run(Abilities::BOX_CAST, &[Exam::casts_at_triangle]);
    report.overlap_box |= exam.run(Abilities::BOX_OVERLAP, &[Exam::overlaps_at_triangle]);
    report.cast_sphere |= exam.run(Abilities::SPHERE_CAST, &[Exam::spheres_at_triangle]);
    Ok(report)
}

type Finding = Result<Faults, QueryFailed>;

struct Exam<'a, P: ?Sized> {
    physics: &'a mut P,
    metre: f64,
}

impl<'a, P: Physics + ?Sized> Exam<'a, P> {
    fn new(physics: &'a mut P, metre: f64) -> Result<Self, Error> {
        Settings::new(metre)?;
        Method::Auto.resolve(physics.abilities())?;
        Ok(Self { physics, metre })
    }

    /// Stops at the first part that finds a fault: a box of the wrong size would also miss corners.
    fn run(&mut self, ability: Abilities, parts: &[fn(&mut Self) -> Finding]) -> Faults {
        if !self.physics.abilities().contains(ability) {
            return Faults::NONE;
        }
        let mut findings = parts.iter().map(|part| part(self).unwrap_or(Faults::FAILED));
        findings.find(|faults| *faults != Faults::NONE).unwrap_or(Faults::NONE)
    }

    fn rays(&mut self) -> Finding {
        let ray = Ray { origin: START * self.metre, direction: DVec3::Z, length: LENGTH * self.metre };
        let distance = distance_of(self.physics.cast_ray(&ray))?;
        let short = self.physics.cast_ray(&Ray { length: self.metre, ..ray })?;
        Ok(self.judge(distance, 0.0) | Faults::FALSE_HIT.when(short.is_some()))
    }

    fn casts(&mut self) -> Finding {
        let exact = self.physics.abilities().contains(Abilities::EXACT_CAST);
        let mut cast = |axes, from: f64, length: f64| {
            let shape = probe_at(from, axes, self.metre);
            distance_of(self.physics.cast_box(&BoxCast { shape, direction: DVec3::Z, length: length * self.metre }))
        };
        let (plain, turned) = (cast(DVec3::AXES, 0.0, LENGTH)?, cast(TURNED, 0.0, LENGTH)?);
        let short = cast(DVec3::AXES, 0.0, 0.5)?;
        let misses_start = exact && cast(DVec3::AXES, GAP, 1.0)? != Some(0.0);
        Ok(self.judge_box(plain, turned)
            | Faults::FALSE_HIT.when(short.is_some())
            | Faults::START_OVERLAP.when(misses_start))
    }

    fn spheres(&mut self) -> Finding {
        let path = Ray { origin: START * self.metre, direction: DVec3::Z, length: LENGTH * self.metre };
        let cast = SphereCast { path, radius: PROBE.z * self.metre };
        let distance = distance_of(self.physics.cast_sphere(&cast))?;
        let short = self.physics.cast_sphere(&SphereCast { path: Ray { length: 0.5 * self.metre, ..path }, ..cast })?;
        Ok(self.judge(distance, PROBE.z) | Faults::FALSE_HIT.when(short.is_some()))
    }

    fn overlaps(&mut self) -> Finding {
        let mut touches = |axes, at: f64| Ok(self.physics.overlap_box(&probe_at(at, axes, self.metre))?.is_some());
        if touches(DVec3::AXES, 0.0)? {
            return Ok(Faults::FALSE_HIT);
        }
        let mut first_touch = |axes| {
            let mut places = (1..=110).map(|step| f64::from(step) * 0.02);
            places.find_map(|at| touches(axes, at).map(|hit| hit.then_some(at)).transpose()).transpose()
        };
        let (plain, turned): (Answer<f64>, Answer<f64>) = (first_touch(DVec3::AXES), first_touch(TURNED));
        let (plain, turned) = (plain?, turned?);
        if !touches(DVec3::AXES, GAP)? {
            return Ok(Faults::START_OVERLAP | Faults::MISSED.when(plain.is_none()));
        }
        Ok(self.judge_box(plain.map(|at| at * self.metre), turned.map(|at| at * self.metre)))
    }

    /// Rotation is blamed only if the unrotated box is right.
    fn judge_box(&self, plain: Option<f64>, turned: Option<f64>) -> Faults {
        match self.judge(plain, PROBE.z) {
            Faults::NONE => Faults::ROTATION.when(self.judge(turned, PROBE.y) != Faults::NONE),
            faults => faults,
        }
    }

    /// Names the mistake behind a distance, for a shape that reaches `depth` ahead of its middle.
    fn judge(&self, distance: Option<f64>, depth: f64) -> Faults {
        let Some(distance) = distance else { return Faults::MISSED };
        let is = |metres: f64| (distance / self.metre - metres).abs() < TOLERANCE;
        if is(GAP - depth) {
            Faults::NONE
        } else if (distance * LENGTH - (GAP - depth)).abs() < TOLERANCE {
            Faults::FRACTION
        } else if is(GAP - depth / 2.0) || is(GAP - depth * 2.0) {
            Faults::EXTENTS
        } else if (GAP - TOLERANCE..GAP + depth / 2.0).contains(&(distance / self.metre)) {
            Faults::CONTACT_POINT
        } else if GAPS.iter().any(|gap| is(gap - depth)) {
            Faults::NOT_NEAREST
        } else {
            Faults::DISTANCE
        }
    }
}

fn probe_at(distance: f64, axes: [DVec3; 3], metre: f64) -> OrientedBox {
    OrientedBox { center: (START + DVec3::Z * distance) * metre, axes, half_extents: PROBE * metre }
}

fn distance_of(answer: Answer<Hit>) -> Answer<f64> {
    answer?.map(|hit| if hit.distance.is_finite() { Ok(hit.distance) } else { Err(QueryFailed) }).transpose()
}
