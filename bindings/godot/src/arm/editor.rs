//! In the editor: the arm and its near face are drawn, and the children stand at its end, for the camera's preview.

use godot::classes::ProjectSettings;
use godot::prelude::*;
use nearface::LineKind;

use super::NearfaceArm3D;
use crate::children::{Mount, children};
use crate::line_mesh::{Line, LineMesh, color_of};

/// A child that is shown at the arm's end. Its scene is saved with its own position.
pub struct Displaced {
    node: Gd<Node3D>,
    own: Vector3,
    shown: Vector3,
}

impl NearfaceArm3D {
    pub(super) fn show_in_editor(&mut self) {
        let Some(world) = self.base().get_world_3d() else { return };
        let end = self.shoulder_offset + Vector3::BACK * self.spring_length;
        if self.auto_update && end.is_finite() {
            self.displace_children(end);
        } else {
            self.restore_children();
        }
        let pose = self.base().get_global_transform();
        let (hinge, color) = (pose * self.shoulder_offset, color_of(LineKind::Boom));
        let mut lines = Vec::new();
        if self.base().is_visible_in_tree() {
            lines.extend([(pose.origin, hinge, color), (hinge, pose * end, color)]);
            lines.extend(self.face_lines(pose.basis, pose * end).into_iter().flatten());
        }
        self.lines.get_or_insert_with(|| LineMesh::new(&world, LineMesh::GIZMO)).show(lines);
    }

    pub(super) fn restore_children(&mut self) {
        for mut child in self.displaced.drain(..) {
            if child.node.is_instance_valid() && child.node.get_position() == child.shown {
                child.node.set_position(child.own);
            }
        }
    }

    fn displace_children(&mut self, end: Vector3) {
        let nodes: Vec<_> = children::<Node3D>(&self.base()).filter(|child| !child.is_set_as_top_level()).collect();
        let ids = self.displaced.iter().map(|child| child.node.instance_id_unchecked());
        // Moving a node makes an idle editor draw again.
        if ids.eq(nodes.iter().map(Gd::instance_id)) && nodes.iter().all(|node| node.get_position() == end) {
            return;
        }
        self.restore_children();
        for mut node in nodes {
            let own = node.get_position();
            node.set_position(end);
            self.displaced.push(Displaced { node, own, shown: end });
        }
    }

    /// The near face as the game's window shapes it, and its corners' lines to the eye.
    fn face_lines(&mut self, arm_basis: Basis, end: Vector3) -> Option<Vec<Line>> {
        let named = self.named_camera();
        let carried = Mount::find(&self.base(), arm_basis, named.as_ref(), &self.turns);
        let mount = carried.or_else(|| Some(Mount::new(named?, Transform3D::new(arm_basis, Vector3::ZERO))))?;
        let size = |side| ProjectSettings::singleton().get_setting(side).try_to::<i32>().unwrap_or(1) as real;
        let window = ["display/window/size/viewport_width", "display/window/size/viewport_height"].map(size);
        let lens = self.lens.read(&mount.camera, Vector2::from_array(window)).ok()?;
        let eye = end + mount.basis * mount.eye_offset;
        let corners =
            [(lens.left, lens.bottom), (lens.right, lens.bottom), (lens.right, lens.top), (lens.left, lens.top)]
                .map(|(x, y)| eye + mount.basis * Vector3::new(x as real, y as real, -lens.near as real));
        let color = color_of(LineKind::Face);
        let edges = (0..4).flat_map(|at| [(corners[at], corners[(at + 1) % 4], color), (corners[at], eye, color)]);
        Some(edges.chain([(end, eye, color_of(LineKind::Boom))]).collect())
    }
}
