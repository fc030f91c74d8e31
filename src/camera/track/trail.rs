//! Eases sudden changes of the request: a new shoulder offset, and a boom's end that is no longer held up.

use glam::{DMat3, DVec3};

use crate::boom::Boom;
use crate::camera::spring::Spring;
use crate::request::Request;
use crate::settings::Settings;
use crate::surface::Surface;

/// Metres a second: an offset that changes no faster is the game's own blend, and is drawn as it is.
const BLEND_SPEED: f64 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Trail {
    last: Boom,
    surface: Surface,
    lift: DVec3,
    /// How far the shoulder is behind the request. It is kept in the view's axes, so orbiting has no lag.
    shoulder: Spring<DVec3>,
    /// How far the boom's end is still raised by a surface or a lift that has gone.
    raise: Spring<DVec3>,
    /// The seconds of the last update in which time passed.
    interval: f64,
}

impl Trail {
    pub fn at_rest(asked: &Boom, request: &Request) -> Self {
        let none = Spring::at(DVec3::ZERO);
        Self {
            last: *asked,
            surface: Surface::of(request),
            lift: DVec3::ZERO,
            shoulder: none,
            raise: none,
            interval: 0.0,
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.surface.point += offset;
    }

    pub fn follow(&mut self, asked: &Boom, request: &Request, lift: DVec3, settings: &Settings, dt: f64) -> Boom {
        let view = |boom: &Boom| DMat3::from_cols(boom.axes[0], boom.axes[1], boom.axes[2]);
        let in_view = |boom: &Boom, offset: DVec3| view(boom).transpose() * offset;
        let (last, surface) = (std::mem::replace(&mut self.last, *asked), Surface::of(request));
        self.interval = if dt > 0.0 { dt } else { self.interval };

        // An offset may turn with the view or stay fixed in the world. Neither is a change.
        let changes = [&last, asked].map(|boom| in_view(boom, last.shoulder) - in_view(asked, asked.shoulder));
        let change = changes[usize::from(changes[1].length_squared() < changes[0].length_squared())];
        let blend = settings.metres(BLEND_SPEED) * self.interval;
        if change.length() > blend {
            self.shoulder.value += change;
        }
        // The lag shrinks with the boom, so first person is reached on time.
        if asked.wanted < last.wanted - settings.precision {
            let share = asked.wanted / last.wanted;
            self.shoulder = Spring { value: self.shoulder.value * share, speed: self.shoulder.speed * share };
        }
        let raised = |surface: Surface, lift| asked.bent(surface.raise(asked, asked.wanted)).lifted(lift);
        let boom = raised(surface, lift);
        if (surface, lift) != (self.surface, self.lift) {
            let moved = |boom: &Boom| boom.eye(boom.wanted) - asked.eye(asked.wanted);
            let (before, now) = (moved(&raised(self.surface, self.lift)), moved(&boom));
            if before.length() > now.length() + blend {
                self.raise.value += before - now;
            }
        }
        (self.surface, self.lift) = (surface, lift);

        let eased = |trail: Spring<DVec3>, seconds| trail.settle(DVec3::ZERO, seconds, settings.standoff(), dt);
        self.shoulder = eased(self.shoulder, settings.shoulder_seconds);
        self.raise = eased(self.raise, settings.release_seconds);
        Boom { shoulder: asked.shoulder + view(asked) * self.shoulder.value, ..boom.bent(self.raise.value) }
    }
}
