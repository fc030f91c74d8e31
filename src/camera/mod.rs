//! A camera over time.

mod debug;
mod easing;

use glam::DVec3;

use crate::boom::Boom;
use crate::error::Error;
use crate::geometry::in_range;
use crate::physics::Physics;
use crate::placement::Placement;
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::Settings;
use crate::solve::span::Span;
use crate::solve::{Aim, find_span};
pub use debug::{DebugLine, LineKind};
use debug::{Recorder, Trace};
use easing::{Reel, Shoulder};

/// Adds time to [`crate::solve`]. It keeps no physics, and allocates only when it is made.
#[derive(Debug)]
pub struct Camera {
    memory: Option<(Reel, Shoulder)>,
    trace: Trace,
}

impl Camera {
    /// The most queries in one update: twice the largest `max_queries`.
    pub const MOST_QUERIES: u32 = 2 * Settings::MOST_QUERIES;
    /// The most lines that [`Self::debug_lines`] gives.
    pub const MOST_DEBUG_LINES: usize = 10 + 13 * Self::MOST_QUERIES as usize;

    /// A camera whose first update goes straight to its place.
    pub fn new() -> Self {
        Self { memory: None, trace: Trace::with_room_for(Self::MOST_QUERIES as usize) }
    }

    /// Places the camera for a frame that comes `dt` seconds after the last.
    pub fn update<P: Physics + ?Sized>(
        &mut self,
        settings: &Settings,
        request: &Request,
        physics: &mut P,
        dt: f64,
    ) -> Result<Placement, Error> {
        let asked = Boom::new(request, settings)?;
        Error::TimeStep.unless(dt >= 0.0 && in_range([dt]))?;
        let method = settings.method.resolve(physics.abilities())?;
        self.trace.clear();
        let mut recorder = Recorder { physics, trace: &mut self.trace };
        let mut probe = Probe::new(&mut recorder, settings);
        let (mut reel, mut shoulder) =
            self.memory.unwrap_or((Reel::at_rest(asked.wanted, asked.wanted), Shoulder::at_rest(&asked)));
        reel.zoom(asked.wanted);
        let boom = Boom { shoulder: shoulder.ease(&asked, settings, dt), ..asked };
        let span = find_span(&mut probe, method, &boom, Aim { distance: reel.distance, spare: asked.wanted })
            .unwrap_or_else(|stuck| Span::stuck(&boom, stuck));
        if span.farthest < reel.distance {
            reel.pin(span.farthest)
        } else {
            reel.release(span.farthest, settings, dt)
        }
        reel.distance = reel.distance.max(span.nearest);
        if span.shoulder_blocker.is_some() {
            shoulder.pin(&span.boom);
        }
        let placement = span.place(reel.distance, &asked, &probe);
        self.memory = Some((reel, shoulder));
        self.trace.finish(&span, placement.distance);
        Ok(placement)
    }

    /// Forgets the past, for a teleport or a cut. The next update goes straight to its place.
    pub fn reset(&mut self) {
        self.memory = None;
        self.trace.clear();
    }

    /// Tells the camera that `offset` has been added to every position in the world.
    pub fn shift_origin(&mut self, offset: DVec3) -> Result<(), Error> {
        Error::Position.unless(in_range(offset.to_array()))?;
        self.trace.shift += offset;
        Ok(())
    }

    /// The boom, the face, the limit and each query of the last update, in that order.
    pub fn debug_lines(&self) -> impl Iterator<Item = DebugLine> {
        self.trace.lines()
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self::new()
    }
}
