//! One frame's placement, with no memory of earlier ones.

pub(crate) mod face;
mod rays;
pub(crate) mod recovery;
pub(crate) mod span;

use crate::boom::Boom;
use crate::error::Error;
use crate::physics::Physics;
use crate::placement::{Notes, Placement};
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::{Method, Settings};
use crate::sweep::{Detail, Stuck};
use span::Span;

/// Places the camera as far out as the promise allows. A pure function of its arguments.
pub fn solve<P: Physics + ?Sized>(settings: &Settings, request: &Request, physics: &mut P) -> Result<Placement, Error> {
    let boom = Boom::new(request, settings)?;
    let method = settings.method.resolve(physics.abilities())?;
    let mut probe = Probe::new(physics, settings);
    let aim = Aim { distance: boom.wanted, spare: boom.wanted };
    let span = find_span(&mut probe, method, &boom, aim).unwrap_or_else(|stuck| Span::stuck(&boom, stuck));
    Ok(span.place(span.farthest, &boom, &probe))
}

/// Where the camera should be if it can: a solve wants the whole boom, a camera its eased distance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    pub distance: f64,
    /// How much of that distance may be given up to keep a larger lens.
    pub spare: f64,
}

pub(crate) fn find_span<P: Physics + ?Sized>(
    probe: &mut Probe<P>,
    method: Method,
    boom: &Boom,
    aim: Aim,
) -> Result<Span, Stuck> {
    match method {
        Method::OneRay => Ok(rays::one(probe, boom)?),
        Method::FourRays => Ok(rays::four(probe, boom)?),
        Method::Auto | Method::Sweep => match face::from_target(probe, boom, aim.detail()) {
            Err(stuck @ Stuck::Touching(_)) => {
                probe.notes |= Notes::TIGHT_START;
                recovery::recover(probe, boom, aim, stuck)
            }
            found => found,
        },
    }
}

impl Aim {
    pub fn detail(self) -> Detail {
        Detail { precise_until: self.distance }
    }
}
