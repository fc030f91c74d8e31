//! The built-in world.

mod handle;
pub use handle::*;
mod shapes;
pub use shapes::*;
mod instances;
pub use instances::*;
mod queries;
pub use queries::*;
