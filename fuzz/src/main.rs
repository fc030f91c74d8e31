//! Calls the C interface in any order, with any values, sizes and answers. A clear face must never be cut.
#![no_main]

mod change;
mod check;
mod foreign;
mod game;
mod host;
mod input;
#[allow(dead_code)]
#[path = "../../tests/support/playtest/judge.rs"]
mod judge;
mod level;
mod scenery;
mod shape;
#[path = "../../tests/core/support/sphere.rs"]
mod sphere;

use game::Game;
use input::Input;
use level::Level;
use nearface::ffi::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = &Input::new(bytes);
    let mut game = Game::new(input);
    while let Some(call) = input.next_call() {
        let status = match call % 32 {
            0..=3 => change::settings(input, &mut game.settings),
            4..=6 => change::request(input, &mut game.request),
            7 => change::lens(input, &mut game.request),
            8..=11 => game.place(),
            12..=17 => game.play(),
            // SAFETY: the game owns the camera.
            18 => unsafe { nf_camera_reset(game.camera) },
            19 => unsafe { nf_camera_shift_origin(game.camera, &input.vector()) },
            20 => game.draw(),
            21 => game.conform(),
            22 => Level::wild(input).map(|level| game.level = level).err().unwrap_or(NF_OK),
            23 => change::surroundings(input, &mut game.request),
            24..=30 => game.level.change(input),
            _ => {
                (game.level, game.request) = (Level::everyday(input), change::plain_request());
                NF_OK
            }
        };
        assert_ne!(status, NF_ERROR_INTERNAL);
    }
});

fn checked(status: nf_status) -> Result<(), nf_status> {
    if status == NF_OK { Ok(()) } else { Err(status) }
}
