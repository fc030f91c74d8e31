//! One update: from the scene to the core's request, and from its placement back to the scene.

use godot::classes::{Camera3D, PhysicsBody3D};
use godot::prelude::*;
use nearface::{ColliderId, DVec3, Lens, LineKind, Method, Placement, Request, Verdict};

use super::NearfaceArm3D;
use crate::children::{Mount, children, without_blending};
use crate::convert::{to_core, to_godot, to_object};
use crate::line_mesh::LineMesh;
use crate::space::{Queries, Space};

type Attempt<T> = Result<T, Box<dyn std::error::Error>>;

/// What the getters and signals report.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub hit_length: real,
    pub status: i64,
    pub fade: f64,
    pub blocker: ColliderId,
    pub occluder: ColliderId,
    pub queries: u32,
}

impl Default for Outcome {
    fn default() -> Self {
        let status = NearfaceArm3D::STATUS_NO_CLEAR_PLACE;
        Self { hit_length: 0.0, status, fade: 0.0, blocker: 0, occluder: 0, queries: 0 }
    }
}

impl Outcome {
    fn new(placement: &Placement, hit_length: real) -> Self {
        let status = match placement.verdict {
            Verdict::Clear => NearfaceArm3D::STATUS_CLEAR,
            Verdict::Approximate => NearfaceArm3D::STATUS_APPROXIMATE,
            Verdict::NoClearPlace => NearfaceArm3D::STATUS_NO_CLEAR_PLACE,
        };
        let Placement { fade, blocker, occluder, queries, .. } = *placement;
        Self { hit_length, status, fade, blocker, occluder, queries }
    }
}

/// The arm with nothing in the way, in world space.
struct Wish {
    target: Vector3,
    /// From the target, without any offset.
    boom: Vector3,
    shoulder: Vector3,
}

impl NearfaceArm3D {
    pub(super) fn carry_children(&mut self, delta: f64) -> Attempt<Outcome> {
        self.timing.check_can_query()?;
        let arm = self.base().clone();
        let pose = self.timing.drawn_transform(&arm);
        if !pose.basis.determinant().is_normal() {
            return Err("the arm's global scale is zero or not finite".into());
        }
        let axis = pose.basis.col_c();
        let wish =
            Wish { target: pose.origin, boom: axis * self.spring_length, shoulder: pose.basis * self.shoulder_offset };
        let mut mount = Mount::find(&arm, pose.basis);
        let (end, placement) = self.solve(&wish, mount.as_mut(), delta)?;
        let hit_length = (placement.distance as real / axis.length()).copysign(self.spring_length);

        let local_end = pose.basis.inverse() * (end - pose.origin);
        let between_ticks = self.timing.is_between_ticks();
        // Scripts that hear of the move may call the arm.
        let _reentry = self.base_mut();
        for mut child in children::<Node3D>(&arm) {
            let position = if child.is_set_as_top_level() { end } else { local_end };
            if between_ticks {
                let camera = mount.as_mut().map(|mount| &mut mount.camera);
                without_blending(&mut child, camera, |child| child.set_position(position));
            } else {
                child.set_position(position);
            }
        }
        Ok(Outcome::new(&placement, hit_length))
    }

    pub(super) fn carry_camera(
        &mut self,
        camera: Option<Gd<Camera3D>>,
        target: Vector3,
        wanted: Transform3D,
        delta: f64,
    ) -> Attempt<Outcome> {
        self.timing.check_can_query()?;
        if self.auto_update {
            return Err("place_camera needs auto_update off".into());
        }
        let camera = camera.filter(|camera| camera.is_inside_tree());
        let camera = camera.ok_or("place_camera needs a camera that is in the scene tree")?;
        let mut node = camera.clone().upcast::<Node3D>();
        let mut mount = Mount::new(camera, Transform3D::new(wanted.basis, Vector3::ZERO));
        let wish = Wish { target, boom: wanted.origin - target, shoulder: mount.basis * self.shoulder_offset };
        let (end, placement) = self.solve(&wish, Some(&mut mount), delta)?;

        let pose = Transform3D::new(wanted.basis, end);
        let between_ticks = self.timing.is_between_ticks();
        let _reentry = self.base_mut();
        if between_ticks {
            without_blending(&mut node, Some(&mut mount.camera), |node| node.set_global_transform(pose));
        } else {
            node.set_global_transform(pose);
        }
        Ok(Outcome::new(&placement, placement.distance as real))
    }

