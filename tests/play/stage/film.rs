//! What the player saw, measured from the drawn pose alone.

use std::fmt;

use nearface::{Camera, DVec3, Placement, Request, Settings, solve};

use super::engine::{Engine, Setup, Space};
use super::play::{Cue, Play};
use super::referee::{drawn_face, is_blocked};
use crate::support::allocator::allocations_in;

#[derive(Clone, Copy)]
pub struct Frame {
    pub time: f64,
    pub dt: f64,
    pub request: Request,
    pub placement: Placement,
    /// How far the eye is behind the target, as the camera looks.
    pub distance: f64,
    /// How far the eye is to the target's right, as the camera looks.
    pub offset: f64,
    /// Degrees that the drawn view is turned from the wanted one, with the signs of yaw and pitch.
    pub slide: f64,
    pub rise: f64,
    /// Whether a solid stands between the target and the middle of the face.
    pub is_hidden: bool,
}

impl Frame {
    fn new(cue: &Cue, placement: Placement) -> Self {
        let (request, from_target) = (cue.request, placement.eye - cue.request.target);
        let (vertical, wanted, drawn) = (request.up.normalize(), request.forward.normalize(), placement.forward);
        let [from, to] = [wanted, drawn].map(|forward| forward.reject_from(vertical));
        Self {
            time: cue.time,
            dt: cue.dt,
            request,
            placement,
            distance: -from_target.dot(drawn),
            offset: from_target.dot(drawn.cross(placement.up)),
            slide: from.cross(to).dot(vertical).atan2(from.dot(to)).to_degrees(),
            rise: (wanted.dot(vertical).asin() - drawn.dot(vertical).asin()).to_degrees(),
            is_hidden: is_blocked(request.target, drawn_face(&request, &placement).middle, &cue.solids),
        }
    }

    /// From where the game wants the eye, shake included, to where it is drawn.
    pub fn correction(&self) -> DVec3 {
        self.placement.eye - self.request.eye - self.request.shake
    }

    pub fn degrees_turned(&self) -> f64 {
        self.slide.hypot(self.rise)
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, distance, offset, slide, rise, placement, .. } = self;
        let Placement { near, fade, queries, verdict, notes, .. } = placement;
        write!(out, "t {time:6.3}  d {distance:6.3}  offset {offset:6.3}  near {near:5.3}  slide {slide:6.2}  ")?;
        write!(out, "rise {rise:5.2}  fade {fade:4.2}  queries {queries:2}  target {:.2}  ", self.request.target)?;
        write!(out, "{verdict:?} {notes:?}")?;
        for (is_so, word) in [(self.is_hidden, " hidden"), (placement.swapped, " swapped")] {
            out.write_str(if is_so { word } else { "" })?;
        }
        placement.occluders.iter().try_for_each(|occluder| write!(out, " {}:{:.2}", occluder.collider, occluder.fade))
    }
}

pub struct Film<'a> {
    pub play: &'a Play,
    pub setup: Setup,
    /// In metres, whatever the camera was given.
    pub settings: Settings,
    pub frames: Vec<Frame>,
}

impl<'a> Film<'a> {
    pub fn shoot(play: &'a Play, setup: Setup) -> Self {
        let [mut given, settings] = [setup, Setup { space: Space::AsWritten, ..setup }].map(|setup| {
            let mut settings = setup.settings();
            (play.tune)(&mut settings, setup.space.metre());
            settings
        });
        let (mut camera, mut retune) = (Camera::new(), play.retune.as_ref());
        let frame = |cue: &Cue| {
            if let Some((_, change)) = retune.take_if(|(time, _)| cue.time >= *time) {
                change(&mut given);
            }
            let request = setup.space.request_to_camera(cue.request);
            let (mut engine, mut result) = (Engine::new(setup, &cue.solids, &cue.see_through), None);
            let allocations = allocations_in(|| result = Some(camera.update(&given, &request, &mut engine, cue.dt)));
            let placement = result.unwrap().unwrap();
            assert_eq!((allocations, placement.queries), (0, engine.solids.queries), "{} on {setup}", play.name);
            Frame::new(cue, setup.space.placement_to_scene(placement))
        };
        Self { play, setup, settings, frames: play.cues.iter().map(frame).collect() }
    }

    fn solve(&self, cue: &Cue) -> Frame {
        Frame::new(cue, solve(&self.settings, &cue.request, &mut cue.solids.host(self.setup.habit)).unwrap())
    }

