//! The only door to the host's physics: it counts queries and distrusts answers.

use crate::geometry::{BoxCast, OrientedBox, Ray, SphereCast};
use crate::physics::{Abilities, Answer, ColliderId, Hit, Physics, QueryFailed};
use crate::placement::Notes;
use crate::settings::Settings;
use crate::substitutes::{slice_through, sphere_around, sphere_through};

pub(crate) struct Probe<'a> {
    /// Behind a pointer, so that one copy of the solver serves every host.
    physics: &'a mut dyn Physics,
    /// The queries that the host has itself.
    own: Abilities,
    /// Those, and the ones that others stand in for.
    abilities: Abilities,
    pub settings: &'a Settings,
    pub used: u32,
    pub cap: u32,
    pub notes: Notes,
    /// A guess that the next sweep is blocked. It changes the order of queries, not the answer.
    pub expects_contact: bool,
}

impl<'a> Probe<'a> {
    pub fn new(physics: &'a mut dyn Physics, settings: &'a Settings) -> Self {
        let own = physics.abilities();
        Self {
            own,
            abilities: own.with_substitutes(),
            physics,
            settings,
            used: 0,
            cap: settings.max_queries,
            notes: Notes::NONE,
            expects_contact: false,
        }
    }

    pub fn has(&self, abilities: Abilities) -> bool {
        self.abilities.contains(abilities)
    }

    /// How many more queries may be made.
    pub fn left(&self) -> u32 {
        self.cap.saturating_sub(self.used)
    }

    /// Lets work that the result can do without make up to `queries`. Its failures leave no note.
    pub fn optionally<T>(&mut self, queries: u32, work: impl FnOnce(&mut Self) -> T) -> T {
        let (cap, notes) = (self.cap, self.notes);
        self.cap = cap.min(self.used + queries);
        let outcome = work(self);
        (self.cap, self.notes) = (cap, notes);
        outcome
    }

    pub fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        if ray.length < self.settings.negligible() {
            return Ok(None);
        }
        let slack = self.settings.precision;
        if !self.own.contains(Abilities::RAY) {
            return self.cast_sphere(&SphereCast { path: *ray, radius: self.settings.standoff() });
        }
        self.ask(|physics| plausible(physics.cast_ray(ray), ray.length, slack))
    }

    pub fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        if !self.own.contains(Abilities::BOX_CAST) {
            return self.cast_sphere(&sphere_around(cast));
        }
        let slack = self.settings.precision;
        self.ask(|physics| plausible(physics.cast_box(cast), cast.length, slack))
    }

    /// Asked twice if need be, since nothing else can stand in for it.
    pub fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        self.overlap_once(shape).or_else(|_| self.overlap_once(shape))
    }

    fn overlap_once(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        if self.own.contains(Abilities::BOX_OVERLAP) {
            return self.ask(|physics| physics.overlap_box(shape));
        }
        let hit = if self.own.contains(Abilities::BOX_CAST) {
            self.cast_box(&slice_through(shape))
        } else {
            self.cast_sphere(&sphere_through(shape))
        };
        Ok(hit?.map(|hit| hit.collider))
    }

    /// The last resort of every other query. If the host lacks this too, nothing is asked or counted.
    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        if !self.own.contains(Abilities::SPHERE_CAST) {
            return Err(QueryFailed);
        }
        let slack = self.settings.precision;
        self.ask(|physics| plausible(physics.cast_sphere(cast), cast.path.length, slack))
    }

    /// The see-through colliders that touch a box, at the front of `found`.
    pub fn see_through<'f>(
        &mut self,
        shape: &OrientedBox,
        found: &'f mut [ColliderId],
    ) -> Result<&'f [ColliderId], QueryFailed> {
        self.ask(|physics| {
            let count = physics.overlap_see_through(shape, found)?;
            found.get(..count).ok_or(QueryFailed)
        })
    }

    fn ask<T>(&mut self, query: impl FnOnce(&mut dyn Physics) -> Result<T, QueryFailed>) -> Result<T, QueryFailed> {
        if self.used >= self.cap {
            self.notes |= Notes::OUT_OF_QUERIES;
            return Err(QueryFailed);
        }
        self.used += 1;
        query(self.physics).inspect_err(|_| self.notes |= Notes::QUERY_FAILED)
    }
}

/// A hit outside the cast by more than rounding says nothing about where the obstacle is.
fn plausible(answer: Answer<Hit>, length: f64, slack: f64) -> Answer<Hit> {
    match answer? {
        None => Ok(None),
        Some(hit) if (-slack..=length + slack).contains(&hit.distance) => {
            Ok(Some(Hit { distance: hit.distance.min(length).max(0.0), ..hit }))
        }
        Some(_) => Err(QueryFailed),
    }
}
