//! Where the game wants its camera.

use glam::DVec3;

use crate::error::Error;
use crate::geometry::in_range;
use crate::lens::Lens;

/// Which shoulder the camera must use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SideLock {
    /// The camera chooses, if `swap_shoulders` is on.
    #[default]
    None = 0,
    /// Stay on the present side, as while aiming.
    InUse = 1,
    /// Use the side that the request gives.
    Own = 2,
    /// Use the opposite side.
    Other = 3,
}

impl TryFrom<u32> for SideLock {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self, Error> {
        let all = [Self::None, Self::InUse, Self::Own, Self::Other];
        all.into_iter().find(|lock| *lock as u32 == value).ok_or(Error::UnknownValue)
    }
}

/// Where the game wants its camera on one frame. All vectors are in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// The point followed, such as the character's head. It should be in open space.
    pub target: DVec3,
    /// Where the eye would be with nothing in the way, shoulder offset included.
    pub eye: DVec3,
    /// The way the camera looks, of any length. It need not point at the target.
    pub forward: DVec3,
    /// Roughly the top of the screen, of any length, not parallel to `forward`.
    pub up: DVec3,
    /// From the target to where the boom is hinged. Zero by default.
    pub shoulder: DVec3,
    /// The near face.
    pub lens: Lens,
    /// Right is `up × forward` (Unity, Unreal), not `forward × up`. Only off-axis lenses care.
    pub left_handed: bool,
    /// An offset for shake, recoil or a rig's own lag. It is not part of `eye`, but added on top. It is
    /// swept, and never eased. Zero by default.
    pub shake: DVec3,
    /// The velocity, in units a second, of the lift or train that the target rides. It is optional help
    /// for look-ahead. Zero by default.
    pub carrier_velocity: DVec3,
    /// The vertical for slide, rise and the body, of any length. Zero, the default, means `up`: set it
    /// if `up` tilts with the camera.
    pub world_up: DVec3,
    /// Which shoulder the camera must use.
    pub side_lock: SideLock,
    /// From the target to a point inside the character's own collider. The boom starts from there, as far
    /// toward the target as is free, so a head that leans into a wall never takes the camera through it.
    /// Zero by default.
    pub body_offset: DVec3,
    /// A second thing to keep in the picture, such as a locked-on enemy. While the wanted view shows it,
    /// slide, rise, dip and swap keep it in view. There is none if this and its radius are both zero.
    pub focus: DVec3,
    /// The size of the focus. Zero by default.
    pub focus_radius: f64,
    /// A point on a plane, such as water, that the face never cuts.
    pub surface_point: DVec3,
    /// The side of that plane on which the face stays, of any length. The camera meets the plane by moving
    /// along this, and keeps its distance. Zero, the default, means that there is no plane.
    pub surface_normal: DVec3,
}

impl Request {
    /// A right-handed request with no shoulder offset.
    pub fn new(target: DVec3, eye: DVec3, forward: DVec3, up: DVec3, lens: Lens) -> Self {
        Self {
            target,
            eye,
            forward,
            up,
            shoulder: DVec3::ZERO,
            lens,
            left_handed: false,
            shake: DVec3::ZERO,
            carrier_velocity: DVec3::ZERO,
            world_up: DVec3::ZERO,
            side_lock: SideLock::None,
            body_offset: DVec3::ZERO,
            focus: DVec3::ZERO,
            focus_radius: 0.0,
            surface_point: DVec3::ZERO,
            surface_normal: DVec3::ZERO,
        }
    }

    /// The lens whose near face has these world-space corners, in any order, at the wanted eye.
    /// The request's own lens is not read.
    pub fn lens_from_corners(&self, corners: [DVec3; 4], orthographic: bool) -> Result<Lens, Error> {
        let [x, up, back] = self.axes()?;
        let right = if self.left_handed { -x } else { x };
        let offsets = corners.map(|corner| corner - self.eye);
        Error::Position.unless(offsets.iter().all(|offset| in_range(offset.to_array())))?;
        let seen = offsets.map(|offset| DVec3::new(offset.dot(right), offset.dot(up), -offset.dot(back)));
        let low = seen.into_iter().fold(DVec3::INFINITY, DVec3::min);
        let high = seen.into_iter().fold(DVec3::NEG_INFINITY, DVec3::max);
        // Loose enough for corners worked out in single precision, far from the origin.
        Error::Corners.unless(high.z - low.z <= 0.05 * low.distance(high))?;
        let near = low.z.midpoint(high.z);
        Lens { left: low.x, right: high.x, bottom: low.y, top: high.y, near, orthographic }.checked()
    }

    /// Checks every vector but `forward` and `up`, which [`Self::axes`] checks.
    pub(crate) fn check_vectors(&self) -> Result<(), Error> {
        let vectors = [self.target, self.eye, self.shoulder, self.shake, self.carrier_velocity];
        Error::Position.unless(vectors.iter().all(|vector| in_range(vector.to_array())))?;
        Error::BodyOffset.unless(in_range(self.body_offset.to_array()))?;
        Error::Focus.unless(in_range(self.focus.extend(self.focus_radius).to_array()) && self.focus_radius >= 0.0)?;
        let has_side = self.surface_normal == DVec3::ZERO || is_direction(self.surface_normal);
        Error::Surface.unless(has_side && in_range(self.surface_point.to_array()))?;
        Error::WorldUp.unless(self.world_up == DVec3::ZERO || is_direction(self.world_up))
    }

    /// The camera's axes as a proper rotation: across, up and back.
    pub(crate) fn axes(&self) -> Result<[DVec3; 3], Error> {
        Error::Orientation.unless(is_direction(self.forward) && is_direction(self.up))?;
        let across = self.forward.cross(self.up);
        let square_size = self.forward.length_squared() * self.up.length_squared();
        Error::Orientation.unless(across.length_squared() > 1e-16 * square_size)?;
        let (across, back) = (across.normalize(), -self.forward.normalize());
        Ok([across, back.cross(across), back])
    }
}

fn is_direction(vector: DVec3) -> bool {
    (1e-30..=1e30).contains(&vector.length_squared())
}
