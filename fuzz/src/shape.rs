//! Shapes of any kind and layout, which may well be refused.

use nearface::DVec3;
use nearface::ffi::*;

use crate::foreign::Foreign;
use crate::input::Input;
use crate::judge::Triangle;

/// Returns the new shape, and triangles that lie on or in it.
pub fn add(input: &Input, world: *mut nf_world) -> Result<(nf_shape_id, Vec<Triangle>), nf_status> {
    let (count, stride, columns) = (usize::from(input.byte() % 13), 3 + usize::from(input.byte() % 3), 2);
    // Each array is on the heap and no longer than need be, so that the sanitizer sees any read past its end.
    let floats: Box<[f32]> = (0..(count * stride).saturating_sub(stride - 3)).map(|_| input.number() as f32).collect();
    let pattern = [(); 7].map(|()| u16::from(input.byte() % 13));
    let narrow: Box<[u16]> = pattern.into_iter().cycle().take(3 * usize::from(input.byte())).collect();
    let wide: Box<[u32]> = narrow.iter().copied().map(u32::from).collect();

    let mut shape = nf_shape::default();
    (shape.kind, shape.half_extents) = (u32::from(input.byte() % 12).saturating_sub(3), input.vector());
    (shape.radius, shape.half_height) = (input.number(), input.number());
    (shape.vertices, shape.vertex_count, shape.vertex_stride) = (floats.as_ptr(), count, 4 * stride);
    (shape.heights, shape.columns, shape.rows) = (floats.as_ptr(), columns, floats.len() / columns);
    (shape.indices, shape.index_count, shape.index_size) = match input.byte() % 8 {
        0..=2 => (std::ptr::null(), 0, 0),
        3 | 4 => (narrow.as_ptr().cast(), narrow.len(), 2),
        5 | 6 => (wide.as_ptr().cast(), wide.len(), 4),
        _ => (wide.as_ptr().cast(), wide.len(), 5 + usize::from(input.byte())),
    };
    let mut id = 0;
    crate::checked(unsafe { nf_world_add_shape(world, Foreign::new(input, shape).get(), &mut id) })?;

    let vertex = |index: usize| glam::Vec3::from_slice(&floats[index * stride..]).as_dvec3();
    let point = |index: usize| DVec3::new((index % columns) as f64, floats[index].into(), (index / columns) as f64);
    let (half, [x, y, z]) = (DVec3::from(shape.half_extents), DVec3::AXES);
    let corners: Vec<DVec3> = match shape.kind {
        NF_SHAPE_MESH if shape.index_size > 0 => narrow.iter().map(|index| vertex(usize::from(*index))).collect(),
        NF_SHAPE_MESH | NF_SHAPE_HULL => (0..count).map(vertex).collect(),
        NF_SHAPE_HEIGHT_FIELD => (1..shape.rows)
            .flat_map(|row| [2, 1, 0, 1, 0, -1].map(|back| point((2 * row as i32 - back) as usize)))
            .collect(),
        NF_SHAPE_BOX => vec![half, -half, half.with_x(-half.x)],
        NF_SHAPE_SPHERE => vec![x * shape.radius, y * shape.radius, z * -shape.radius],
        NF_SHAPE_HALF_SPACE => vec![x * 9.0, x * -9.0, z * 9.0],
        _ => vec![x * shape.radius + y * shape.half_height, z * shape.radius, y * -shape.half_height],
    };
    let is_there = |triangle: &&Triangle| triangle.iter().all(|corner| corner.abs().cmplt(DVec3::splat(1e15)).all());
    Ok((id, corners.as_chunks().0.iter().filter(is_there).copied().filter(crate::level::has_area).collect()))
}
