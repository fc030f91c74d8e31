extends "case.gd"
## Shake, stopped time and moving platforms.

const SHAKE: float = 0.1


func test_shake_is_drawn_whole_by_every_route() -> void:
	var holder: Node3D = Node3D.new()
	arm.add_child(holder)
	camera.reparent(holder)
	camera.h_offset = 0.5
	var routes: Dictionary[Callable, Vector3] = {
		func(amount: float) -> void: camera.h_offset = 0.5 + amount: Vector3.RIGHT,
		camera.set_v_offset: Vector3.UP,
		func(amount: float) -> void: camera.position.y = amount: Vector3.UP,
		func(amount: float) -> void: arm.view_shake.x = amount: Vector3.RIGHT,
	}
	for route: Callable in routes:
		await cut()
		for frame: int in 60:
			var amount: float = SHAKE * sin(frame * 0.7)
			route.call(amount)
			await frame_drawn
			check_eye(HEAD + Vector3(0.5, 0.0, 4.0) + routes[route] * amount)
		route.call(0.0)


func test_violent_shake_is_not_taken_for_a_swap() -> void:
	await cut()
	for frame: int in 90:
		camera.h_offset = 0.4 * cos(frame * 2.0)
		await frame_drawn
		if frame > 0:
			check_close(camera.get_camera_transform().origin.x, camera.h_offset, "the eye", 0.04)


func test_shake_never_enters_a_wall() -> void:
	add_wall_beside(HALF_WIDTH + 0.05)
	await cut()
	for frame: int in 60:
		camera.h_offset = SHAKE * sin(frame * 0.7)
		await frame_drawn
		check(face_bounds().end.x < HALF_WIDTH + 0.05, "the face is beside the wall")
		check_close(arm.get_hit_length(), 4.0, "the hit length")


func test_shoulder_swap_through_h_offset_eases() -> void:
	camera.h_offset = 0.5
	await cut()
	camera.h_offset = -0.5
	await frame_drawn
	check(camera.get_camera_transform().origin.x > 0.3, "the swap has only begun")
	await wait(1.5)
	check_eye(HEAD + Vector3(-0.5, 0.0, 4.0))


func test_arm_comes_back_out_while_time_is_stopped_or_slow() -> void:
	add_wall_behind(1.0)
	for time_scale: float in [0.0, 0.01]:
		pivot.rotation.y = 0.0
		Engine.time_scale = time_scale
		await cut()
		pivot.rotation.y = PI
		for frame: int in 3:
			await frame_drawn
		check(arm.get_hit_length() < 3.0, "the arm eases out")
		for frame: int in 400:
			await frame_drawn
		check_length(4.0)


func test_ride_in_a_fast_lift_keeps_the_camera_still() -> void:
	get_tree().physics_interpolation = true
	var lift: Node3D = add_box(Vector3(-6, -1, -6), Vector3(6, 0, 6), AnimatableBody3D.new())
	var roof: CollisionShape3D = CollisionShape3D.new()
	roof.shape = (lift as CollisionObject3D).shape_owner_get_shape(0, 0)
	roof.position.y = 4.0
	lift.add_child(roof)
	var rider: CharacterBody3D = CharacterBody3D.new()
	add_box(Vector3(-0.3, 0.001, -0.3), Vector3(0.3, 1.8, 0.3), rider)
	pivot.reparent(rider)
	pivot.rotation_degrees.x = -10.0
	await cut()
	var tick: Callable = func() -> void:
		lift.position.y += 6.0 / Engine.physics_ticks_per_second
		rider.velocity = Vector3.DOWN
		rider.move_and_slide()
	get_tree().physics_frame.connect(tick)
	for frame: int in 300:
		await frame_drawn
		check_close(arm.get_hit_length(), 4.0, "the hit length", 0.02)
	get_tree().physics_frame.disconnect(tick)
	check(rider.position.y > 10.0, "the rider went up")


func test_moving_wall_counts_where_it_is_drawn() -> void:
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 10
	arm.hold_seconds = 0.0
	arm.release_seconds = 0.0
	var wall: Node3D = add_box(Vector3(-9, -9, 1), Vector3(9, 9, 2), AnimatableBody3D.new())
	var tick: Callable = func() -> void: wall.position.z += 0.2
	await cut()
	get_tree().physics_frame.connect(tick)
	for frame: int in 150:
		await frame_drawn
		var drawn: float = wall.get_global_transform_interpolated().origin.z - 0.5
		check(face_bounds().end.z < drawn, "the face is before the wall that is drawn")
	get_tree().physics_frame.disconnect(tick)
	check(arm.get_hit_length() > 2.5, "the camera followed the wall")
