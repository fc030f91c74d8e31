// EXAMPLE 1.1/docs/rust.md:12
