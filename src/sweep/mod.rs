//! How far a box can move, proven with whatever queries the host has.

pub(crate) mod cover;
mod estimate;
mod sight;

use crate::geometry::BoxCast;
use crate::physics::{Abilities, Answer, ColliderId, Hit, QueryFailed};
use crate::probe::Probe;
use crate::settings::Settings;

/// Two guesses this share of the precision apart locate a contact between them, whatever the rounding.
const ALMOST: f64 = 0.99;

/// The error allowed in a contact that is nearer than it need be precise, as a share of how much nearer.
const INSIDE_ROUGHNESS: f64 = 1.0 / 16.0;

/// The box is free all the way to `distance`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub distance: f64,
    /// What stops it there. `None` if it went the whole way.
    pub blocker: Option<ColliderId>,
}

/// Not even the start is known to be free.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stuck {
    Touching(ColliderId),
    Unanswered,
}

impl From<QueryFailed> for Stuck {
    fn from(_: QueryFailed) -> Self {
        Self::Unanswered
    }
}

/// Where a contact must be located precisely. Elsewhere, a rough answer saves queries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detail {
    precise_from: f64,
    precise_until: f64,
}

impl Detail {
    pub const FULL: Self = Self::up_to(f64::INFINITY);
    /// It only matters whether there is a contact.
    pub const ANYWHERE: Self = Self::up_to(f64::NEG_INFINITY);

    pub const fn up_to(distance: f64) -> Self {
        Self { precise_from: f64::NEG_INFINITY, precise_until: distance }
    }

    /// For a camera at `distance`. A contact far inside that is a jump, whose last centimetres nobody sees.
    pub fn around(distance: f64, settings: &Settings) -> Self {
        Self { precise_from: distance - settings.drift_per_frame(), precise_until: distance }
    }

    /// The same need, for a sweep that starts `distance` farther on.
    pub fn after(self, distance: f64) -> Self {
        Self { precise_from: self.precise_from - distance, precise_until: self.precise_until - distance }
    }
}

