//! The true scene, both as a built-in world and as triangles for the judge.

use std::ptr::null_mut;

use nearface::DVec3;
use nearface::ffi::*;

use crate::input::Input;
use crate::judge::Triangle;
use crate::scenery::Scenery;

pub struct Level {
    world: *mut nf_world,
    still: Vec<Triangle>,
    scenery: Scenery,
    pub solid: Vec<Triangle>,
}

impl Level {
    /// A floor and some walls and splinters round the origin, and a few more of these to see through.
    pub fn everyday(input: &Input) -> Self {
        let floor = [[-40.0, -1.5, -40.0], [40.0, -1.5, -40.0], [0.0, -1.5, 40.0]];
        let triangle = |_| {
            let (middle, across) = (input.within(4.0), input.within(8.0));
            let corners = match input.byte() % 2 {
                0 => [across.with_y(-4.0), (-across).with_y(-4.0), DVec3::Y * across.y.abs()],
                _ => [across, input.within(4.0), DVec3::ZERO],
            };
            corners.map(|corner| (middle + corner).as_vec3().to_array())
        };
        let solid: Vec<_> = (0..1 + input.byte() % 6).map(triangle).chain([floor]).collect();
        let see_through: Vec<_> = (0..input.byte() % 4).map(triangle).collect();
        Self::build(solid.as_flattened(), &[], see_through.as_flattened()).unwrap()
    }

    /// Any vertices and indices, which may well be refused.
    pub fn wild(input: &Input) -> Result<Self, nf_status> {
        let vertices: Vec<_> =
            (0..input.byte() % 12).map(|_| DVec3::from(input.vector()).as_vec3().to_array()).collect();
        let indices: Vec<_> = (0..input.byte() % 4).map(|_| [(); 3].map(|()| u32::from(input.byte() % 12))).collect();
        Self::build(&vertices, &indices, &vertices[..vertices.len().min(usize::from(input.byte() % 8))])
    }

    /// Every three vertices in a row make a triangle, and `more` are added to the solid ones.
    fn build(solid: &[[f32; 3]], more: &[[u32; 3]], see_through: &[[f32; 3]]) -> Result<Self, nf_status> {
        let in_a_row = |vertices: &[_]| (0..vertices.len() as u32 / 3).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect();
        let (mut indices, leaves): (Vec<_>, Vec<_>) = (in_a_row(solid), in_a_row(see_through));
        indices.extend(more);
        let (walls, leaves, mut world) = (meshes(solid, &indices), meshes(see_through, &leaves), null_mut());
        match unsafe {
            nf_world_create_with_see_through(&mut world, walls.as_ptr(), walls.len(), leaves.as_ptr(), leaves.len())
        } {
            NF_OK => {
                let triangles =
                    indices.iter().map(|corners| corners.map(|i| DVec3::from(solid[i as usize].map(f64::from))));
                let still = Vec::from_iter(triangles.filter(has_area));
                Ok(Self { world, solid: still.clone(), still, scenery: Scenery::default() })
            }
            status => Err(status),
        }
    }

    pub fn change(&mut self, input: &Input) -> nf_status {
        let status = self.scenery.change(input, self.world).err().unwrap_or(NF_OK);
        self.solid = self.still.iter().copied().chain(self.scenery.solid()).collect();
        status
    }

    pub fn physics(&self) -> nf_physics {
        let mut physics = nf_physics::default();
        assert_eq!(unsafe { nf_world_physics(self.world, &mut physics, size_of::<nf_physics>()) }, NF_OK);
        physics
    }
}

impl Drop for Level {
    fn drop(&mut self) {
        assert_eq!(unsafe { nf_world_destroy(self.world) }, NF_OK);
    }
}

pub fn has_area([a, b, c]: &Triangle) -> bool {
    (b - a).cross(c - a) != DVec3::ZERO
}

/// One mesh for each triangle. They share the vertices.
fn meshes(vertices: &[[f32; 3]], triangles: &[[u32; 3]]) -> Vec<nf_mesh> {
    let mesh = |(indices, collider): (&[u32; 3], u64)| nf_mesh {
        vertices: vertices.as_ptr().cast(),
        vertex_count: vertices.len(),
        indices: indices.as_ptr(),
        triangle_count: 1,
        collider,
    };
    triangles.iter().zip(1..).map(mesh).collect()
}
