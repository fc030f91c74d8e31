//! Films each play with each camera, and prints the measures.

use std::time::{Duration, Instant};

use anyhow::Result;
use nearface::{Preset, Request};
use playtest::play::SECONDS;
use playtest::{Feel, Rival, Shot, Stage};

const KEY: &str = "\
leaks      frames on which geometry cuts the near face, or hides the character from it for over 0.4 s
jolt       the sudden part of the camera's own moves, in percent of the picture
snaps      frames a minute on which it changes the picture by over a quarter
whip       the most by which the view turns faster than the hand, in degrees a second
travel     all of its own moves, a minute: halving the distance counts 0.69
reversals  changes between zooming in and zooming out, a minute
distance   the mean distance over the wanted one
crowded    frames within 1 m of the head
queries    the mean and the most, in one frame

The spring arm casts a sphere, comes in at once, and eases out over 0.5 s. The ease-out rule does the same with
nearface's exact solve, so only its motion differs from nearface's camera.";

/// One camera's films, one for each play.
pub struct Entry {
    pub rival: Rival,
    pub feel: Feel,
    pub films: Vec<Vec<Shot>>,
    pub leaks: Vec<Vec<bool>>,
    time: Duration,
}

pub struct Scores {
    pub plays: Vec<Vec<Request>>,
    pub entries: Vec<Entry>,
    pub preset: Preset,
}

impl Scores {
    pub fn new(preset: Preset) -> Self {
        let mut rivals = vec![Rival::OneRay, Rival::FourRays, Rival::SpringArm, Rival::Solve, Rival::EaseOut];
        rivals.extend([Preset::Classic, preset].map(Rival::Nearface));
        rivals.dedup();
        let entry = |rival| Entry { rival, feel: Feel::default(), films: vec![], leaks: vec![], time: Duration::ZERO };
        Self { plays: Vec::new(), entries: rivals.into_iter().map(entry).collect(), preset }
    }

    pub fn add(&mut self, play: Vec<Request>, stage: &Stage) -> Result<()> {
        for entry in &mut self.entries {
            let started = Instant::now();
            let film = entry.rival.film(&play, stage)?;
            entry.time += started.elapsed();
            entry.leaks.push(entry.feel.add(&play, &film, stage));
            entry.films.push(film);
        }
        self.plays.push(play);
        Ok(())
    }

    pub fn of(&self, rival: Rival) -> &Entry {
        self.entries.iter().find(|entry| entry.rival == rival).expect("every rival has an entry")
    }

    pub fn print(&self, stage: &Stage) {
        let (plays, frames, triangles) = (self.plays.len(), self.entries[0].feel.frames, stage.mesh.num_triangles());
        println!(
            "{frames} frames in {plays} plays of {SECONDS} s, by stick and by mouse, among {triangles} triangles\n"
        );
        println!(
            "camera               leaks   jolt  snaps  whip  travel  reversals  distance  crowded    queries  time/frame"
        );
        for Entry { rival, feel, time, .. } in &self.entries {
            println!(
                "{:<19}{:>7}{:>7.2}{:>7.1}{:>6.0}{:>8.1}{:>11.1}{:>9.1}%{:>8.1}%{:>7.1}{:>4}{:>9.1} us",
                rival.name(),
                feel.leaks,
                feel.jolt(),
                feel.snaps(),
                feel.whip,
                feel.travel(),
                feel.reversals(),
                100.0 * feel.distance(),
                100.0 * feel.crowded(),
                feel.mean_queries(),
                feel.most_queries,
                time.as_secs_f64() * 1e6 / frames as f64,
            );
        }
        println!("\n{KEY}");
    }
}