    /// Returns where the end of the arm goes, with the camera's near distance already set for that place.
    fn solve(&mut self, wish: &Wish, mount: Option<&mut Mount>, delta: f64) -> Attempt<(Vector3, Placement)> {
        let mut settings = self.settings;
        let (basis, eye_offset, lens) = match &mount {
            Some(mount) => (mount.basis, to_core(mount.eye_offset), self.lens.read(&mount.camera)?),
            None => {
                self.lens.give_back();
                settings.method = Method::OneRay;
                // One ray needs no lens, but a request does.
                (Basis::IDENTITY, DVec3::ZERO, Lens::orthographic(settings.precision, 1.0, 0.0)?)
            }
        };
        let (target, shoulder) = (to_core(wish.target), to_core(wish.shoulder) + eye_offset);
        let eye = target + shoulder + to_core(wish.boom);
        let mut request = Request::new(target, eye, -to_core(basis.col_c()), to_core(basis.col_b()), lens);
        request.shoulder = shoulder;
        request.left_handed = basis.determinant() < 0.0;

        let world = self.base().get_world_3d().ok_or("the arm is in no 3D world")?;
        let state = world.get_direct_space_state().ok_or("the physics space cannot be queried now")?;
        let filter = (!self.filter_is_current).then(|| self.ignored_bodies());
        let queries = self.queries.get_or_insert_with(Queries::new);
        if let Some(ignored) = filter {
            queries.set_filter(self.collision_mask, &ignored);
            self.filter_is_current = true;
        }
        let placement = self.solver.update(&settings, &request, &mut Space { state, queries }, delta)?;

        if let Some(mount) = mount {
            self.lens.draw_with(&mut mount.camera, placement.near as real);
        }
        if self.debug_draw {
            let lines =
                self.solver.debug_lines().map(|line| (to_godot(line.from), to_godot(line.to), color_of(line.kind)));
            self.lines.get_or_insert_with(|| LineMesh::new(&world, LineMesh::IN_GAME)).show(lines.collect());
        }
        Ok((to_godot(placement.eye - eye_offset), placement))
    }

    fn ignored_bodies(&self) -> Array<Rid> {
        let mut ancestors = std::iter::successors(self.base().get_parent(), |node| node.get_parent());
        let own_body = ancestors.find_map(|node| node.try_cast::<PhysicsBody3D>().ok()).filter(|_| self.exclude_parent);
        self.excluded.iter().copied().chain(own_body.map(|body| body.get_rid())).collect()
    }

    /// Stores an update's outcome and signals what changed. After a failure, nothing has moved or is promised.
    pub(super) fn announce(&mut self, result: Attempt<Outcome>) {
        let before = self.outcome;
        let error = result.as_ref().err().map(ToString::to_string);
        // The same fault on every frame is reported once.
        if let Some(message) = &error
            && error != self.last_error
        {
            godot_error!("NearfaceArm3D \"{}\": {message}", self.base().get_name());
        }
        self.last_error = error;
        let now = result.unwrap_or(Outcome { status: Self::STATUS_NO_CLEAR_PLACE, queries: 0, ..before });
        self.outcome = now;

        if now.status != before.status {
            self.signals().status_changed().emit(now.status);
        }
        if now.fade != before.fade {
            self.signals().fade_changed().emit(now.fade);
        }
        if now.blocker != before.blocker {
            self.signals().blocker_changed().emit(to_object(now.blocker).as_ref());
        }
        if now.occluder != before.occluder {
            self.signals().occluder_changed().emit(to_object(now.occluder).as_ref());
        }
    }

    /// The editor shows the arm at its full length, and leaves the children where the user put them.
    pub(super) fn draw_in_editor(&mut self) {
        let Some(world) = self.base().get_world_3d() else { return };
        let pose = self.base().get_global_transform();
        let (hinge, color) = (pose * self.shoulder_offset, color_of(LineKind::Boom));
        let end = hinge + pose.basis.col_c() * self.spring_length;
        let lines = match self.base().is_visible_in_tree() {
            true => vec![(pose.origin, hinge, color), (hinge, end, color)],
            false => Vec::new(),
        };
        self.lines.get_or_insert_with(|| LineMesh::new(&world, LineMesh::GIZMO)).show(lines);
    }
}

fn color_of(kind: LineKind) -> Color {
    match kind {
        LineKind::Face => Color::CYAN,
        LineKind::Limit => Color::YELLOW,
        LineKind::QueryMiss => Color::GREEN,
        LineKind::QueryHit => Color::RED,
        LineKind::QueryFailed => Color::MAGENTA,
        _ => Color::WHITE,
    }
}
