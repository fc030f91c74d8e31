extends "case.gd"
## What holds when physics runs on its own thread, and can be queried only during its tick.


func _physics_process(delta: float) -> void:
	pivot.rotation.y += PI * delta


func test_every_tick_is_clear() -> void:
	check(ProjectSettings.get_setting("physics/3d/run_on_separate_thread"), "physics has a thread")
	add_wall_beside(1.0)
	arm.look_ahead_seconds = 0.0
	await cut()
	var farthest: float = -INF
	for frame: int in 300:
		await frame_drawn
		farthest = maxf(farthest, face_bounds().end.x)
		check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	check_close(farthest, 1.0 - MARGIN, "the face's farthest reach toward the wall")


func test_update_between_ticks_is_refused_and_moves_nothing() -> void:
	set_physics_process(false)
	add_wall_behind()
	await cut()
	arm.force_update()
	check_one_error("_physics_process")
	check_eye(HEAD + Vector3.BACK * AT_WALL)
