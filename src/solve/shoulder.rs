//! The boom from a shoulder, where the offset is given up before the distance.

use glam::DVec3;

use super::aim::Aim;
use super::face;
use super::span::Span;
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::physics::Abilities;
use crate::probe::Probe;
use crate::sweep::{Stuck, cover};

/// The boom that a length of offset must buy: none is given for the first figure, and all for the second.
/// A wall that is nearly square to the boom would otherwise take the whole offset for a few centimetres.
pub(crate) const EXCHANGE: [f64; 2] = [1.0, 2.0];
/// Offsets and distances are estimated to this share of their length.
const ROUGHNESS: f64 = 1.0 / 16.0;

/// The queries in which a sweep proves at least its start.
pub(super) const LEAST_FOR_A_SWEEP: u32 = 6;

/// How much of `offset` to give up, from 0 to 1, if all of it gains this much boom.
pub(crate) fn share_worth_giving(gain: f64, offset: f64) -> f64 {
    if gain <= 0.0 { 0.0 } else { ((gain / offset - EXCHANGE[0]) / (EXCHANGE[1] - EXCHANGE[0])).clamp(0.0, 1.0) }
}

/// Sweeps outward from the shoulder of `boom`, or from nearer the middle if that is a good exchange.
pub(super) fn outward(probe: &mut Probe, boom: &Boom, aim: Aim) -> Result<Span, Stuck> {
    let start = boom.start().0;
    // Without casts, locating a contact takes too many queries to do twice.
    let swept = probe.has(Abilities::BOX_CAST).then(|| face::outward(probe, boom, start, aim.detail)).transpose()?;
    let spare = |probe: &Probe| probe.left().saturating_sub(if swept.is_some() { 0 } else { LEAST_FOR_A_SWEEP });
    let farthest = match &swept {
        Some(span) => span.farthest,
        None => {
            // A face that does not fit at the start is for recovery to deal with, which needs the queries.
            probe.require_passage(&boom.travel(start, start))?;
            let path = boom.travel(start, aim.distance);
            let free = probe.optionally(spare(probe), |probe| probe.estimate(&path, path.length * ROUGHNESS));
            free.ok().flatten().map_or(aim.distance, |free| start + free)
        }
    };
    if farthest < aim.distance
        && let (Some(traded), notes) =
            probe.optionally(spare(probe), |probe| (trade(probe, boom, farthest, aim), probe.notes))
    {
        probe.notes = notes;
        return Ok(Span { shoulder_blocker: Some(swept.and_then(|span| span.blocker).unwrap_or(0)), ..traded });
    }
    if let Some(span) = swept {
        return Ok(span);
    }
    // Nor are there queries to sweep again, if this shoulder proves to hide the head.
    let hider = probe
        .optionally(spare(probe), |probe| {
            probe.view_of(boom, boom.viewpoint(farthest - probe.error_of_estimate(aim.distance * ROUGHNESS)))
        })
        .unwrap_or(None);
    let span = face::outward(probe, &boom.with_share(if hider.is_some() { 0.0 } else { 1.0 }), start, aim.detail)?;
    Ok(Span { shoulder_blocker: hider, ..span })
}

/// A span that is nearer the middle, and reaches past `farthest`.
fn trade(probe: &mut Probe, boom: &Boom, farthest: f64, aim: Aim) -> Option<Span> {
    let offset = Ray::between(DVec3::ZERO, boom.shoulder, probe.settings.noise())?;
    let start = boom.start().0;
    // It looks past the end of the boom, to tell a door frame there from a wall that goes on.
    let path = boom.with_share(0.0).travel(start, aim.distance + offset.length * EXCHANGE[1]);
    let rough = path.length * ROUGHNESS;
    let free = probe.estimate(&path, rough).ok()?.map_or(path.length, |free| free - probe.error_of_estimate(rough));
    let gain = start + free - farthest;
    if gain <= rough / 2.0 {
        return None;
    }
    // The face's whole path, moved sideways, shows how much of the offset it has room for.
    let sideways = BoxCast::along(cover::bound(&path.part(0.0, free.min(aim.distance - start))), &offset);
    let rough = offset.length * ROUGHNESS;
    let lacking =
        (offset.length - probe.estimate(&sideways, rough).ok()?? + probe.error_of_estimate(rough)).min(offset.length);
    let given = Some(lacking * share_worth_giving(gain, lacking)).filter(|given| *given > 0.0)?;
    let nearer = Boom { shoulder: offset.at(offset.length - given), ..*boom };
    face::outward(probe, &nearer, start, aim.detail).ok().filter(|traded| traded.farthest > farthest)
}
