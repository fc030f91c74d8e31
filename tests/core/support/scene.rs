//! Solid boxes and loose triangles, numbered from 1.

use nearface::{DVec3, Mesh, OrientedBox, Placement, Request, World};

use super::judge::{Face, Triangle};
use super::{FAR, cuboid};

pub struct Collider {
    pub surface: World,
    pub triangles: Vec<Triangle>,
    solid: Option<OrientedBox>,
}

impl Collider {
    pub fn holds(&self, point: DVec3) -> bool {
        self.solid.is_some_and(|solid| {
            let local = DVec3::from(solid.axes.map(|axis| axis.dot(point - solid.center)));
            local.abs().cmplt(solid.half_extents).all()
        })
    }
}

#[derive(Default)]
pub struct Scene {
    pub colliders: Vec<Collider>,
    pub triangles: Vec<Triangle>,
}

impl Scene {
    pub fn of(boxes: &[OrientedBox]) -> Self {
        let mut scene = Self::default();
        boxes.iter().for_each(|solid| scene.add(&solid.corners(), &cuboid::TRIANGLES, Some(*solid)));
        scene
    }

    pub fn add(&mut self, corners: &[DVec3], triangles: &[[u32; 3]], solid: Option<OrientedBox>) {
        let vertices: Vec<_> = corners.iter().map(|corner| corner.as_vec3().to_array()).collect();
        let mesh = Mesh { vertices: &vertices, triangles, collider: self.colliders.len() as u64 + 1 };
        let corner = |index: u32| DVec3::from(vertices[index as usize].map(f64::from));
        let triangles = Vec::from_iter(triangles.iter().map(|indices| indices.map(corner)));
        self.triangles.extend(&triangles);
        self.colliders.push(Collider { surface: World::new(&[mesh]).unwrap(), triangles, solid });
    }

    pub fn cuts(&self, request: &Request, placement: &Placement) -> bool {
        Face::new(request, placement.eye, placement.near).is_cut_by(&self.triangles)
    }
}

pub fn block(x: [f64; 2], z: [f64; 2]) -> OrientedBox {
    cuboid::between([x[0], -FAR, z[0]], [x[1], FAR, z[1]])
}

pub fn wall_behind(from: f64, to: f64) -> Scene {
    Scene::of(&[block([-FAR, FAR], [from, to])])
}

pub fn wall_beside(from: f64, to: f64) -> Scene {
    Scene::of(&[block([from, to], [-FAR, FAR])])
}
