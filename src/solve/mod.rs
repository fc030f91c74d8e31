//! One frame's placement, with no memory of earlier ones.

pub(crate) mod aim;
pub(crate) mod face;
mod offset;
pub(crate) mod orthographic;
pub(crate) mod path;
pub(crate) mod place;
mod rays;
pub(crate) mod recovery;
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
use crate::surface::Surface;
use crate::sweep::Stuck;
use aim::Aim;
use place::place;
use shoulder::LEAST_FOR_A_SWEEP;
use span::Span;

/// The shares of a shoulder offset that are tried in turn, while it hides the head.
const LESSER_SHARES: [f64; 2] = [0.5, 0.0];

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
    let asked = Boom::new(request, settings);
    let asked = asked.as_ref().map_err(|error| *error)?;
    let method = settings.method.resolve(physics.abilities())?;
    let mut probe = Probe::new(physics, settings);
    let found = if request.body_offset == DVec3::ZERO && request.surface_normal == DVec3::ZERO {
        find_span(&mut probe, method, asked, Aim::at(asked.wanted))
    } else {
        let bent = asked.bent(Surface::of(request).raise(asked, asked.wanted));
        let body_offset = if method == Method::Sweep { request.body_offset } else { DVec3::ZERO };
        let lifted = start::from_body(&mut probe, &bent, body_offset).map(|lift| bent.lifted(lift));
        lifted.map_or(Err(Stuck::Unanswered), |boom| find_span(&mut probe, method, &boom, Aim::at(boom.wanted)))
    };
    let mut at_its_end = |span: &Span| place(&mut probe, span, span.farthest, asked, request);
    Ok(match &found {
        Ok(span) => at_its_end(span),
        Err(stuck) => at_its_end(&Span::stuck(asked, *stuck)),
    })
}

pub(crate) fn find_span(probe: &mut Probe, method: Method, boom: &Boom, aim: Aim) -> Result<Span, Stuck> {
    match method {
        Method::OneRay => Ok(rays::one(probe, boom)?),
        Method::FourRays => Ok(rays::four(probe, boom)?),
        Method::Auto | Method::Sweep if orthographic::is_too_large_to_sweep(boom, probe.settings) => {
            orthographic::find_span(probe, boom)
        }
        Method::Auto | Method::Sweep if boom.shoulder == DVec3::ZERO => sweep(probe, boom, aim),
        Method::Auto | Method::Sweep => path::in_the_open(probe, boom).map_or_else(|| in_sight(probe, boom, aim), Ok),
    }
}

fn sweep(probe: &mut Probe, boom: &Boom, aim: Aim) -> Result<Span, Stuck> {
    let mut found = path::from_target(probe, boom, aim);
    if let Err(stuck @ Stuck::Touching(_)) = found {
        probe.notes |= Notes::TIGHT_START;
        // A shoulder may take all the queries here. A few are kept back, to prove the middle at least.
        let kept_back = if boom.shoulder == DVec3::ZERO { 0 } else { (probe.left() / 2).min(LEAST_FOR_A_SWEEP) };
        probe.cap -= kept_back;
        found = recovery::recover(probe, boom, aim, true, stuck);
        probe.cap += kept_back;
        if kept_back > 0 && found.is_err() {
            found = path::from_target(probe, &boom.with_share(0.0).with_near(boom.smallest_near(probe.settings)), aim)
                .or(found);
        }
    }
    found
}

/// A shoulder may look past the character. It is given up until the head is seen, as it always is from the middle.
fn in_sight(probe: &mut Probe, boom: &Boom, aim: Aim) -> Result<Span, Stuck> {
    let mut span = sweep(probe, boom, aim)?;
    let shoulder = span.boom.shoulder;
    for share in LESSER_SHARES {
        let place = span.boom.viewpoint(span.farthest);
        let hider = probe.optionally(probe.left(), |probe| {
            let hider = (span.boom.shoulder != DVec3::ZERO).then(|| probe.view_of(&span.boom, place).ok())??;
            hider.or_else(|| (aim.checks_width && !probe.sees_width(&span.boom, place)).then_some(0))
        });
        let nearer = hider.and_then(|_| sweep(probe, &Boom { shoulder: shoulder * share, ..*boom }, aim).ok());
        let Some(nearer) = nearer else { break };
        span = Span { shoulder_blocker: hider, ..nearer };
    }
    Ok(span)
}
