extends "case.gd"
## What holds when physics runs on its own thread, and can be queried only during its tick.

var _turn_speed: float = PI


func _process(delta: float) -> void:
	super(delta)
	pivot.rotation.y += _turn_speed * delta


func test_every_frame_is_clear_of_a_grid_map() -> void:
	check(physics_has_own_thread(), "physics has a thread")
	Engine.physics_ticks_per_second = 20
	var grid: GridMap = add_grid([BoxShape3D.new()])
	for z: int in range(-6, 6):
		grid.set_cell_item(Vector3i(1, 1, z), 0)
	arm.look_ahead_seconds = 0.0
	await wait(0.3)
	var farthest: float = -INF
	for frame: int in 300:
		await frame_drawn
		farthest = maxf(farthest, face_bounds().end.x)
		check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	check_close(farthest, 1.0 - MARGIN, "the face's farthest reach toward the wall")


func test_jump_to_where_the_engine_has_not_been_asked_is_not_called_clear() -> void:
	_turn_speed = 0.0
	turn_off_easing()
	Engine.physics_ticks_per_second = 20
	add_grid([BoxShape3D.new()]).set_cell_item(Vector3i(100, 1, 2), 0)
	await wait(0.3)
	await get_tree().physics_frame
	await frame_drawn
	pivot.position.x = 100.5
	arm.reset()
	await frame_drawn
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_APPROXIMATE, "the status before a tick")
	await wait(0.1)
	check_length(AT_WALL)


func test_update_between_ticks_sees_a_new_wall() -> void:
	_turn_speed = 0.0
	await cut()
	add_wall_behind()
	arm.force_update()
	check_length(AT_WALL)
