//! Giving up the shoulder offset before the distance.

use glam::DVec3;

use super::span::Span;
use super::{Aim, face};
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::probe::Probe;
use crate::sweep::cover;

/// The boom that a length of offset must buy: none is given for the first figure, and all for the second.
/// A wall that is nearly square to the boom would otherwise take the whole offset for a few centimetres.
const EXCHANGE: [f64; 2] = [1.0, 2.0];
/// Offsets and distances are estimated to this share of their length.
const ROUGHNESS: f64 = 1.0 / 32.0;

/// How much of `offset` to give up, from 0 to 1, if all of it gains this much boom.
pub(crate) fn share_worth_giving(gain: f64, offset: f64) -> f64 {
    if gain <= 0.0 { 0.0 } else { ((gain / offset - EXCHANGE[0]) / (EXCHANGE[1] - EXCHANGE[0])).clamp(0.0, 1.0) }
}

/// A span that is nearer the middle and longer than `span`, if that is a good exchange.
pub(super) fn trade_for_distance(probe: &mut Probe, span: &Span, aim: Aim) -> Option<Span> {
    if span.farthest >= aim.distance {
        return None;
    }
    let settings = probe.settings;
    let offset = Ray::between(DVec3::ZERO, span.boom.shoulder, settings.noise())?;
    let (centred, start) = (Boom { shoulder: DVec3::ZERO, ..span.boom }, span.boom.start().0);
    probe.optionally(probe.left(), |probe| {
        let path = centred.travel(start, aim.distance);
        let rough = path.length * ROUGHNESS;
        let free = probe.estimate(&path, rough).ok()?.map_or(path.length, |free| free - rough);
        let gain = start + free - span.farthest;
        if gain <= rough {
            return None;
        }
        // The face's whole path, moved sideways, shows how much of the offset it has room for.
        let sideways = BoxCast::along(cover::bound(&path.part(0.0, free)), &offset);
        let rough = offset.length * ROUGHNESS;
        let room = (probe.estimate(&sideways, rough).ok()?? - rough).max(0.0);
        let given = (offset.length - room) * share_worth_giving(gain, offset.length - room);
        if given <= 0.0 {
            return None;
        }
        let nearer = Boom { shoulder: offset.at(offset.length - given), ..span.boom };
        let traded = face::outward(probe, &nearer, start, aim.detail).ok()?;
        (traded.farthest > span.farthest + given / 2.0).then_some(Span { shoulder_blocker: span.blocker, ..traded })
    })
}
