//! Films each walk with each method, and judges every frame.

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::DVec3;
use nearface::{Request, World};
use parry3d::shape::TriMesh;

use crate::judge::{Face, Triangle, stands_between};
use crate::methods::{Rival, Shot};
use crate::walk::DT;

const POP_METRES: f64 = 0.25;

/// One moment, as each of `Rival::ALL` films it.
pub struct Frame {
    pub request: Request,
    pub shots: [Shot; 5],
    pub leaks: [bool; 5],
}

#[derive(Default)]
pub struct Scores {
    pub walks: Vec<Vec<Frame>>,
    time: [Duration; 5],
}

/// The triangles that can matter to a request.
pub fn near(request: &Request, triangles: &[Triangle]) -> Vec<Triangle> {
    let reach = DVec3::new(request.lens.right, request.lens.top, request.lens.near).length() * 2.0;
    let (low, high) = (request.target.min(request.eye) - reach, request.target.max(request.eye) + reach);
    let within = |&&[a, b, c]: &&Triangle| a.max(b).max(c).cmpge(low).all() && a.min(b).min(c).cmple(high).all();
    triangles.iter().filter(within).copied().collect()
}

pub fn pops(walk: &[Frame], rival: Rival) -> usize {
    let distance = |frame: &Frame| frame.shots[rival as usize].distance;
    walk.windows(2).filter(|pair| (distance(&pair[1]) - distance(&pair[0])).abs() > POP_METRES).count()
}

impl Scores {
    pub fn add(&mut self, walk: &[Request], triangles: &[Triangle], world: &World, mesh: &TriMesh) -> Result<()> {
        let mut films = Vec::new();
        for rival in Rival::ALL {
            let started = Instant::now();
            films.push(rival.film(walk, world, mesh)?);
            self.time[rival as usize] += started.elapsed();
        }
        let frames = walk.iter().enumerate().map(|(index, &request)| {
            let nearby = near(&request, triangles);
            let shots: [Shot; 5] = std::array::from_fn(|rival| films[rival][index]);
            let leaks = shots.map(|shot| {
                let face = Face::new(&request, shot.eye, shot.near);
                face.is_cut_by(&nearby) || stands_between(request.target, face.middle, &nearby)
            });
            Frame { request, shots, leaks }
        });
        self.walks.push(frames.collect());
        Ok(())
    }

    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.walks.iter().flatten()
    }

    pub fn leaks(&self, rival: Rival) -> usize {
        self.frames().filter(|frame| frame.leaks[rival as usize]).count()
    }

    pub fn print(&self) {
        let count = self.frames().count() as f64;
        let wanted: f64 = self.frames().map(|frame| frame.request.eye.distance(frame.request.target)).sum();
        println!("{count} frames in {} walks\n", self.walks.len());
        println!("method            leaks  of frames  distance kept  pops/min  queries  time/frame");
        for rival in Rival::ALL {
            let shots = || self.frames().map(|frame| frame.shots[rival as usize]);
            let pops: usize = self.walks.iter().map(|walk| pops(walk, rival)).sum();
            println!(
                "{:<16}{:>7}{:>10.1}%{:>14.1}%{:>10.1}{:>9.1}{:>9.1} us",
                rival.name(),
                self.leaks(rival),
                100.0 * self.leaks(rival) as f64 / count,
                100.0 * shots().map(|shot| shot.distance).sum::<f64>() / wanted,
                pops as f64 / (count * DT / 60.0),
                shots().map(|shot| f64::from(shot.queries)).sum::<f64>() / count,
                self.time[rival as usize].as_secs_f64() * 1e6 / count,
            );
        }
        println!("\nA frame leaks if geometry cuts the near face or hides the target from it.");
    }
}
