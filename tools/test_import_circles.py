import unittest

from import_circles import circles


def found(**sources):
    return list(circles({tuple(name.split("_")) if name != "lib" else (): source for name, source in sources.items()}))


class Circles(unittest.TestCase):
    def test_each_way_to_name_a_module_closes_one(self):
        for source in ["use crate::b::B;", "use super::{c, b::{B, C}};", "use super::b::*;", "crate::b::run()"]:
            self.assertEqual(len(found(a=source, b="use crate::a;", c="")), 1, source)

    def test_a_folder_counts_as_one_module(self):
        self.assertTrue(found(a="", a_x="use crate::b::B;", a_y="", b="use crate::a::y::Y;"))

    def test_a_file_may_use_its_mod_rs_but_not_an_export(self):
        self.assertFalse(found(a="use x::X;", a_x="use super::A;"))
        self.assertTrue(found(lib="pub use a::A; pub use b::B;", a="use crate::B;", b=""))

    def test_comments_and_other_crates_are_not_imports(self):
        self.assertFalse(found(a="/// See [`crate::b::B`].\nuse std::b::B;", b="use crate::a::A;"))


if __name__ == "__main__":
    unittest.main()
