//! Pictures of what a camera sees.

mod canvas;
mod figure;
mod view;

pub use canvas::{BLUE, Canvas, FAINT, INK, ORANGE};
pub use figure::Figure;
pub use view::{Leaks, PINK, View};
