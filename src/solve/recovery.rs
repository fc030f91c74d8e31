//! Ways out of a tight start, where the face is wider than the gap around the target.

use glam::DVec3;

use super::aim::Aim;
use super::span::Span;
use super::{face, path, start};
use crate::boom::Boom;
use crate::probe::Probe;
use crate::sweep::Stuck;

/// Finds a span that begins no farther out than `aim`, if it can.
pub(crate) fn recover(probe: &mut Probe, boom: &Boom, aim: Aim, may_lift: bool, stuck: Stuck) -> Result<Span, Stuck> {
    let settings = probe.settings;
    let smallest = boom.with_near(boom.smallest_near(settings));
    // A thick skin is a wish for room, and gives way before the camera does.
    let thinnest = Boom { skin: boom.skin.min(settings.thin_skin()), ..smallest };
    let shrinks = [(smallest, smallest.lens.near < boom.lens.near), (thinnest, thinnest.skin < boom.skin)];
    for (shrunk, _) in shrinks.iter().filter(|(_, differs)| *differs) {
        match path::from_target(probe, shrunk, aim) {
            Ok(narrow) => return Ok(largest_lens(probe, boom, &narrow, aim).unwrap_or(narrow)),
            Err(Stuck::Touching(_)) => {}
            Err(Stuck::Unanswered) => return Err(Stuck::Unanswered),
        }
    }
    if may_lift && let Some(lift) = start::off_a_surface(probe, boom) {
        let lifted = boom.lifted(lift);
        let aim = Aim { distance: aim.distance + lifted.wanted - boom.wanted, ..aim };
        return path::from_target(probe, &lifted, aim).or_else(|stuck| recover(probe, &lifted, aim, false, stuck));
    }
    if settings.allow_step_aside { step_aside(probe, &thinnest, aim, stuck) } else { Err(stuck) }
}

/// The near distances to try, largest first. Few and fixed, so that the result does not waver.
pub(crate) fn nears_above(smallest: f64, largest: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(largest), |near| Some(near / 2.0))
        .take_while(move |near| *near > smallest.max(largest / 16.0))
}

/// The smallest face has gone out along `narrow`. Near its end, a larger one may fit again.
fn largest_lens(probe: &mut Probe, boom: &Boom, narrow: &Span, aim: Aim) -> Option<Span> {
    nears_above(narrow.boom.lens.near, boom.lens.near).find_map(|near| {
        let grown = Boom { lens: boom.lens.with_near(near), ..narrow.boom };
        let span = if grown.start().1 {
            regrow(probe, &grown, narrow, aim)?
        } else {
            path::from_target(probe, &Boom { shoulder: boom.shoulder, ..grown }, aim).ok()?
        };
        // Half of the way is too much to pay for a lens that the player cannot tell apart.
        let possible = narrow.farthest.min(aim.distance);
        (span.farthest >= possible - aim.spare.min(possible / 2.0)).then_some(span)
    })
}

/// Opens the face of `grown` on the path that `narrow` has proven, at `aim` or a little before.
///
/// Both faces must hold the pivot: then the small one lies within the large one.
fn regrow(probe: &mut Probe, grown: &Boom, narrow: &Span, aim: Aim) -> Option<Span> {
    let start = grown.start().0;
    let reached = narrow.farthest + (start - narrow.boom.start().0);
    let end = aim.distance.min(grown.wanted).min(reached).max(start);
    // The small face's own end is against a wall, where nothing larger fits.
    let room_at_end = narrow.blocker.is_none() || end < reached;
    let earlier = (end - 2.0 * grown.half_size().length()).max(start);
    let span = [room_at_end.then_some(end), Some(earlier)]
        .into_iter()
        .flatten()
        .find_map(|from| face::outward_if_free(probe, grown, from, aim.detail))?;
    let small_face = Some((narrow.boom.lens.near, narrow.farthest));
    Some(Span { shoulder_blocker: narrow.shoulder_blocker, small_face, ..span })
}

/// Slides the face in its own plane, never so far that it lets go of the target.
fn step_aside(probe: &mut Probe, boom: &Boom, aim: Aim, stuck: Stuck) -> Result<Span, Stuck> {
    const WAYS: [(f64, f64); 8] =
        [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
    let (start, holds_target) = boom.start();
    let face = boom.face(start).moved(-boom.shoulder);
    let target_on_face = if holds_target { face.local(boom.target - face.center) } else { DVec3::ZERO };
    // Half of the way first: in a corridor, the whole way meets the other wall.
    for share in [0.5, 1.0] {
        for (across, up) in WAYS {
            let way = DVec3::new(across, up, 0.0);
            let room = boom.half_size() * way + target_on_face * way.abs();
            let step = boom.axes[0] * room.x + boom.axes[1] * room.y;
            if probe.overlap_box(&face.moved(step * share))?.is_some() {
                continue;
            }
            let (mut blocked, mut free) = (share - 0.5, share);
            for _ in 0..4 {
                let middle = f64::midpoint(blocked, free);
                match probe.overlap_box(&face.moved(step * middle))? {
                    Some(_) => blocked = middle,
                    None => free = middle,
                }
            }
            return path::from_target(probe, &Boom { aside: step * free, ..*boom }, aim);
        }
    }
    Err(stuck)
}
