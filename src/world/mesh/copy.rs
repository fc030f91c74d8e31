//! Copies a host's triangles.

use super::triangle::Triangle;
use super::{MeshTree, Node, RUN, rule};
use crate::error::Error;
use crate::physics::ColliderId;
use crate::world::World;
use crate::world::bounds::Bounds;
use crate::world::shape::{Indices, Vertices};
use crate::world::slots::room_for;

/// A cast would meet the bounds of this many triangles, so one update without a tree costs more than building it.
const PILE: f32 = 1000.0;

pub(in crate::world) struct Triangles {
    triangles: Vec<Triangle>,
    names: Vec<ColliderId>,
}

impl Triangles {
    pub fn of(vertices: &Vertices, indices: Indices) -> Result<Self, Error> {
        let count = vertices.count()?;
        let corners = match indices {
            Indices::None => count,
            Indices::U16(indices) => indices.len(),
            Indices::U32(indices) => indices.len(),
        };
        Error::ShapeLayout.unless(corners.is_multiple_of(3))?;
        let mut all = Self::with_room(corners / 3, 0)?;
        match indices {
            Indices::None => all.append(vertices, (0..count / 3).map(|face| [0, 1, 2].map(|at| 3 * face + at))),
            Indices::U16(list) => all.append(vertices, list.as_chunks().0.iter().map(|face| face.map(usize::from))),
            Indices::U32(list) => all.append(vertices, widened(list.as_chunks().0)),
        }?;
        Ok(all)
    }

    pub fn with_room(triangles: usize, parts: usize) -> Result<Self, Error> {
        Error::WorldTooLarge.unless(triangles <= World::MOST_TRIANGLES)?;
        Ok(Self { triangles: room_for(triangles)?, names: room_for(parts)? })
    }

    /// Adds triangles that hits report by a name of their own.
    pub fn add_part(&mut self, vertices: &Vertices, faces: &[[u32; 3]], name: ColliderId) -> Result<(), Error> {
        self.append(vertices, widened(faces))?;
        self.names.push(name);
        Ok(())
    }

    fn append(&mut self, vertices: &Vertices, faces: impl Iterator<Item = [usize; 3]>) -> Result<(), Error> {
        let part = self.names.len() as u32;
        for [a, b, c] in faces {
            self.triangles.push(Triangle { corners: [vertices.get(a)?, vertices.get(b)?, vertices.get(c)?], part });
        }
        Ok(())
    }

    pub fn into_tree(self) -> Result<MeshTree, Error> {
        let Self { triangles, names } = self;
        let (mut runs, mut nodes) = (room_for(triangles.len().div_ceil(RUN))?, room_for(1)?);
        runs.extend(triangles.chunks(RUN).map(Triangle::bounds_of));
        let bounds = runs.iter().copied().fold(Bounds::NOTHING, Bounds::joined);
        nodes.push(Node::over(&bounds, 0..triangles.len()));
        let is_pile = rule::share_of_bounds(&triangles, &bounds) * triangles.len() as f32 > PILE;
        let mut tree = MeshTree { triangles, names, runs, bounds, nodes, tubes: Vec::new(), is_pile, unfinished: None };
        if is_pile {
            tree.build_all()?;
        }
        Ok(tree)
    }
}

fn widened(faces: &[[u32; 3]]) -> impl Iterator<Item = [usize; 3]> {
    faces.iter().map(|face| face.map(|index| index as usize))
}
