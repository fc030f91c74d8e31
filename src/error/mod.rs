//! Why a call was refused.

#[rustfmt::skip]
mod refusal;

use std::ffi::CStr;
use std::fmt;

macro_rules! errors {
    ($($(#[$about:meta])* $name:ident = $code:literal, $message:expr;)*) => {
        /// Why a call was refused. Nothing has changed when one is returned.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Error {
            $($(#[$about])* $name = $code,)*
        }

        impl Error {
            pub(crate) fn from_code(code: i32) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub(crate) fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => $message,)*
                }
            }
        }
    };
}

errors! {
    /// C only: a pointer is null.
    NullPointer = 1, c"a pointer argument is null or misaligned";
    /// C only: a struct's size is wrong.
    StructSize = 2, c"a struct's size field is wrong: set it to sizeof the struct, or call its init function";
    /// C only: an enumeration, switch or flag is unknown.
    UnknownValue = 3, c"unknown value: left_handed and orthographic must be 0 or 1, side_lock from 0 to 3, flags made of NF_PHYSICS_ flags, and reserved 0 (for settings, nf_settings_problem names the field)";
    /// C only: a camera was used from one of its own callbacks.
    Busy = 4, c"this camera is in the middle of an update: do not use it from a callback or a second thread";
    /// C only: nearface itself has a fault.
    Internal = 5, c"internal fault in nearface: please report it";
    /// A position, offset or velocity is unusable.
    Position = 10, c"target, eye, shoulder, shake, carrier_velocity, lens corners and origin shifts must be finite, and from -1e15 to 1e15";
    /// The forward and up vectors give no orientation.
    Orientation = 11, c"forward and up must be finite, non-zero and not parallel: looking straight down, pass the camera's own up";
    /// The lens has no usable near face.
    Lens = 12, c"the lens needs finite extents, left < right, bottom < top and, in perspective, a near distance above 0";
    /// The field of view or aspect ratio is out of range.
    FieldOfView = 13, c"the field of view must be between 0 and pi radians (not degrees), and the aspect ratio above 0";
    /// Four corners are not a near face.
    Corners = 14, c"the four corners do not lie in one plane square to forward";
    /// The time step is negative or not finite.
    TimeStep = 15, c"dt must be finite and not negative";
    /// The physics lacks a query.
    MissingQuery = 16, c"the physics lacks a query that the method needs: the sweep needs box overlaps, box casts or sphere casts, and the ray methods need ray or sphere casts";
    /// The world's up is neither zero nor a direction.
    WorldUp = 17, c"world_up must be zero, or a finite direction with a length from 1e-15 to 1e15";
    /// See [`crate::Settings::new`].
    Units = 20, c"units_per_metre must be from 1e-6 to 1e6";
    /// A length setting is out of range.
    LengthSetting = 21, refusal::LENGTH_SETTING;
    /// A setting that must be positive is not.
    PositiveSetting = 22, refusal::POSITIVE_SETTING;
    /// A time setting is out of range.
    TimeSetting = 23, refusal::TIME_SETTING;
    /// The query cap is out of range.
    QueryCap = 24, refusal::QUERY_CAP;
    /// An angle setting is out of range.
    AngleSetting = 25, refusal::ANGLE_SETTING;
    /// No preset has this name or number.
    UnknownPreset = 26, refusal::UNKNOWN_PRESET;
    /// The body's offset is unusable.
    BodyOffset = 50, c"body_offset must be finite, and from -1e15 to 1e15";
    /// The focus or its radius is unusable.
    Focus = 51, c"focus must be finite and from -1e15 to 1e15, and focus_radius from 0 to 1e15";
    /// The surface is unusable.
    Surface = 52, c"surface_point must be finite and from -1e15 to 1e15, and surface_normal zero or a finite direction with a length from 1e-15 to 1e15";
    /// A triangle names a missing vertex.
    MeshIndex = 30, c"a triangle's index is past the end of its mesh's vertices";
    /// A vertex is unusable.
    MeshVertex = 31, c"a mesh vertex is not finite, or is beyond 1e15";
    /// The world is past its size limit.
    WorldTooLarge = 32, c"a mesh, or all that a world is created with, holds at most 16 million triangles, and a count must be the length of its array";
    /// There is not enough memory to build the world.
    OutOfMemory = 33, c"there is not enough memory for the world: a triangle needs about 62 bytes";
    /// A shape or an instance has been removed.
    StaleHandle = 34, c"this handle names no shape or instance in this world: it was removed, or is of the other kind";
    /// An instance's transform is unusable.
    Transform = 35, c"a transform must be finite and not flat: three independent axes with lengths from 1e-12 to 1e12, and an origin within 1e15";
    /// A shape's size is unusable.
    ShapeSize = 36, c"a shape's half extents, radius and half height must be from 0 to 1e15";
    /// A shape's arrays do not fit together.
    ShapeLayout = 37, c"a mesh needs three corners for each triangle, indices of 2 or 4 bytes, and a stride of 3 or more whole floats; a hull needs a vertex, and a height field whole rows";
}

impl Error {
    pub(crate) fn unless(self, condition: bool) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}
