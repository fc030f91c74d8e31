//! The nearface GDExtension: one node, `NearfaceArm3D`.

mod arm;
mod character;
mod children;
mod clock;
mod convert;
mod drawn_pose;
mod follower;
mod lens;
mod line_mesh;
mod scene;
mod tracker;
mod turns;

use godot::prelude::*;

struct Nearface;

// SAFETY: the trait's only duty is Godot's own, to load the library as a GDExtension.
#[gdextension]
unsafe impl ExtensionLibrary for Nearface {}
