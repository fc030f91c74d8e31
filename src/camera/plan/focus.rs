//! What it costs to lose sight of a second thing, such as a locked-on enemy.

use glam::{DVec2, DVec3};

use crate::boom::Boom;
use crate::geometry::Ray;
use crate::probe::Probe;
use crate::request::Request;

/// The share of the picture that the focus is kept within. The rest is for the time that a turn back takes.
const SAFE_AREA: f64 = 0.85;
/// The cost of a place from which it is hidden.
const HIDDEN_COST: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Focus {
    center: DVec3,
    radius: f64,
    /// How far from the middle of the picture it may be, across and up: no farther than the wanted view has it.
    allowed: DVec2,
}

impl Focus {
    /// `None` if the game names none, or the wanted view does not show it.
    pub fn of(request: &Request, asked: &Boom) -> Option<Self> {
        let Request { focus: center, focus_radius: radius, .. } = *request;
        let is_named = center != DVec3::ZERO || radius > 0.0;
        let focus = is_named.then_some(Self { center, radius, allowed: DVec2::ZERO })?;
        let is_shown = Self { radius: -radius, ..focus }.on_screen(asked, asked.wanted).max_element() <= 1.0;
        is_shown.then(|| Self { allowed: focus.farthest_out(asked).max(DVec2::splat(SAFE_AREA)), ..focus })
    }

    pub fn is_lost_by(&self, boom: &Boom) -> bool {
        self.farthest_out(boom).cmpgt(self.allowed).any()
    }

    /// For a camera at `distance`.
    pub fn cost(&self, probe: &mut Probe, boom: &Boom, distance: f64) -> f64 {
        let line = Ray::between(boom.viewpoint(distance), self.center, self.radius + probe.settings.precision);
        let is_hidden = line.is_some_and(|line| !probe.looks_free(&Ray { length: line.length - self.radius, ..line }));
        if is_hidden { HIDDEN_COST } else { 0.0 }
    }

    /// A wall may put the camera anywhere on its boom, so both ends are tried.
    fn farthest_out(&self, boom: &Boom) -> DVec2 {
        let near = self.on_screen(&boom.with_share(0.0), 0.0);
        let far = self.on_screen(boom, boom.wanted);
        if near.is_finite() { near.max(far) } else { far }
    }

    /// How far out its edge is: 0 in the middle of the picture, 1 at the side, and infinite behind the camera.
    fn on_screen(&self, boom: &Boom, distance: f64) -> DVec2 {
        let (lens, place) = (&boom.lens, boom.point(self.center).local(self.center - boom.eye(distance)));
        let scale = if lens.orthographic { 1.0 } else { lens.near / -place.z };
        let middle = DVec2::new(lens.left + lens.right, lens.bottom + lens.top) / 2.0;
        let out = ((place.truncate() * scale - middle).abs() + self.radius * scale) / boom.half_size().truncate();
        if place.z < 0.0 { out } else { DVec2::INFINITY }
    }
}
