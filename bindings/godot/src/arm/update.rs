//! One update: from the scene to a wish, and from its solution back to the scene.

use godot::classes::{Camera3D, PhysicsBody3D};
use godot::prelude::*;
use nearface::{Lens, Method, Settings, SideLock};

use super::NearfaceArm3D;
use super::outcome::Outcome;
use crate::children::{Mount, children, without_blending};
use crate::convert::{scale_of, to_godot, without_scale};
use crate::follower::{Follower, Place};
use crate::line_mesh::{LineMesh, color_of};
use crate::scene::{Filter, Scene};
use crate::tracker::{Attempt, Conditions, Solved, Wish};

/// A camera that was only adopted is guarded while it is within the arm's length and this many metres.
const GUARDED_BEYOND: real = 2.0;
/// A camera may be added a moment after its arm, so the warning waits for this many updates.
const UPDATES_BEFORE_WARNING: u32 = 3;
/// What the core accepts.
const SCALES: std::ops::RangeInclusive<f64> = 0.001..=1000.0;

impl NearfaceArm3D {
    pub(super) fn carry_children(&mut self, delta: f64) -> Attempt<Outcome> {
        self.timing.when()?;
        let arm = self.base().clone();
        let pose = self.timing.drawn_transform(&arm);
        if !pose.basis.determinant().is_normal() {
            return Err("the arm's global scale is zero or not finite".into());
        }
        self.turns.give_back(|node| node.get_parent().is_some_and(|parent| parent == arm.clone().upcast()));
        let named = self.named_camera();
        if let Some(mut mount) = Mount::find(&arm, pose.basis, named.as_ref(), &self.turns) {
            self.follower = None;
            let solved = self.place_end(pose, Some(&mut mount), Vector3::ZERO, delta)?;
            return Ok(self.outcome_of(&solved, pose));
        }

        let is_named = named.is_some();
        let camera = named.or_else(|| arm.get_viewport()?.get_camera_3d());
        let place = camera
            .as_ref()
            .and_then(|camera| Follower::locate(&mut self.follower, camera, is_named, &arm, self.children_turn));
        let reach = (pose.basis.col_c() * self.spring_length).length() + GUARDED_BEYOND;
        // An interpolated camera was placed for where the arm is on the tick, and not for where it is drawn.
        let is_on_ticks = camera.as_ref().is_some_and(|camera| camera.is_physics_interpolated());
        let to_tick = if is_on_ticks { arm.get_global_position() - pose.origin } else { Vector3::ZERO };
        let outcome = match (camera.clone(), place) {
            (Some(camera), Some(Place::AtEnd { basis, offset })) => {
                let axes = without_scale(pose.basis);
                self.carry_follower(pose, camera, Transform3D::new(axes * basis, axes * offset), delta)?
            }
            (Some(camera), Some(Place::Away(wanted)))
                if is_named || wanted.origin.distance_to(pose.origin) <= reach =>
            {
                self.guard_follower(pose, camera, wanted.translated(-to_tick), delta)?
            }
            _ => return self.carry_without_camera(pose, delta),
        };
        if let Some((follower, camera)) = self.follower.as_mut().zip(camera) {
            follower.note_placed(&camera, &arm, to_tick);
        }
        Ok(outcome)
    }

    pub(super) fn carry_camera(
        &mut self,
        camera: Option<Gd<Camera3D>>,
        target: Vector3,
        wanted: Transform3D,
        delta: f64,
    ) -> Attempt<Outcome> {
        self.timing.when()?;
        if self.auto_update {
            return Err("place_camera needs auto_update off".into());
        }
        let camera = camera.filter(|camera| camera.is_inside_tree());
        let camera = camera.ok_or("place_camera needs a camera that is in the scene tree")?;
        let mut mount = Mount::new(camera, Transform3D::new(wanted.basis, Vector3::ZERO));
        let wish = self.wish(&mount, target, wanted.origin - target, mount.basis * self.shoulder_offset)?;
        let solved = self.solve(&wish, self.settings, delta)?;
        self.lens.draw_with(&mut mount.camera, solved.placement.near as real);
        self.move_camera(mount.camera, wanted.basis, &solved, Vector3::ZERO);
        Ok(Outcome::new(&solved.placement, solved.length))
    }

    pub(super) fn named_camera(&self) -> Option<Gd<Camera3D>> {
        let id = self.camera_id?;
        Gd::<Camera3D>::try_from_instance_id(id).ok().filter(|camera| camera.is_inside_tree())
    }

