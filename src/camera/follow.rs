//! One frame of a camera: the order in which easing, look-ahead and safety have their say.

use glam::DVec3;

use super::easing::{Reel, Shoulder};
use super::foresight::Foresight;
use super::motion::Motion;
use super::occlusion::{self, Grace};
use crate::boom::Boom;
use crate::physics::Abilities;
use crate::placement::{Notes, Placement, Verdict};
use crate::probe::Probe;
use crate::settings::Method;
use crate::solve::span::Span;
use crate::solve::{Aim, find_span};
use crate::sweep::Stuck;

/// How long the full lens must have fitted before it comes back.
const LENS_CALM_SECONDS: f64 = 0.4;

/// All that a camera carries from one frame to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    reel: Reel,
    shoulder: Shoulder,
    motion: Motion,
    foresight: Foresight,
    /// Whether any frame has been answered since the start.
    placed: bool,
    /// Where an obstacle stopped the last sweep.
    limit: Option<f64>,
    /// The middle of the face, if the last answered frame was clear.
    clear_face: Option<DVec3>,
    hidden_seconds: f64,
    /// The near distance in use, over the one asked for.
    near_share: f64,
    /// How long the full lens would have fitted while a smaller one was in use.
    roomy_seconds: f64,
}

impl Memory {
    pub fn at_rest(asked: &Boom) -> Self {
        Self {
            reel: Reel::at_rest(asked.wanted, asked.wanted),
            shoulder: Shoulder::at_rest(asked),
            motion: Motion::at_rest(asked),
            foresight: Foresight::default(),
            placed: false,
            limit: None,
            clear_face: None,
            hidden_seconds: 0.0,
            near_share: 1.0,
            roomy_seconds: 0.0,
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.motion.target += offset;
        self.clear_face = self.clear_face.map(|face| face + offset);
    }

    pub fn follow(&mut self, probe: &mut Probe, method: Method, asked: &Boom, dt: f64) -> (Span, Placement) {
        let settings = probe.settings;
        if !self.placed {
            *self = Self::at_rest(asked);
        }
        self.motion.observe(asked, dt);
        // Worked on as copies, so that a frame without answers leaves no mark.
        let (mut reel, mut shoulder) = (self.reel, self.shoulder);
        reel.zoom(asked.wanted);
        let eased = shoulder.ease(asked, settings, dt);
        let boom = self.choose_lens(probe, &eased, reel.distance, dt);

        // Look-ahead can spend only its own share, so safety always has a whole solve's queries.
        let outlook = self.foresight.look_ahead(probe, &self.motion, &boom, reel.distance, self.limit, dt);
        (probe.cap, probe.notes, probe.expects_contact) = (2 * settings.max_queries, Notes::NONE, self.limit.is_some());

        let unused_glide = settings.glide_speed * dt - (reel.distance - outlook.distance);
        let spare = if self.placed { unused_glide.max(2.0 * settings.precision) } else { asked.wanted };
        let aim = Aim { distance: outlook.distance, spare };
        let mut span = match find_span(probe, method, &boom, aim) {
            Ok(span) => span,
            Err(Stuck::Unanswered) => return self.hold_still(probe, asked, dt),
            Err(stuck) => Span::stuck(&boom, stuck),
        };
        let was_on_limit = self.limit.is_some_and(|limit| (limit - reel.distance).abs() < 2.0 * settings.precision);
        self.limit = span.blocker.map(|_| span.farthest);

        let mut occluder = None;
        let would_jump = span.verdict == Verdict::Clear && span.farthest < aim.distance - aim.spare;
        if let Some(last_face) = self.clear_face.filter(|_| would_jump && settings.occlusion_grace_seconds > 0.0) {
            let grace = Grace { last_face, seconds_left: settings.occlusion_grace_seconds - self.hidden_seconds - dt };
            (span, occluder) = occlusion::stay(probe, &span, aim, grace).unwrap_or((span, None));
        }

        let allowed = span.farthest.min(aim.distance);
        let goal = span.farthest.min(outlook.ceiling).max(reel.distance);
        if allowed < reel.distance {
            reel.pin(allowed);
        } else if was_on_limit && span.blocker.is_some() {
            reel.keep_up(goal, settings, dt);
        } else {
            reel.release(goal, settings, dt);
        }
        reel.distance = reel.distance.max(span.nearest);
        if span.shoulder_blocker.is_some() || span.verdict == Verdict::NoClearPlace {
            shoulder.pin(&span.boom);
        }

        let mut placement = span.place(reel.distance, asked, probe);
        placement.occluder = occluder.unwrap_or(0);
        placement.notes |= Notes::OCCLUDED.when(occluder.is_some());
        (self.reel, self.shoulder, self.placed) = (reel, shoulder, true);
        self.near_share = if asked.lens.orthographic { 1.0 } else { placement.near / asked.lens.near };
        self.clear_face = (placement.verdict == Verdict::Clear).then(|| span.boom.face(placement.distance).center);
        self.hidden_seconds = if occluder.is_some() { self.hidden_seconds + dt } else { 0.0 };
        (span, placement)
    }

    fn with_last_lens(&self, probe: &Probe, boom: &Boom) -> Boom {
        boom.with_near((boom.lens.near * self.near_share).max(boom.smallest_near(probe.settings)))
    }

    /// A smaller near distance is kept until the full one has fitted for a while, so it cannot flicker.
    fn choose_lens(&mut self, probe: &mut Probe, full: &Boom, distance: f64, dt: f64) -> Boom {
        let last = self.with_last_lens(probe, full);
        let roomy = last.lens.near < full.lens.near
            && (!probe.has(Abilities::BOX_OVERLAP)
                || probe.overlap_box(&full.face(distance.max(full.start().0))) == Ok(None));
        self.roomy_seconds = if roomy { self.roomy_seconds + dt } else { 0.0 };
        if self.roomy_seconds < LENS_CALM_SECONDS {
            return last;
        }
        self.roomy_seconds = 0.0;
        *full
    }

    /// With no answers, the camera follows the target and comes no farther out than it was.
    fn hold_still(&mut self, probe: &Probe, asked: &Boom, dt: f64) -> (Span, Placement) {
        let mut span = Span::stuck(asked, Stuck::Unanswered);
        if self.placed {
            let eased = { self.shoulder }.ease(asked, probe.settings, 0.0);
            let distance = self.reel.distance.min(asked.wanted);
            span = Span { boom: self.with_last_lens(probe, &eased), farthest: distance, ..span };
        }
        if self.hidden_seconds > 0.0 {
            self.hidden_seconds += dt;
        }
        (span, span.place(span.farthest, asked, probe))
    }
}
