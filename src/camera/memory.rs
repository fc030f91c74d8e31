//! All that a camera carries from one frame to the next.

use glam::DVec3;

use super::drive::turn::Turn;
use super::drive::{Share, Zoom};
use super::fades::Fades;
use super::plan::choice::Choice;
use super::plan::side::Side;
use super::prove::Prover;
use super::sense::{Limit, Sense};
use super::track::Track;
use super::track::inside::Inside;
use crate::boom::Boom;
use crate::request::Request;
use crate::settings::Settings;
use crate::solve::span::Span;

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    pub track: Track,
    pub anchor: Inside,
    pub sense: Sense,
    pub choice: Choice,
    pub side: Side,
    pub turn: Turn,
    pub zoom: Zoom,
    pub share: Share,
    pub prover: Prover,
    pub fades: Fades,
    /// How far out the last frame's proof reached, if the camera was staying off the solve's span.
    pub own_room: Option<f64>,
    /// The limit that the last frame swerved. The camera comes in for as long as it has to swerve.
    pub swerved: Option<Limit>,
    pub was_blocked: bool,
    /// Whether the last frame's choice left look-ahead short of queries.
    pub was_starved: bool,
}

impl Memory {
    /// A camera at rest at the end of `span`, which is the solve of `boom`.
    pub fn at(span: &Span, boom: &Boom, request: &Request, asked: &Boom, settings: &Settings) -> Self {
        Self {
            track: Track::at_rest(asked, request.carrier_velocity),
            anchor: Inside::UNKNOWN,
            sense: Sense::default(),
            choice: Choice::default(),
            side: Side::at_rest(asked, request.side_lock),
            turn: Turn::default(),
            zoom: Zoom::at(span.farthest, span.boom.wanted, settings),
            share: Share::at(boom.share_in(&span.boom)),
            prover: Prover::default(),
            fades: Fades::default(),
            own_room: None,
            swerved: None,
            was_blocked: span.blocker.is_some(),
            was_starved: false,
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.track.shift(offset);
        self.anchor.shift(offset);
        self.sense.shift(offset);
        self.prover.clear_face.iter_mut().for_each(|face| *face += offset);
    }
}
