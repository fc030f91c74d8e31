//! Measures of how a film looks to the player. They count only what the camera adds to the player's own moves.

use glam::{DMat3, DVec3};
use nearface::Request;

use crate::judge::stands_between;
use crate::play::DT;
use crate::{Shot, Stage};

/// A jolt is measured against the picture this many frames before and after: 67 ms.
const JOLT_FRAMES: usize = 4;
/// A larger change of the picture in one frame is a snap.
const SNAP: f64 = 0.25;
/// The zoom must go back by this much, about 5%, to count as a reversal.
const REVERSAL: f64 = 0.05;
/// Nearer to the head than this, in metres, the character fills the picture.
const CROWDED: f64 = 1.0;
/// Nearer than this the character has faded, so that coming closer changes little.
const FADED: f64 = 0.5;
/// Something may pass in front of the character for this many seconds.
const GRACE: f64 = 0.4;

/// Sums over any number of films.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feel {
    pub frames: usize,
    /// Frames on which geometry cuts the near face, the face has gone through something, or the character has been
    /// out of its sight for too long.
    pub leaks: usize,
    pub most_queries: u32,
    /// The most by which the view has turned faster than the hand, in degrees a second.
    pub whip: f64,
    snaps: usize,
    queries: f64,
    jolt_squared: f64,
    travel: f64,
    reversals: usize,
    distance: f64,
    crowded: usize,
}

/// What the camera has done to the wanted picture. Every part is 0 if it has done nothing.
#[derive(Clone, Copy)]
struct Picture {
    /// The logarithm of the distance over the wanted one, since players see zoom as a ratio.
    zoom: f64,
    /// How far the character has moved across the screen, in radians.
    shift: DVec3,
    /// How far the scenery has.
    turn: DVec3,
}

impl Feel {
    /// Adds one film, and returns which of its frames leak.
    pub fn add(&mut self, play: &[Request], film: &[Shot], stage: &Stage) -> Vec<bool> {
        let pictures = Vec::from_iter(play.iter().zip(film).map(|(request, shot)| Picture::new(request, shot)));
        for (now, picture) in pictures.iter().enumerate() {
            let [before, after] = [now.saturating_sub(JOLT_FRAMES), (now + JOLT_FRAMES).min(pictures.len() - 1)];
            self.jolt_squared += picture.apart(&pictures[before].midway(&pictures[after])).powi(2);
            let before = now.saturating_sub(1);
            let step = picture.apart(&pictures[before]);
            (self.travel, self.snaps) = (self.travel + step, self.snaps + usize::from(step > SNAP));
            let turned =
                film[now].forward.distance(film[before].forward) - play[now].forward.distance(play[before].forward);
            self.whip = self.whip.max(turned.to_degrees() / DT);
            self.distance += picture.zoom.exp().min(1.0);
        }
        for (request, shot) in play.iter().zip(film) {
            self.crowded += usize::from(shot.eye.distance(request.target) < CROWDED);
            self.queries += f64::from(shot.queries);
            self.most_queries = self.most_queries.max(shot.queries);
        }
        self.reversals += reversals(&pictures);
        self.frames += pictures.len();
        let leaks = leaks(play, film, stage);
        self.leaks += leaks.iter().filter(|&&leak| leak).count();
        leaks
    }

    /// How far the picture strays from a steady move, as a root mean square, in percent.
    pub fn jolt(&self) -> f64 {
        100.0 * self.mean(self.jolt_squared).sqrt()
    }

    /// All of the picture's moves, a minute. Halving the distance counts 0.69.
    pub fn travel(&self) -> f64 {
        self.mean(self.travel) * 60.0 / DT
    }

    /// Frames a minute on which the picture changes by over a quarter.
    pub fn snaps(&self) -> f64 {
        self.mean(self.snaps as f64) * 60.0 / DT
    }

    /// Changes between zooming in and zooming out, a minute.
    pub fn reversals(&self) -> f64 {
        self.mean(self.reversals as f64) * 60.0 / DT
    }

    /// The mean distance over the wanted one.
    pub fn distance(&self) -> f64 {
        self.mean(self.distance)
    }

    /// The share of frames within a metre of the head.
    pub fn crowded(&self) -> f64 {
        self.mean(self.crowded as f64)
    }

    pub fn mean_queries(&self) -> f64 {
        self.mean(self.queries)
    }

    fn mean(&self, sum: f64) -> f64 {
        sum / self.frames as f64
    }
}

impl Picture {
    fn new(request: &Request, shot: &Shot) -> Self {
        let (wanted_view, view) = (view_along(request.forward, request.up), view_along(shot.forward, request.up));
        let (wanted, drawn) = (wanted_view * (request.eye - request.target), view * (shot.eye - request.target));
        let aside = (drawn - wanted).with_z(0.0);
        let distance = aside.with_z(drawn.z).length();
        let turn = (wanted_view * shot.forward).with_z(0.0);
        Self { zoom: (distance.max(FADED) / wanted.z).ln(), shift: aside / distance.max(CROWDED), turn }
    }

    fn midway(&self, other: &Self) -> Self {
        let (shift, turn) = (self.shift.midpoint(other.shift), self.turn.midpoint(other.turn));
        Self { zoom: self.zoom.midpoint(other.zoom), shift, turn }
    }

    fn apart(&self, other: &Self) -> f64 {
        DVec3::new(self.zoom - other.zoom, self.shift.distance(other.shift), self.turn.distance(other.turn)).length()
    }
}

/// From the world to right, up and back.
fn view_along(forward: DVec3, up: DVec3) -> DMat3 {
    let (right, back) = (forward.cross(up).normalize(), -forward.normalize());
    DMat3::from_cols(right, back.cross(right), back).transpose()
}

fn reversals(pictures: &[Picture]) -> usize {
    // The anchor trails the zoom with some slack, so that only a real change of direction moves it back.
    let (mut anchor, mut direction, mut count) = (pictures[0].zoom, 0.0, 0);
    for picture in pictures {
        let dragged = anchor.clamp(picture.zoom - REVERSAL / 2.0, picture.zoom + REVERSAL / 2.0);
        if dragged != anchor {
            count += usize::from(direction * (dragged - anchor) < 0.0);
            (direction, anchor) = (dragged - anchor, dragged);
        }
    }
    count
}

fn leaks(play: &[Request], film: &[Shot], stage: &Stage) -> Vec<bool> {
    let blocked = |from: DVec3, to: DVec3| stands_between(from, to, &stage.around(from, to, 0.01));
    let (mut unseen_for, mut last_middle) = (0.0, None);
    let leaks = play.iter().zip(film).map(|(request, shot)| {
        let face = shot.face(request);
        // A shoulder camera may look round a corner that the head cannot, from either side.
        let mut hinges = (-20..=20).map(|share| request.target + request.shoulder * f64::from(share) / 20.0);
        let is_seen = !blocked(request.target, face.middle)
            || request.shoulder != DVec3::ZERO
                && hinges.any(|hinge| !blocked(request.target, hinge) && !blocked(hinge, face.middle));
        unseen_for = if is_seen { 0.0 } else { unseen_for + DT };
        let came_through = last_middle.replace(face.middle).is_none_or(|last| blocked(last, face.middle));
        let nearby = stage.around(face.middle, face.middle, (face.right + face.up).length());
        face.is_cut_by(&nearby) || (!is_seen && came_through) || unseen_for > GRACE + DT / 2.0
    });
    leaks.collect()
}