impl Probe<'_> {
    pub fn sweep(&mut self, cast: &BoxCast, detail: Detail) -> Result<Reach, Stuck> {
        let whole_way = Reach { distance: cast.length, blocker: None };
        if cast.length < self.settings.precision {
            self.require_free(cast)?;
            return Ok(whole_way);
        }
        let can_cast = self.has(Abilities::BOX_CAST);
        if can_cast && self.has(Abilities::EXACT_CAST) {
            return match self.cast_box(cast) {
                Ok(None) => Ok(whole_way),
                Ok(Some(hit)) if hit.distance <= 0.0 => Err(Stuck::Touching(hit.collider)),
                Ok(Some(hit)) => Ok(self.short_of(hit)),
                Err(QueryFailed) => self.confirm(cast, whole_way, detail),
            };
        }
        let trusts_overlaps = self.has(Abilities::EXACT_OVERLAP);
        if can_cast && trusts_overlaps && !self.expects_contact && self.overlap_box(&cover::bound(cast))?.is_none() {
            return Ok(whole_way);
        }
        let mut claim = whole_way;
        if can_cast && let Ok(Some(hit)) = self.cast_box(cast) {
            claim = self.refine(cast, hit, detail)?;
        }
        if !trusts_overlaps && self.has(Abilities::RAY) {
            claim = self.limit_by_ray(cast, claim)?;
        }
        self.confirm(cast, claim, detail)
    }

    /// Anything in the box's path, found by overlaps.
    fn obstacle_on(&mut self, cast: &BoxCast) -> Answer<ColliderId> {
        if cover::is_square(cast, self.settings.slack()) {
            return self.overlap_box(&cover::bound(cast));
        }
        cover::pieces(cast).find_map(|piece| self.overlap_box(&piece).transpose()).transpose()
    }

    /// Succeeds only if the box can go the whole way.
    pub fn require_passage(&mut self, cast: &BoxCast) -> Result<(), Stuck> {
        self.sweep(cast, Detail::ANYWHERE)?.blocker.map_or(Ok(()), |collider| Err(Stuck::Touching(collider)))
    }

    fn require_free(&mut self, cast: &BoxCast) -> Result<(), Stuck> {
        self.obstacle_on(cast)?.map_or(Ok(()), |collider| Err(Stuck::Touching(collider)))
    }

    fn short_of(&self, hit: Hit) -> Reach {
        Reach { distance: (hit.distance - self.settings.standoff()).max(0.0), blocker: Some(hit.collider) }
    }

    fn tolerance(&self, distance: f64, detail: Detail) -> f64 {
        let inside = (detail.precise_from - distance).min(distance) * INSIDE_ROUGHNESS;
        self.settings.precision.max((distance - detail.precise_until) / 2.0).max(inside)
    }

    /// A cast may round down to a fraction of its length, so a short one goes over the last stretch.
    ///
    /// Only a cast may overrule a cast: overlaps are blind to some of what casts see.
    fn refine(&mut self, cast: &BoxCast, mut hit: Hit, detail: Detail) -> Result<Reach, Stuck> {
        if hit.distance <= 0.0 {
            self.require_free(&cast.part(0.0, 0.0))?;
        }
        let rounding = cast.length / 128.0;
        if !self.has(Abilities::FINE_CAST) && rounding > self.tolerance(hit.distance, detail) {
            let from = (hit.distance - rounding / 4.0).max(0.0);
            if let Ok(Some(finer)) = self.cast_box(&cast.part(from, hit.distance + rounding))
                && finer.distance > 0.0
            {
                hit = Hit { distance: (from + finer.distance).min(cast.length), ..finer };
            }
        }
        if hit.distance <= 0.0 {
            return Err(Stuck::Touching(hit.collider));
        }
        Ok(self.short_of(Hit { distance: hit.distance - self.settings.slack(), ..hit }))
    }

    /// Rays are the query that engines get right most often.
    fn limit_by_ray(&mut self, cast: &BoxCast, claim: Reach) -> Result<Reach, Stuck> {
        let depth = cast.shape.half_extents.min_element();
        match self.cast_ray(&cast.part(0.0, claim.distance + depth).center_line()) {
            Ok(Some(hit)) if hit.distance <= depth => Err(Stuck::Touching(hit.collider)),
            Ok(Some(hit)) => Ok(self.short_of(Hit { distance: hit.distance - depth, ..hit })),
            Ok(None) | Err(QueryFailed) => Ok(claim),
        }
    }

    /// Proves `claim` by overlap, or finds the true contact before it by bisection.
    fn confirm(&mut self, cast: &BoxCast, claim: Reach, detail: Detail) -> Result<Reach, Stuck> {
        let path = cast.part(0.0, claim.distance);
        let mut obstacle = self.overlap_box(&cover::bound(&path))?;
        if obstacle.is_some() && !cover::is_square(cast, self.settings.slack()) {
            obstacle = self.obstacle_on(&path)?;
        }
        let Some(mut blocker) = obstacle else { return Ok(claim) };

        // A contact is seldom far from the last frame's, or from where a cast or a ray put it.
        let (last, settings) = (detail.precise_until, self.settings);
        let square_on = claim.distance + cast.shape.half_extents.min_element() - cast.shape.reach_along(cast.direction);
        let square_on = claim.blocker.filter(|_| !self.has(Abilities::BOX_CAST)).map(|_| square_on - settings.slack());
        let guesses = [
            square_on,
            square_on.map(|guess| guess + settings.precision * ALMOST),
            Some(last),
            self.expects_contact.then_some(last + settings.precision * ALMOST),
            self.expects_contact.then_some(last - settings.drift_per_frame()),
            claim.blocker.map(|_| claim.distance - 2.0 * cast.shape.half_extents.max_element()),
        ];
        let mut guesses = guesses.into_iter().flatten();
        let (mut free, mut blocked, mut start_is_free) = (0.0, claim.distance, false);
        loop {
            let is_located = blocked - free <= self.tolerance(free, detail);
            let guess = guesses.find(|guess| !is_located && free < *guess && *guess < blocked);
            if (guess.is_none() || blocked < claim.distance) && !start_is_free {
                self.require_free(&cast.part(0.0, 0.0))?;
                start_is_free = true;
            }
            if is_located {
                break;
            }
            let next = guess.unwrap_or(free.midpoint(blocked));
            match self.obstacle_on(&cast.part(free, next)) {
                Ok(None) => (free, start_is_free) = (next, true),
                Ok(Some(collider)) => (blocked, blocker) = (next, collider),
                Err(QueryFailed) if start_is_free => break,
                Err(QueryFailed) => return Err(Stuck::Unanswered),
            }
        }
        Ok(Reach { distance: free, blocker: Some(blocker) })
    }
}