    /// `from_end` is the camera's basis, and its offset from the end of the arm.
    fn carry_follower(
        &mut self,
        pose: Transform3D,
        camera: Gd<Camera3D>,
        from_end: Transform3D,
        delta: f64,
    ) -> Attempt<Outcome> {
        let mut mount = Mount::new(camera, Transform3D::new(from_end.basis, Vector3::ZERO));
        let solved = self.place_end(pose, Some(&mut mount), from_end.origin, delta)?;
        self.move_camera(mount.camera, from_end.basis, &solved, from_end.origin);
        self.guard = None;
        Ok(self.outcome_of(&solved, pose))
    }

    /// Keeps the end of the arm ready for the camera's return, and the camera clear where it is.
    fn guard_follower(
        &mut self,
        pose: Transform3D,
        camera: Gd<Camera3D>,
        wanted: Transform3D,
        delta: f64,
    ) -> Attempt<Outcome> {
        let mut on_arm = Mount::new(camera.clone(), Transform3D::new(pose.basis, Vector3::ZERO));
        let end = self.place_end(pose, Some(&mut on_arm), Vector3::ZERO, delta)?;

        let mut mount = Mount::new(camera, Transform3D::new(wanted.basis, Vector3::ZERO));
        let wish = self.wish(&mount, pose.origin, wanted.origin - pose.origin, Vector3::ZERO)?;
        let mut settings = self.settings;
        // The script has chosen this view, most likely to aim with.
        (settings.max_slide_degrees, settings.max_rise_degrees, settings.max_dip_degrees) = (0.0, 0.0, 0.0);
        settings.swap_shoulders = false;
        let mut guard = self.guard.take().unwrap_or_default();
        if !guard.scene_is_current {
            guard.use_scene(self.new_scene()?);
        }
        let conditions = self.conditions(settings, delta)?;
        let solved = self.guard.insert(guard).solve(&wish, &conditions)?;
        self.lens.draw_with(&mut mount.camera, solved.placement.near as real);
        self.move_camera(mount.camera, wanted.basis, &solved, Vector3::ZERO);
        Ok(Outcome::new(&solved.placement, self.outcome_of(&end, pose).hit_length))
    }

    fn carry_without_camera(&mut self, pose: Transform3D, delta: f64) -> Attempt<Outcome> {
        self.updates_without_camera = self.updates_without_camera.saturating_add(1);
        if self.updates_without_camera == UPDATES_BEFORE_WARNING && self.settings.method != Method::OneRay {
            godot_warn!(
                "NearfaceArm3D \"{}\" has no camera at its end, so it casts only one ray and a camera can see into \
                 walls. Put a Camera3D below it, or set its `placed_camera`. If one ray is what you want, set `method` to One \
                 Ray.",
                self.base().get_name()
            );
        }
        self.lens.give_back();
        self.camera_in_use = None;
        let solved = self.place_end(pose, None, Vector3::ZERO, delta)?;
        Ok(self.outcome_of(&solved, pose))
    }

    /// Solves the arm, then moves its children and sets the camera's near distance.
    fn place_end(
        &mut self,
        pose: Transform3D,
        mut mount: Option<&mut Mount>,
        lag: Vector3,
        delta: f64,
    ) -> Attempt<Solved> {
        let (target, boom, shoulder) =
            (pose.origin, pose.basis.col_c() * self.spring_length, pose.basis * self.shoulder_offset);
        let mut settings = self.settings;
        let wish = if let Some(mount) = &mount {
            Wish { lag, ..self.wish(mount, target, boom, shoulder)? }
        } else {
            settings.method = Method::OneRay;
            // One ray needs no lens, but a request does.
            let lens = Lens::vertical_fov(1.0, 1.0, settings.precision)?;
            Wish { target, boom, shoulder, basis: without_scale(pose.basis), eye_offset: Vector3::ZERO, lag, lens }
        };
        let solved = self.solve(&wish, settings, delta)?;
        if let Some(mount) = &mut mount {
            self.lens.draw_with(&mut mount.camera, solved.placement.near as real);
        }
        self.move_children(pose, &solved, mount.map(|mount| &mut mount.camera));
        Ok(solved)
    }

    fn outcome_of(&self, solved: &Solved, pose: Transform3D) -> Outcome {
        let length = solved.length / pose.basis.col_c().length();
        Outcome::new(&solved.placement, length.copysign(self.spring_length))
    }

