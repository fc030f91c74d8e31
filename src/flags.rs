//! Sets of named bits, which can gain members without breaking callers.
//!
//! The bitflags crate cannot stand in: its methods take `&self`, so `.map(Notes::bits)` would not compile.

macro_rules! flags {
    ($(#[$about:meta])* $name:ident { $($(#[$meaning:meta])* $flag:ident = $bit:expr,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Default, PartialEq, Eq)]
        pub struct $name(u32);

        impl $name {
            /// The empty set.
            pub const NONE: Self = Self(0);
            $($(#[$meaning])* pub const $flag: Self = Self(1 << $bit);)*

            /// Whether every member of `other` is in this set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// The set as the C interface gives it.
            pub const fn bits(self) -> u32 {
                self.0
            }

            /// This set if `condition` holds, else the empty one.
            pub const fn when(self, condition: bool) -> Self {
                if condition { self } else { Self::NONE }
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let all = [$((Self::$flag, stringify!($flag))),*];
                let members = all.iter().filter(|(flag, _)| self.contains(*flag));
                out.debug_set().entries(members.map(|(_, name)| name)).finish()
            }
        }
    };
}

pub(crate) use flags;
