//! One emitter for each output. `OUTPUTS` in `main.rs` says where each one's text goes.

pub mod c;
pub mod csharp;
pub mod csharp_abi;
pub mod godot;
pub mod header;
pub mod manual;
pub mod rust;
pub mod typescript;
pub mod wasm;
