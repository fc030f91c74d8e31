//! Exact casts of a box against one shape. The world is built on them, and so are adapters for engines whose own
//! casts are not exact.

pub(crate) mod convex;
mod simplex;
pub(crate) mod triangle;
