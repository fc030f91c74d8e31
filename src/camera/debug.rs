//! What the last update did, as lines that any renderer can draw.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::{BoxCast, OrientedBox, Ray, SphereCast};
use crate::physics::{Abilities, Answer, ColliderId, Hit, Physics, QueryFailed};
use crate::solve::span::Span;

/// What a debug line shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// From the target to the shoulder, and on to the wanted eye.
    #[default]
    Boom = 0,
    /// The near face where the camera was put.
    Face = 1,
    /// The near face at the farthest place known to be clear.
    Limit = 2,
    /// A query that hit nothing.
    QueryMiss = 3,
    /// A query that hit. A cast is drawn up to its hit.
    QueryHit = 4,
    /// A query that failed.
    QueryFailed = 5,
    /// Where the camera is heading.
    Choice = 6,
}

/// A line in world space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DebugLine {
    /// One end.
    pub from: DVec3,
    /// The other end.
    pub to: DVec3,
    /// What it shows.
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug)]
struct Query {
    /// The path of a ray or cast.
    path: Option<[DVec3; 2]>,
    /// An overlap's box, or a cast's where it stopped.
    shape: Option<OrientedBox>,
    kind: LineKind,
}

/// Where an update left the camera.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub span: Span,
    pub distance: f64,
    pub shake: DVec3,
    /// The wanted eye after the slide, rise or swap that the camera has chosen, if it has.
    pub choice: Option<DVec3>,
}

#[derive(Debug)]
pub(super) struct Trace {
    queries: Vec<Query>,
    outcome: Option<Outcome>,
    /// How far the origin has shifted since all this was recorded.
    pub shift: DVec3,
}

impl Trace {
    pub fn with_room_for(queries: usize) -> Self {
        Self { queries: Vec::with_capacity(queries), outcome: None, shift: DVec3::ZERO }
    }

    pub fn clear(&mut self) {
        self.queries.clear();
        (self.outcome, self.shift) = (None, DVec3::ZERO);
    }

    pub fn finish(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub fn lines(&self) -> impl Iterator<Item = DebugLine> {
        let outcome = self.outcome.iter().flat_map(|Outcome { span, distance, shake, choice }| {
            let boom = &span.boom;
            let arm = [[boom.target, boom.pivot()], [boom.pivot(), boom.eye(boom.wanted)]];
            let arm = arm.map(|ends| (ends, LineKind::Boom));
            let face = outline(boom, *distance).map(|ends| (ends.map(|end| end + *shake), LineKind::Face));
            let limit = outline(boom, span.farthest).map(|ends| (ends, LineKind::Limit));
            arm.into_iter().chain(face).chain(limit).chain(choice.map(|eye| ([boom.target, eye], LineKind::Choice)))
        });
        let queries = self.queries.iter().flat_map(|query| {
            query.path.into_iter().chain(query.shape.iter().flat_map(edges)).map(|ends| (ends, query.kind))
        });
        outcome.chain(queries).map(|([from, to], kind)| DebugLine {
            from: from + self.shift,
            to: to + self.shift,
            kind,
        })
    }
}

fn outline(boom: &Boom, distance: f64) -> [[DVec3; 2]; 4] {
    let corners = OrientedBox { half_extents: boom.half_size(), ..boom.face(distance) }.corners();
    [[0, 1], [1, 3], [3, 2], [2, 0]].map(|ends| ends.map(|end| corners[end]))
}

fn edges(shape: &OrientedBox) -> impl Iterator<Item = [DVec3; 2]> + use<> {
    let corners = shape.corners();
    (0..8).flat_map(move |from| {
        [1, 2, 4].into_iter().filter(move |bit| from & bit == 0).map(move |bit| [corners[from], corners[from | bit]])
    })
}

/// Passes queries on to the host, and notes them down.
pub(super) struct Recorder<'a, P: ?Sized> {
    pub physics: &'a mut P,
    pub trace: &'a mut Trace,
}

impl<P: ?Sized> Recorder<'_, P> {
    fn note<T>(&mut self, answer: Answer<T>, path: Option<[DVec3; 2]>, shape: Option<OrientedBox>) -> Answer<T> {
        let kind = match answer {
            Ok(Some(_)) => LineKind::QueryHit,
            Ok(None) => LineKind::QueryMiss,
            Err(_) => LineKind::QueryFailed,
        };
        self.trace.queries.push(Query { path, shape, kind });
        answer
    }
}

fn travelled(answer: Answer<Hit>, length: f64) -> f64 {
    answer.ok().flatten().map_or(length, |hit| hit.distance.min(length).max(0.0))
}

impl<P: Physics + ?Sized> Physics for Recorder<'_, P> {
    fn abilities(&self) -> Abilities {
        self.physics.abilities()
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        let answer = self.physics.cast_ray(ray);
        self.note(answer, Some([ray.origin, ray.at(travelled(answer, ray.length))]), None)
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        let answer = self.physics.cast_box(cast);
        let end = cast.at(travelled(answer, cast.length));
        self.note(answer, Some([cast.shape.center, end.center]), Some(end))
    }

    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        let (answer, path) = (self.physics.cast_sphere(cast), &cast.path);
        self.note(answer, Some([path.origin, path.at(travelled(answer, path.length))]), None)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        let answer = self.physics.overlap_box(shape);
        self.note(answer, None, Some(*shape))
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        let answer = self.physics.overlap_see_through(shape, found);
        _ = self.note(answer.map(|count| (count > 0).then_some(())), None, Some(*shape));
        answer
    }
}