    fn move_children(&mut self, pose: Transform3D, solved: &Solved, mut camera: Option<&mut Gd<Camera3D>>) {
        let to_local = pose.basis.inverse();
        let local = (to_local * (solved.end - pose.origin), solved.turn.map(|turn| to_local * turn * pose.basis));
        self.children_turn = local.1.map(without_scale);
        let (arm, between_ticks) = (self.base().clone(), self.timing.is_between_ticks());
        let mut turns = std::mem::take(&mut self.turns);
        // Scripts that hear of the move may call the arm.
        let reentry = self.base_mut();
        for mut child in children::<Node3D>(&arm) {
            let (position, turn) = if child.is_set_as_top_level() { (solved.end, solved.turn) } else { local };
            let mut place = |child: &mut Gd<Node3D>| {
                child.set_position(position);
                turns.apply(child, turn);
            };
            if between_ticks {
                without_blending(&mut child, camera.as_deref_mut(), place);
            } else {
                place(&mut child);
            }
        }
        drop(reentry);
        self.turns = turns;
    }

    fn move_camera(&mut self, mut camera: Gd<Camera3D>, basis: Basis, solved: &Solved, lag: Vector3) {
        let pose = Transform3D::new(solved.turn.map_or(basis, |turn| turn * basis), solved.end + lag);
        let mut node = camera.clone().upcast::<Node3D>();
        let between_ticks = self.timing.is_between_ticks();
        let _reentry = self.base_mut();
        if between_ticks {
            without_blending(&mut node, Some(&mut camera), |node| node.set_global_transform(pose));
        } else {
            node.set_global_transform(pose);
        }
    }

    fn wish(&mut self, mount: &Mount, target: Vector3, boom: Vector3, shoulder: Vector3) -> Attempt<Wish> {
        let screen = mount.camera.get_viewport().ok_or("the camera is in no viewport")?.get_visible_rect().size;
        let lens = self.lens.read(&mount.camera, screen)?;
        self.camera_in_use = Some(mount.camera.instance_id());
        Ok(Wish { target, boom, shoulder, basis: mount.basis, eye_offset: mount.eye_offset, lag: Vector3::ZERO, lens })
    }

    fn solve(&mut self, wish: &Wish, settings: Settings, delta: f64) -> Attempt<Solved> {
        if !self.tracker.scene_is_current {
            let scene = self.new_scene()?;
            self.tracker.use_scene(scene);
        }
        let conditions = self.conditions(settings, delta)?;
        let solved = self.tracker.solve(wish, &conditions)?;
        if self.debug_draw {
            self.draw_debug_lines();
        }
        Ok(solved)
    }

    fn conditions(&self, mut settings: Settings, delta: f64) -> Attempt<Conditions> {
        let when = self.timing.when()?;
        let drawn = |node: Option<Gd<Node3D>>| {
            let mut node = node.filter(|node| node.is_inside_tree())?;
            Some(if when.between_ticks {
                node.get_global_transform_interpolated()
            } else {
                node.get_global_transform()
            })
        };
        let side = if self.stay_under_water { -1.0 } else { 1.0 };
        if self.auto_update {
            let scale = settings.character_scale * scale_of(self.base().get_global_basis());
            settings.character_scale = scale.clamp(*SCALES.start(), *SCALES.end());
        }
        Ok(Conditions {
            settings,
            delta,
            shake: self.view_shake,
            world_up: self.world_up,
            side_lock: SideLock::try_from(self.side_lock as u32).unwrap_or_default(),
            focus: drawn(self.get_focus_node()).map(|pose| (pose.origin, self.focus_radius)),
            surface: drawn(self.get_water_surface()).map(|pose| (pose.origin, pose.basis.col_b() * side)),
            slowdown: self.timing.slowdown(),
            when,
        })
    }

    fn new_scene(&mut self) -> Attempt<Scene> {
        let space = self.base().get_world_3d().ok_or("the arm is in no 3D world")?.get_space();
        let mut ancestors = std::iter::successors(self.base().get_parent(), |node| node.get_parent());
        let own_body = ancestors.find_map(|node| node.try_cast::<PhysicsBody3D>().ok());
        let own_rid = own_body.filter(|_| self.exclude_parent).map(|body| body.get_rid());
        let ignored: Vec<Rid> = own_rid.into_iter().chain(self.excluded.iter().copied()).collect();
        Ok(Scene::new(
            self.base().get_tree(),
            space,
            Filter { solid: self.collision_mask, see_through: self.see_through_mask, ignored },
        ))
    }

    /// For when the world, or which of its bodies count, has changed.
    pub(super) fn forget_scene(&mut self) {
        self.tracker.scene_is_current = false;
        self.guard = None;
    }

    fn draw_debug_lines(&mut self) {
        let Some(world) = self.base().get_world_3d() else { return };
        let lines =
            self.tracker.camera.debug_lines().map(|line| (to_godot(line.from), to_godot(line.to), color_of(line.kind)));
        self.lines.get_or_insert_with(|| LineMesh::new(&world, LineMesh::IN_GAME)).show(lines.collect());
    }
}
