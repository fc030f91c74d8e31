//! A camera over time. Start with `update`, which takes a frame through the five stages.

mod budget;
mod debug;
mod drive;
mod fades;
mod feedback;
mod plan;
mod pose;
mod prove;
mod sense;
mod spring;
mod track;
mod update;

use glam::DVec3;

use crate::boom::Boom;
use crate::error::Error;
use crate::geometry::in_range;
use crate::offset_split::OffsetSplit;
use crate::physics::Physics;
use crate::placement::{Notes, Placement};
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::Settings;
use crate::solve::orthographic;
use crate::solve::place::place;
pub use debug::{DebugLine, LineKind};
use debug::{Outcome, Recorder, Trace};
use fades::Fades;
use prove::Proof;
use update::{Frame, Shot, Stages};

/// Adds time to [`crate::solve`]. It keeps no physics, and allocates only when it is made.
#[derive(Debug)]
pub struct Camera {
    stages: Option<Stages>,
    fades: Fades,
    offset_split: OffsetSplit,
    trace: Trace,
}

impl Camera {
    /// The most queries in one update: twice the largest `max_queries`.
    pub const MOST_QUERIES: u32 = 2 * Settings::MOST_QUERIES;
    /// The most lines that [`Self::debug_lines`] gives.
    pub const MOST_DEBUG_LINES: usize = 10 + 13 * Self::MOST_QUERIES as usize;

    /// A camera whose first update goes straight to its place.
    pub fn new() -> Self {
        let trace = Trace::with_room_for(Self::MOST_QUERIES as usize);
        Self { stages: None, fades: Fades::default(), offset_split: OffsetSplit::default(), trace }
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
        let probe = &mut Probe::new(&mut recorder, settings);
        let (frame, queries) = (Frame { request, asked: &asked, method, dt }, budget::whole_update(settings));
        let fade_dt = if self.stages.is_some() { dt } else { f64::INFINITY };

        probe.cap = queries.saturating_sub(budget::after_the_proof(probe, request));
        let Shot { proof: Proof { span, distance, is_turned, .. }, soon, choice, is_swapped } = match &mut self.stages {
            // Zoom does not show in a large orthographic view, so there is nothing to ease.
            Some(stages) if !orthographic::is_too_large_to_sweep(&asked, settings) => stages.update(probe, &frame),
            earlier => {
                let (stages, shot) = Stages::start(probe, &frame);
                *earlier = stages.or(*earlier);
                shot
            }
        };
        probe.cap = queries - budget::see_through(probe);
        let mut placement = place(probe, &span, distance, &asked, request);
        probe.cap = queries;
        self.fades.update(probe, &asked, soon.as_ref(), &span, &mut placement, fade_dt);
        placement.notes |= probe.notes | Notes::TURNED.when(is_turned);
        (placement.swapped, placement.queries) = (is_swapped, probe.used);
        self.trace.finish(Outcome { span, distance, shake: placement.eye - span.boom.eye(distance), choice });
        Ok(placement)
    }

    /// For a game that puts both a shoulder and shake into one `offset`, in the view's axes: the part that is the
    /// shoulder. The rest is shake. Call it once a frame.
    pub fn split_offset(&mut self, settings: &Settings, offset: DVec3, dt: f64) -> Result<DVec3, Error> {
        settings.check()?;
        Error::Position.unless(in_range(offset.to_array()))?;
        Error::TimeStep.unless(dt >= 0.0 && in_range([dt]))?;
        Ok(self.offset_split.steady_part(offset, settings.at_scale().metres(1.0), dt))
    }

    /// Forgets the past, for a teleport or a cut. The next update goes straight to its place.
    pub fn reset(&mut self) {
        (self.stages, self.fades, self.offset_split) = Default::default();
        self.trace.clear();
    }

    /// Tells the camera that `offset` has been added to every position in the world.
    pub fn shift_origin(&mut self, offset: DVec3) -> Result<(), Error> {
        Error::Position.unless(in_range(offset.to_array()))?;
        self.trace.shift += offset;
        self.stages.iter_mut().for_each(|stages| stages.shift(offset));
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
