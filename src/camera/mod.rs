//! A camera over time. Start with `frame`, which takes an update through the other modules.

mod budget;
mod debug;
mod drive;
mod fades;
mod frame;
mod memory;
mod plan;
mod prove;
mod sense;
mod spring;
mod track;
mod tuning;

use glam::DVec3;

use crate::boom::Boom;
use crate::error::Error;
use crate::geometry::in_range;
use crate::physics::Physics;
use crate::placement::Placement;
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::Settings;
pub use debug::{DebugLine, LineKind};
use debug::{Recorder, Trace};
use frame::Frame;
use memory::Memory;

/// Adds time to [`crate::solve`]. It keeps no physics, and allocates only when it is made.
#[derive(Debug)]
pub struct Camera {
    memory: Option<Memory>,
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
        settings.check()?;
        let settings = &settings.at_scale();
        let asked = Boom::new(request, settings)?;
        Error::TimeStep.unless(dt >= 0.0 && in_range([dt]))?;
        let method = settings.method.resolve(physics.abilities())?;
        self.trace.clear();
        let mut recorder = Recorder { physics, trace: &mut self.trace };
        let mut probe = Probe::new(&mut recorder, settings);
        let (outcome, placement) =
            frame::run(&mut self.memory, &mut probe, &Frame { request, asked: &asked, method, dt });
        self.trace.finish(outcome);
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
        if let Some(memory) = &mut self.memory {
            memory.shift(offset);
        }
        Ok(())
    }

    /// The boom, the face, the limit, the choice and each query of the last update, in that order.
    pub fn debug_lines(&self) -> impl Iterator<Item = DebugLine> {
        self.trace.lines().take(Self::MOST_DEBUG_LINES)
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self::new()
    }
}
