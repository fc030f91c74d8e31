extends "case.gd"
## Reading the camera's lens, and lending and returning its near distance.


func test_lens_is_read_anew_on_every_frame() -> void:
	add_wall_beside(1.0)
	pivot.rotation_degrees.y = 30.0
	await cut()
	var changes: Array[Callable] = [
		camera.set_fov.bind(90.0),
		viewport.set_size.bind(Vector2i(2100, 900)),
		camera.set_orthogonal.bind(0.7, NEAR, 100.0),
		camera.set_frustum.bind(0.7, Vector2(0.1, 0.0), NEAR, 100.0),
	]
	for change: Callable in changes:
		change.call()
		await frame_drawn
		check(face_bounds().end.x < 1.0, "the face is clear right after %s" % change)
		await cut()
		_check_face_rests_at(1.0)


func test_keep_width() -> void:
	add_wall_beside(1.0)
	pivot.rotation_degrees.y = 30.0
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	await cut()
	_check_face_rests_at(1.0)
	camera.set_orthogonal(0.8, NEAR, 100.0)
	await cut()
	_check_face_rests_at(1.0)


func test_frustum_keeps_width_as_the_renderer_does() -> void:
	# get_camera_projection() ignores keep_aspect for a frustum, so face_bounds() cannot judge this.
	add_box(Vector3(0.4, 0.0, 2.0), Vector3(1.0, 3.0, 3.0))
	camera.set_frustum(0.6, Vector2.ZERO, NEAR, 100.0)
	await cut()
	check_length(AT_WALL)
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	await cut()
	check_length(4.0)


func test_rolled_and_mirrored_cameras() -> void:
	add_wall_beside(1.0)
	pivot.rotation_degrees.y = 30.0
	camera.set_frustum(0.3, Vector2(0.2, 0.1), NEAR, 100.0)
	camera.rotation_degrees.z = 40.0
	await cut()
	_check_face_rests_at(1.0)
	camera.scale.x = -1.0
	await cut()
	_check_face_rests_at(1.0)


func test_camera_that_does_not_look_along_the_arm() -> void:
	add_wall_behind()
	camera.rotation_degrees.y = 35.0
	await cut()
	check_close(face_bounds().end.z, 2.0 - MARGIN, "the face's far edge", MARGIN * 0.6)
	check_close(camera.rotation_degrees.y, 35.0, "the camera's own turn")


func test_h_offset_is_given_up_before_the_distance() -> void:
	add_box(Vector3(0.4, -FAR, 3.0), Vector3(1.0, FAR, 5.0))
	camera.h_offset = 0.5
	await cut()
	check_eye(HEAD + Vector3(0.4 - HALF_WIDTH - MARGIN, 0.0, 4.0))
	check_close(arm.get_hit_length(), 4.0, "the hit length")


func test_v_offset_gives_way_to_a_ceiling() -> void:
	add_box(Vector3(-FAR, 2.0, -FAR), Vector3(FAR, 3.0, FAR))
	camera.v_offset = 1.0
	await cut()
	check_eye(Vector3(0.0, 2.0 - HALF_HEIGHT - MARGIN, 4.0))
	check_equal(camera.v_offset, 1.0, "the camera's own offset")


func test_near_is_reduced_in_a_gap_and_then_restored() -> void:
	var walls: Array[Node] = await _squeeze()
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	for wall: Node in walls:
		wall.free()
	await wait(4.0)
	check_close(camera.near, NEAR, "near", 1e-7)


func test_near_set_while_reduced_is_the_one_restored() -> void:
	await _squeeze()
	camera.near = 0.4
	await frame_drawn
	check(face_bounds().end.x < 0.2, "the face still fits")
	pivot.position.x = 5.0
	await cut()
	check_close(camera.near, 0.4, "near", 1e-7)


func test_near_is_restored_when_the_camera_leaves_the_arm() -> void:
	await _squeeze()
	camera.reparent(viewport)
	await wait(0.1)
	check_one_error("has no camera")
	check_close(camera.near, NEAR, "near", 1e-7)


func test_near_is_restored_when_the_arm_leaves_the_tree_or_stops() -> void:
	await _squeeze()
	pivot.remove_child(arm)
	check_close(camera.near, NEAR, "near out of the tree", 1e-7)
	pivot.add_child(arm)
	await cut()
	check(camera.near < NEAR, "near is reduced again")
	arm.auto_update = false
	check_close(camera.near, NEAR, "near with the arm stopped", 1e-7)


func test_reduced_frustum_shows_the_same_picture() -> void:
	camera.set_frustum(0.4, Vector2(0.05, 0.02), NEAR, 100.0)
	await _squeeze()
	check_close(camera.size / camera.near, 0.4 / NEAR, "size over near", 1e-5)
	check_close(camera.frustum_offset.x / camera.near, 0.05 / NEAR, "offset over near", 1e-5)
	pivot.position.x = 5.0
	await cut()
	check_close(camera.size, 0.4, "size", 1e-7)
	check_equal(camera.frustum_offset, Vector2(0.05, 0.02), "the frustum's offset")


func _squeeze() -> Array[Node]:
	var walls: Array[Node] = [add_wall_beside(0.2), add_wall_beside(-1.2)]
	await cut()
	check(camera.near < NEAR, "near is reduced")
	check(face_bounds().position.x > -0.2 and face_bounds().end.x < 0.2, "the face fits the gap")
	return walls


## The margin grows the face on every side, so a slanted wall is up to √3 margins away.
func _check_face_rests_at(x: float) -> void:
	var gap: float = x - face_bounds().end.x
	check(gap > MARGIN - 0.001 and gap < 2.0 * MARGIN, "the gap %.4f is about the margin" % gap)
