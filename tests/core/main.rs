//! The library's tests, as one program so that they link once.

mod allocation;
mod c_interface;
mod conformance;
mod easing;
mod faulty_frames;
mod lenses;
mod lesser_hosts;
mod one_frame;
mod over_time;
mod promise;
mod rays;
mod smoothness;
mod support;
mod world;
