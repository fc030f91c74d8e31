//! Coloured world-space lines, drawn through walls, that add nothing to the scene tree.

use godot::classes::base_material_3d::{Flags, ShadingMode};
use godot::classes::mesh::PrimitiveType;
use godot::classes::rendering_server::ShadowCastingSetting;
use godot::classes::{ImmediateMesh, RenderingServer, StandardMaterial3D, World3D};
use godot::prelude::*;
use nearface::LineKind;

pub type Line = (Vector3, Vector3, Color);

pub struct LineMesh {
    mesh: Gd<ImmediateMesh>,
    material: Gd<StandardMaterial3D>,
    instance: Rid,
    shown: Vec<Line>,
}

impl LineMesh {
    /// The render layer that cameras see by default.
    pub const IN_GAME: u32 = 1;
    /// The render layer of the editor's gizmos, which camera previews leave out.
    pub const GIZMO: u32 = 1 << 26;

    pub fn new(world: &Gd<World3D>, layers: u32) -> Self {
        let mut material = StandardMaterial3D::new_gd();
        material.set_shading_mode(ShadingMode::UNSHADED);
        material.set_flag(Flags::ALBEDO_FROM_VERTEX_COLOR, true);
        material.set_flag(Flags::DISABLE_DEPTH_TEST, true);

        let mesh = ImmediateMesh::new_gd();
        let mut server = RenderingServer::singleton();
        let instance = server.instance_create2(mesh.get_rid(), world.get_scenario());
        server.instance_geometry_set_cast_shadows_setting(instance, ShadowCastingSetting::OFF);
        server.instance_set_layer_mask(instance, layers);
        Self { mesh, material, instance, shown: Vec::new() }
    }

    pub fn show(&mut self, lines: Vec<Line>) {
        // Any change to a mesh makes an idle editor draw again.
        if lines == self.shown {
            return;
        }
        self.shown = lines;
        self.mesh.clear_surfaces();
        // Godot reports an empty surface as an error.
        if self.shown.is_empty() {
            return;
        }
        self.mesh.surface_begin_ex(PrimitiveType::LINES).material(&self.material).done();
        for &(from, to, color) in &self.shown {
            self.mesh.surface_set_color(color);
            self.mesh.surface_add_vertex(from);
            self.mesh.surface_add_vertex(to);
        }
        self.mesh.surface_end();
    }
}

impl Drop for LineMesh {
    fn drop(&mut self) {
        RenderingServer::singleton().free_rid(self.instance);
    }
}

pub fn color_of(kind: LineKind) -> Color {
    match kind {
        LineKind::Face => Color::CYAN,
        LineKind::Limit => Color::YELLOW,
        LineKind::Choice => Color::ORANGE,
        LineKind::QueryMiss => Color::GREEN,
        LineKind::QueryHit => Color::RED,
        LineKind::QueryFailed => Color::MAGENTA,
        _ => Color::WHITE,
    }
}
