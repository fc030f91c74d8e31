//! One frame's placement, with no memory of earlier ones.

pub(crate) mod face;
pub(crate) mod orthographic;
mod rays;
pub(crate) mod recovery;
pub(crate) mod shake;
pub(crate) mod shoulder;
pub(crate) mod span;
pub(crate) mod start;

use glam::DVec3;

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
pub fn solve<P: Physics + ?Sized>(
    settings: &Settings,
    request: &Request,
    mut physics: &mut P,
) -> Result<Placement, Error> {
    solve_in(settings, request, &mut physics)
}

pub(crate) fn solve_in(settings: &Settings, request: &Request, physics: &mut dyn Physics) -> Result<Placement, Error> {
    settings.check()?;
    let settings = &settings.at_scale();
    // Booms and spans are borrowed where they lie: copying them was a fifth of a solve.
    let boom = Boom::new(request, settings);
    let boom = boom.as_ref().map_err(|error| *error)?;
    let method = settings.method.resolve(physics.abilities())?;
    let mut probe = Probe::new(physics, settings);
    let found = if request.body_offset == DVec3::ZERO || method != Method::Sweep {
        find_span(&mut probe, method, boom, Aim::at(boom.wanted))
    } else {
        let lifted = start::from_body(&mut probe, boom, request.body_offset).map(|lift| boom.lifted(lift));
        lifted.map_or(Err(Stuck::Unanswered), |boom| find_span(&mut probe, method, &boom, Aim::at(boom.wanted)))
    };
    let mut place = |span: &Span| span.place(&mut probe, span.farthest, boom, request.shake);
    Ok(match &found {
        Ok(span) => place(span),
        Err(stuck) => place(&Span::stuck(boom, *stuck)),
    })
}

/// Where the camera should be if it can.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    pub distance: f64,
    /// How much of that distance may be given up to keep a larger lens.
    pub spare: f64,
    pub detail: Detail,
}

impl Aim {
    pub fn at(distance: f64) -> Self {
        Self { distance, spare: distance, detail: Detail::up_to(distance) }
    }
}

pub(crate) fn find_span(probe: &mut Probe, method: Method, boom: &Boom, aim: Aim) -> Result<Span, Stuck> {
    match method {
        Method::OneRay => Ok(rays::one(probe, boom)?),
        Method::FourRays => Ok(rays::four(probe, boom)?),
        Method::Auto | Method::Sweep if orthographic::is_too_large_to_sweep(boom, probe.settings) => {
            orthographic::find_span(probe, boom)
        }
        Method::Auto | Method::Sweep => {
            let mut found = face::from_target(probe, boom, aim);
            if let Err(stuck @ Stuck::Touching(_)) = found {
                probe.notes |= Notes::TIGHT_START;
                found = recovery::recover(probe, boom, aim, stuck);
            }
            found
        }
    }
}