    /// The same play through a bare solve.
    pub fn solved(&self) -> Self {
        Self { frames: self.play.cues.iter().map(|cue| self.solve(cue)).collect(), ..*self }
    }

    pub fn last_solved(&self) -> Frame {
        self.solve(self.play.cues.last().unwrap())
    }

    pub fn last(&self) -> &Frame {
        self.frames.last().unwrap()
    }

    /// The first frame at or after `time`.
    pub fn at(&self, time: f64) -> &Frame {
        self.frames.iter().find(|frame| frame.time > time - 1e-9).unwrap()
    }

    /// When something is first true, or infinity.
    pub fn first_time(&self, is_so: impl Fn(&Frame) -> bool) -> f64 {
        self.frames.iter().find(|frame| is_so(frame)).map_or(f64::INFINITY, |frame| frame.time)
    }

    pub fn count(&self, is_so: impl Fn(&Frame) -> bool) -> f64 {
        self.frames.iter().filter(|frame| is_so(frame)).count() as f64
    }

    pub fn series(&self, measure: impl Fn(&Frame) -> f64) -> Series {
        Series(self.frames.iter().map(|frame| (frame.time, measure(frame))).collect())
    }

    /// A measure of each frame against the one before it.
    pub fn changes(&self, measure: impl Fn(&Frame, &Frame) -> f64) -> Series {
        Series(self.frames.windows(2).map(|pair| (pair[1].time, measure(&pair[0], &pair[1]))).collect())
    }

    pub fn distance(&self) -> Series {
        self.series(|frame| frame.distance)
    }

    pub fn offset(&self) -> Series {
        self.series(|frame| frame.offset)
    }

    /// The eye's move against the target on each frame, over its distance. A long frame counts as several at 60 Hz.
    pub fn steps(&self) -> Series {
        self.changes(|before, after| {
            let [from, to] = [before, after].map(|frame| frame.placement.eye - frame.request.target);
            from.distance(to) / (from.length() * to.length()).sqrt().max(1.0) / (60.0 * after.dt).max(1.0)
        })
    }

    /// Degrees a second by which the view turns faster than the hand.
    pub fn whip(&self) -> Series {
        self.changes(|before, after| {
            let drawn = before.placement.forward.distance(after.placement.forward);
            (drawn - before.request.forward.distance(after.request.forward)).to_degrees() / after.dt
        })
    }

    /// The longest spell, in seconds, for which something is so.
    pub fn longest(&self, is_so: impl Fn(&Frame) -> bool) -> f64 {
        let spells = self.frames.split(|frame| !is_so(frame));
        spells.map(|spell| spell.iter().map(|frame| frame.dt).sum()).fold(0.0, f64::max)
    }

    /// How far the eye moves on each frame, leaving out what the game asked for.
    pub fn own_moves(&self) -> Series {
        self.changes(|before, after| before.correction().distance(after.correction()))
    }
}

/// Times and values. It is never empty, so a figure always stands for some frames.
pub struct Series(pub Vec<(f64, f64)>);

impl Series {
    pub fn since(mut self, start: f64) -> Self {
        self.0.retain(|(time, _)| *time > start - 1e-9);
        self
    }

    pub fn until(mut self, end: f64) -> Self {
        self.0.retain(|(time, _)| *time < end + 1e-9);
        self
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        assert!(!self.0.is_empty() && self.0.iter().all(|(_, value)| !value.is_nan()));
        self.0.iter().map(|(_, value)| *value)
    }

    pub fn least(&self) -> f64 {
        self.values().fold(f64::INFINITY, f64::min)
    }

    pub fn most(&self) -> f64 {
        self.values().fold(f64::NEG_INFINITY, f64::max)
    }

    pub fn range(&self) -> f64 {
        self.most() - self.least()
    }

    pub fn sum(&self) -> f64 {
        self.values().sum()
    }

    /// The size of each change.
    pub fn steps(&self) -> Self {
        Self(self.0.windows(2).map(|pair| (pair[1].0, (pair[1].1 - pair[0].1).abs())).collect())
    }

    /// The value at any time, on a straight line between frames.
    pub fn at(&self, time: f64) -> f64 {
        let next = self.0.partition_point(|(at, _)| *at < time).clamp(1, self.0.len() - 1);
        let ((start, from), (end, to)) = (self.0[next - 1], self.0[next]);
        from + (to - from) * super::ramp(time, start, end - start)
    }
}
