extends "case.gd"
## place_camera(), for a camera that no arm carries.

const WANTED: Transform3D = Transform3D(Basis.IDENTITY, HEAD + Vector3.BACK * 4.0)


func _init() -> void:
	super()
	arm.auto_update = false
	arm.position = Vector3(7.0, 8.0, 9.0)
	arm.remove_child(camera)
	viewport.add_child(camera)


func test_camera_is_placed_and_the_blocker_named() -> void:
	var wall: Node = add_wall_behind()
	await _place(WANTED)
	check_eye(HEAD + Vector3.BACK * AT_WALL)
	check_close(arm.get_hit_length(), AT_WALL, "the hit length")
	check_equal(arm.get_blocker(), wall, "the blocker")


func test_wanted_orientation_and_offsets_are_kept() -> void:
	var wanted: Transform3D = WANTED.rotated_local(Vector3.UP, 0.2)
	camera.h_offset = 0.25
	arm.shoulder_offset = Vector3(0.25, 0.0, 0.0)
	await _place(wanted)
	check(camera.global_basis.is_equal_approx(wanted.basis), "the camera looks the wanted way")
	check_eye(wanted * Vector3(0.5, 0.0, 0.0))


func test_near_is_reduced_and_restored() -> void:
	var wall: Node = add_wall_beside(0.2)
	await _place(WANTED)
	check(face_bounds().end.x < 0.2, "the face fits")
	wall.free()
	await _place(WANTED)
	check_close(camera.near, NEAR, "near", 1e-7)


func test_misuse_is_named() -> void:
	await get_tree().physics_frame
	arm.place_camera(null, HEAD, WANTED, 0.0)
	check_one_error("needs a camera")
	arm.place_camera(camera, HEAD, WANTED, -1.0)
	check_one_error("not negative")
	arm.place_camera(camera, HEAD, WANTED.scaled_local(Vector3.ZERO), 0.0)
	check_one_error("forward and up")
	arm.auto_update = true
	arm.place_camera(camera, HEAD, WANTED, 0.0)
	check_one_error("auto_update")
	check_eye(Vector3.ZERO)


func _place(wanted: Transform3D) -> void:
	await cut()
	await get_tree().physics_frame
	arm.place_camera(camera, HEAD, wanted, 0.0)
