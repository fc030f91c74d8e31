//! When the arm updates: as late in each frame as Godot allows, so that it solves the pose that is drawn.

use godot::classes::Engine;
use godot::classes::notify::Node3DNotification;
use godot::classes::tween::TweenPauseMode;
use godot::init::GdextBuild;
use godot::prelude::*;

use super::NearfaceArm3D;
use crate::clock::Clock;
use crate::drawn_pose::FrameStart;
use crate::scene::{When, physics_has_own_thread};

#[derive(Default)]
pub struct Timing {
    /// Set while the arm is in a running game's tree.
    hooks: Option<Hooks>,
    frame_start: FrameStart,
    clock: Clock,
    /// The frame of the last update, and where the arm was.
    solved: Option<(u64, Transform3D)>,
    /// The camera's pose and lens, before the tweens ran.
    left: Option<(Transform3D, [real; 5])>,
}

struct Hooks {
    tree: Gd<SceneTree>,
    engine: Gd<Engine>,
    threaded: bool,
    /// Before 4.5 a camera is interpolated on its own, and cannot be placed between ticks.
    camera_blends_alone: bool,
    before_tick: Callable,
    before_process: Callable,
    after_process: Callable,
    after_tick: Callable,
    after_tweens: Callable,
}

impl Timing {
    /// Whether what is drawn now is a blend of two physics ticks.
    pub fn is_between_ticks(&self) -> bool {
        let blends =
            |hooks: &Hooks| hooks.tree.is_physics_interpolation_enabled() && !hooks.engine.is_in_physics_frame();
        self.hooks.as_ref().is_some_and(blends)
    }

    pub fn when(&self) -> Result<When, &'static str> {
        let hooks = self.hooks.as_ref().ok_or("the arm is not in the scene tree of a running game")?;
        Ok(When {
            can_query: !hooks.threaded || hooks.engine.is_in_physics_frame(),
            between_ticks: self.is_between_ticks(),
        })
    }

    pub fn drawn_transform(&mut self, arm: &Gd<Node3D>) -> Transform3D {
        let global = arm.get_global_transform();
        self.solved = self.hooks.as_ref().map(|hooks| (hooks.engine.get_process_frames(), global));
        self.is_between_ticks().then(|| self.frame_start.drawn_transform()).flatten().unwrap_or(global)
    }

    /// How much slower than the player's time the game's runs.
    pub fn slowdown(&self) -> f64 {
        self.hooks.as_ref().map_or(1.0, |hooks| hooks.engine.get_time_scale().min(1.0))
    }

    /// `delta`, unless it is 0 because the game's time has stopped. The view can still be turned then.
    pub fn unless_stopped(&mut self, delta: f64) -> f64 {
        match &mut self.hooks {
            Some(hooks) if delta == 0.0 && hooks.engine.get_time_scale() == 0.0 => {
                self.clock.while_stopped(&mut hooks.tree, &hooks.engine)
            }
            _ => {
                self.clock.stop();
                delta
            }
        }
    }

    fn updates_on_ticks(&self) -> bool {
        self.hooks
            .as_ref()
            .is_some_and(|hooks| hooks.camera_blends_alone && hooks.tree.is_physics_interpolation_enabled())
    }
}

#[godot_api]
impl INode3D for NearfaceArm3D {
    // Not `process`: a script on this node that defines `_process` would replace it.
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => self.start_timing(),
            Node3DNotification::ENTER_WORLD => self.forget_scene(),
            Node3DNotification::EXIT_TREE => {
                self.stop_timing();
                self.reset();
                self.restore_children();
            }
            Node3DNotification::EDITOR_PRE_SAVE => self.restore_children(),
            Node3DNotification::EXIT_WORLD => self.lines = None,
            Node3DNotification::CHILD_ORDER_CHANGED => self.refresh_warnings(),
            _ => self.keep_time(what),
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings().map(GString::from).collect()
    }
}

impl NearfaceArm3D {
    fn start_timing(&mut self) {
        self.base_mut().set_process_internal(true);
        let engine = Engine::singleton();
        if engine.is_editor_hint() {
            return;
        }
        self.base_mut().set_physics_process_internal(true);
        self.base_mut().set_notify_transform(true);
        let mut tree = self.base().get_tree();
        let before_process = self.callable("before_process", Self::before_process);
        tree.connect("process_frame", &before_process);
        let before_tick = self.callable("before_tick", Self::before_tick);
        tree.connect("physics_frame", &before_tick);
        let after_process = self.callable("after_process", Self::after_process);
        let after_tick = self.callable("after_tick", Self::after_tick);
        let after_tweens = self.callable("after_tweens", Self::after_tweens);
        self.callable("after_entering", Self::after_entering).call_deferred(&[]);
        let (threaded, camera_blends_alone) = (physics_has_own_thread(), GdextBuild::before_api("4.5"));
        self.timing.hooks = Some(Hooks {
            tree,
            engine,
            threaded,
            camera_blends_alone,
            before_tick,
            before_process,
            after_process,
            after_tick,
            after_tweens,
        });
    }

