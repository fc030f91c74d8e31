//! Physics engines with the habits of real ones. Each also checks the queries that it is sent.

use fastrand::Rng;
use nearface::{
    Abilities, Answer, BoxCast, ColliderId, DVec3, Hit, OrientedBox, Physics, QueryFailed, Ray, SphereCast,
};

use super::scene::{Collider, Scene};
use super::sphere;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Right, and says so with its flags.
    Exact,
    /// Right, and makes no claim.
    Modest,
    OnlyOverlaps,
    NoCasts,
    OnlyBoxCasts,
    /// Only box casts, of a box along the world's axes that holds the one asked for.
    AlongAxes,
    OnlySpheres,
    /// A cast ignores each collider that it starts in.
    SkipsStart,
    /// A cast rounds down to 1/256 of its length.
    Rounds,
    /// A cast hits up to 20 cm late.
    Late,
    /// One cast in five goes through everything.
    Misses,
    /// One query in ten fails.
    Fails,
    /// One hit in five has a distance that is NaN, negative or too long.
    Babbles,
}

impl Habit {
    pub const RIGHT: [Self; 4] = [Self::Exact, Self::Modest, Self::OnlyOverlaps, Self::NoCasts];
    pub const LESSER: [Self; 3] = [Self::OnlyBoxCasts, Self::AlongAxes, Self::OnlySpheres];
    pub const WRONG: [Self; 6] = [Self::SkipsStart, Self::Rounds, Self::Late, Self::Misses, Self::Fails, Self::Babbles];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::RIGHT.into_iter().chain(Self::WRONG)
    }

    pub fn abilities(self) -> Abilities {
        let all = Abilities::RAY | Abilities::BOX_CAST | Abilities::BOX_OVERLAP;
        match self {
            Self::Exact => all | Abilities::EXACT_CAST | Abilities::EXACT_OVERLAP,
            Self::OnlyOverlaps => Abilities::BOX_OVERLAP,
            Self::NoCasts => Abilities::RAY | Abilities::BOX_OVERLAP,
            Self::OnlyBoxCasts | Self::AlongAxes => Abilities::BOX_CAST,
            Self::OnlySpheres => Abilities::SPHERE_CAST,
            _ => all,
        }
    }
}

pub fn along_axes(shape: &OrientedBox) -> OrientedBox {
    let half_extents = (0..3).map(|axis| shape.axes[axis].abs() * shape.half_extents[axis]).sum();
    OrientedBox { center: shape.center, axes: DVec3::AXES, half_extents }
}

pub struct Host<'a> {
    scene: &'a Scene,
    habit: Habit,
    random: Rng,
    pub queries: u32,
    pub is_down: bool,
}

impl Scene {
    pub fn host(&self, habit: Habit) -> Host<'_> {
        Host { scene: self, habit, random: Rng::with_seed(self.triangles.len() as u64), queries: 0, is_down: false }
    }

    pub fn exact(&self) -> Host<'_> {
        self.host(Habit::Exact)
    }
}

impl Host<'_> {
    fn happens(&mut self, habit: Habit, one_in: u32) -> bool {
        self.habit == habit && self.random.u32(..one_in) == 0
    }

    fn nearest(&mut self, start: DVec3, distance_to: impl Fn(&Collider) -> Option<f64>) -> Answer<Hit> {
        assert!(start.is_finite());
        self.queries += 1;
        if self.is_down || self.happens(Habit::Fails, 10) {
            return Err(QueryFailed);
        }
        let hits = self.scene.colliders.iter().zip(1..);
        let hits = hits.filter_map(|(shape, collider)| Some(Hit { distance: distance_to(shape)?, collider }));
        let hit = hits.min_by(|a, b| a.distance.total_cmp(&b.distance));
        if self.happens(Habit::Babbles, 5) {
            let distance = self.random.choice([f64::NAN, -1.0, 1e9, f64::INFINITY]).unwrap();
            return Ok(hit.map(|hit| Hit { distance, ..hit }));
        }
        Ok(hit)
    }
}

fn check_move(direction: DVec3, length: f64) {
    assert!(direction.is_normalized() && length > 0.0 && length.is_finite(), "{direction} for {length}");
}

fn check_box(shape: &OrientedBox) {
    let [x, y, z] = shape.axes;
    assert!(shape.half_extents.is_finite() && shape.half_extents.min_element() > 0.0, "{shape:?}");
    assert!(x.is_normalized() && y.is_normalized() && x.cross(y).abs_diff_eq(z, 1e-6), "{shape:?}");
}

fn distance(collider: &Collider, start: DVec3, answer: Answer<Hit>) -> Option<f64> {
    if collider.holds(start) { Some(0.0) } else { answer.unwrap().map(|hit| hit.distance) }
}

impl Physics for Host<'_> {
    fn abilities(&self) -> Abilities {
        self.habit.abilities()
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        assert!(self.abilities().contains(Abilities::RAY));
        check_move(ray.direction, ray.length);
        self.nearest(ray.origin, |collider| distance(collider, ray.origin, (&collider.surface).cast_ray(ray)))
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        assert!(self.abilities().contains(Abilities::BOX_CAST));
        check_move(cast.direction, cast.length);
        check_box(&cast.shape);
        let (start, habit) = (cast.shape.center, self.habit);
        let cast =
            &BoxCast { shape: if habit == Habit::AlongAxes { along_axes(&cast.shape) } else { cast.shape }, ..*cast };
        let hit = self.nearest(start, |collider| {
            let distance = distance(collider, start, (&collider.surface).cast_box(cast));
            distance.filter(|distance| *distance > 0.0 || habit != Habit::SkipsStart)
        })?;
        let Some(mut hit) = hit.filter(|_| !self.happens(Habit::Misses, 5)) else { return Ok(None) };
        match habit {
            Habit::Rounds => hit.distance -= hit.distance % (cast.length / 256.0),
            Habit::Late => hit.distance += self.random.f64() * 0.2,
            _ => return Ok(Some(hit)),
        }
        Ok(Some(hit).filter(|hit| hit.distance <= cast.length))
    }

    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        assert!(self.abilities().contains(Abilities::SPHERE_CAST) && cast.radius > 0.0);
        check_move(cast.path.direction, cast.path.length);
        self.nearest(cast.path.origin, |collider| {
            if collider.holds(cast.path.origin) { Some(0.0) } else { sphere::nearest(cast, &collider.triangles) }
        })
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        assert!(self.abilities().contains(Abilities::BOX_OVERLAP));
        check_box(shape);
        let touches = |collider: &Collider| {
            collider.holds(shape.center) || (&collider.surface).overlap_box(shape).unwrap().is_some()
        };
        Ok(self.nearest(shape.center, |collider| touches(collider).then_some(0.0))?.map(|hit| hit.collider))
    }
}
