//! Boxes that enclose what a moving box passes through, so that overlaps can prove a path free.

use glam::DVec3;

use crate::geometry::{BoxCast, OrientedBox};

/// Whether the box moves along one of its own axes, so that [`bound`] is exact to within `slack`.
pub(super) fn is_square(cast: &BoxCast, slack: f64) -> bool {
    let squares = cast.shape.local(cast.direction).map(|part| part * part);
    let sine_squared = squares.element_sum() - squares.max_element();
    sine_squared * cast.shape.half_extents.length_squared() <= slack * slack
}

/// One box around the whole path.
pub(crate) fn bound(cast: &BoxCast) -> OrientedBox {
    let along = cast.shape.local(cast.direction);
    if along.x.abs() + along.y.abs() < 1e-6 { cast.shape.stretched(along * cast.length) } else { lined_up(cast) }
}

/// A box around the whole path, with its z along the move.
fn lined_up(cast: &BoxCast) -> OrientedBox {
    let shape = &cast.shape;
    let side = shape.axes[if shape.axes[0].dot(cast.direction).abs() < 0.7 { 0 } else { 1 }];
    let x = side.reject_from_normalized(cast.direction).normalize();
    let axes = [x, cast.direction.cross(x), cast.direction];
    let reach = DVec3::from_array(axes.map(|axis| shape.reach_along(axis)));
    OrientedBox {
        center: shape.center + cast.direction * (cast.length / 2.0),
        axes,
        half_extents: reach + DVec3::Z * (cast.length / 2.0),
    }
}

/// Boxes that fit a slanted path closely, far end first.
///
/// The path is a sheared box, and [`bound`] would overshoot both of its ends. So the bound is cut
/// back until it lies between the ends, and each wedge left over gets a box of its own.
pub(super) fn pieces(cast: &BoxCast) -> impl Iterator<Item = OrientedBox> + use<> {
    let shape = &cast.shape;
    let along = shape.local(cast.direction);
    let reach = shape.reach_along(cast.direction);
    let pieces = if cast.length <= 3.0 * reach {
        [Some(shape.stretched(along * cast.length)), None, None]
    } else {
        let wedge = along * 2.0 * (reach - along.abs() * shape.half_extents);
        let mut middle = lined_up(cast);
        middle.half_extents.z -= 2.0 * reach;
        [cast.at(cast.length).stretched(-wedge), middle, shape.stretched(wedge)].map(Some)
    };
    pieces.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use glam::DQuat;

    use super::*;

    #[test]
    fn a_vast_face_on_a_nearly_square_path_has_pieces_of_real_size() {
        let shape = OrientedBox { center: DVec3::ZERO, axes: DVec3::AXES, half_extents: DVec3::new(1e6, 5e5, 0.01) };
        let cast = BoxCast { shape, direction: DVec3::new(9e-7, 0.0, 1.0).normalize(), length: 2.8 };
        let smallest = pieces(&cast).map(|piece| piece.half_extents.min_element()).fold(f64::INFINITY, f64::min);
        assert!(smallest > 0.0, "{smallest}");
    }

    #[test]
    fn every_point_of_a_path_is_inside_the_bound_and_some_piece() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut vector = move || DVec3::from_array([(); 3].map(|()| random.f64() * 2.0 - 1.0));
        let holds = |shape: &OrientedBox, point: DVec3| {
            shape.local(point - shape.center).abs().cmple(shape.half_extents + 1e-9).all()
        };
        for _ in 0..2000 {
            let turn = DQuat::from_scaled_axis(vector() * 3.0);
            let axes = DVec3::AXES.map(|axis| turn * axis);
            let shape = OrientedBox { center: vector(), axes, half_extents: vector().abs() * 0.4 };
            let cast = BoxCast { shape, direction: vector().normalize(), length: vector().x.abs() * 4.0 };
            for _ in 0..100 {
                let inside = (vector() * 1.5).clamp(DVec3::NEG_ONE, DVec3::ONE) * shape.half_extents;
                let point = cast.at(vector().x.abs() * cast.length).center + turn * inside;
                assert!(holds(&bound(&cast), point));
                assert!(pieces(&cast).any(|piece| holds(&piece, point)), "{cast:?}");
            }
        }
    }
}