    fn stop_timing(&mut self) {
        if let Some(mut hooks) = std::mem::take(&mut self.timing).hooks {
            hooks.tree.disconnect("process_frame", &hooks.before_process);
            hooks.tree.disconnect("physics_frame", &hooks.before_tick);
        }
    }

    fn keep_time(&mut self, what: Node3DNotification) {
        let Some(hooks) = &self.timing.hooks else {
            if what == Node3DNotification::INTERNAL_PROCESS {
                self.show_in_editor();
            }
            return;
        };
        match what {
            Node3DNotification::RESET_PHYSICS_INTERPOLATION => self.timing.frame_start.forget(),
            Node3DNotification::INTERNAL_PHYSICS_PROCESS
                if hooks.threaded && !(self.auto_update && self.timing.updates_on_ticks()) =>
            {
                hooks.after_tick.call_deferred(&[]);
            }
            _ if !self.auto_update => {}
            // Deferred, the update comes after every node's turn, whatever their order and priority.
            Node3DNotification::INTERNAL_PROCESS if !self.timing.updates_on_ticks() => {
                hooks.after_process.call_deferred(&[]);
            }
            Node3DNotification::INTERNAL_PHYSICS_PROCESS if self.timing.updates_on_ticks() => {
                hooks.after_process.call_deferred(&[]);
            }
            // Tweens and timers run later still.
            Node3DNotification::TRANSFORM_CHANGED => {
                if let Some((frame, transform)) = self.timing.solved
                    && frame == hooks.engine.get_process_frames()
                    && transform != self.base().get_global_transform()
                    && self.timing.updates_on_ticks() == hooks.engine.is_in_physics_frame()
                {
                    self.update(0.0);
                }
            }
            _ => {}
        }
    }

    fn before_tick(&mut self) {
        if let Some(follower) = &mut self.follower {
            follower.return_to_tick();
        }
    }

    fn before_process(&mut self) {
        if self.timing.is_between_ticks() {
            let arm = self.base().clone();
            self.timing.frame_start.record(arm);
        }
    }

    /// A scene is changed after `_process`, and is drawn once before its nodes get a turn.
    fn after_entering(&mut self) {
        if self.auto_update && self.timing.solved.is_none() && self.timing.hooks.is_some() {
            self.update(0.0);
            // The game may not have put its character in place yet.
            self.tracker.reset();
        }
    }

    /// Physics that has its own thread can be asked only now, so the frames until the next tick depend on this.
    fn after_tick(&mut self) {
        if self.timing.when().is_ok_and(|when| when.can_query) {
            let target = self.auto_update.then(|| self.base().get_global_position());
            self.tracker.scout(target);
            self.guard.iter_mut().for_each(|guard| guard.scout(target));
        }
    }

    fn after_process(&mut self) {
        // The game may have stopped or removed the arm since this was queued.
        if self.auto_update && self.timing.hooks.is_some() {
            let delta = match self.timing.updates_on_ticks() {
                true => self.base().get_physics_process_delta_time(),
                false => self.base().get_process_delta_time(),
            };
            // The hand on the mouse is not in slow motion.
            let slowdown = self.timing.slowdown();
            self.force_update(if slowdown > 0.0 { delta / slowdown } else { 0.0 });
            self.wait_for_tweens();
        }
    }

    /// A camera does not tell that a tween has moved it or changed its lens. Tweens run in the order of their making.
    fn wait_for_tweens(&mut self) {
        let Some(hooks) = self.timing.hooks.as_mut().filter(|hooks| !hooks.engine.is_in_physics_frame()) else {
            return;
        };
        if !hooks.tree.get_processed_tweens().is_empty()
            && let Some(mut last) = hooks.tree.create_tween()
        {
            last.set_pause_mode(TweenPauseMode::PROCESS);
            last.set_ignore_time_scale();
            last.tween_callback(&hooks.after_tweens);
            self.timing.left = self.camera_state();
        }
    }

    fn after_tweens(&mut self) {
        if self.auto_update && self.timing.hooks.is_some() && self.timing.left != self.camera_state() {
            self.update(0.0);
        }
    }

    fn camera_state(&self) -> Option<(Transform3D, [real; 5])> {
        let camera = self.get_camera_in_use().filter(|camera| camera.is_inside_tree())?;
        let lens =
            [camera.get_fov(), camera.get_size(), camera.get_near(), camera.get_h_offset(), camera.get_v_offset()];
        Some((camera.get_global_transform(), lens))
    }

    pub(super) fn update(&mut self, delta: f64) {
        let result = self.carry_children(delta);
        self.announce(result);
    }

    /// Unlike a `#[func]`, this adds nothing to the node's public methods.
    fn callable(&self, name: &'static str, method: fn(&mut Self)) -> Callable {
        let mut arm = self.to_gd();
        self.to_gd().linked_callable(name, move |_| {
            if arm.is_instance_valid() {
                method(&mut arm.bind_mut());
            }
        })
    }
}
