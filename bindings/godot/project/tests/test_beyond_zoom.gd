extends "case.gd"
## Presets, turning, swapping shoulders, see-through colliders and the notes.

const SEE_THROUGH: int = 4


func test_presets_replace_each_other_and_custom_undoes_one() -> void:
	check_equal(arm.preset, NearfaceArm3D.PRESET_CLASSIC, "the default preset")
	arm.preset = NearfaceArm3D.PRESET_SHOOTER
	check(arm.swap_shoulders, "a shooter swaps shoulders")
	arm.max_rise_degrees = 12.0
	arm.preset = NearfaceArm3D.PRESET_CLASSIC
	check(not arm.swap_shoulders and arm.max_rise_degrees == 0.0, "classic undoes both")
	check_equal(arm.margin, MARGIN, "a setting that no preset has")
	arm.preset = NearfaceArm3D.PRESET_CUSTOM
	check_equal(arm.max_rise_degrees, 12.0, "the custom rise")


func test_adventure_turns_the_camera_and_turns_it_back() -> void:
	var wall: Node = await _back_into_a_wall()
	check(arm.get_hit_length() > 1.5, "it stays out (at %.2f)" % arm.get_hit_length())
	check(face_bounds().end.z < 0.8, "the turned face is clear")
	var on_screen: Vector2 = camera.unproject_position(HEAD)
	check(on_screen.distance_to(viewport.size / 2.0) < 8.0, "the character keeps its place")
	check_close(camera.global_basis.x.y, 0.0, "the roll")
	check(arm.basis.is_equal_approx(Basis.IDENTITY), "the arm itself is not turned")
	wall.free()
	await wait(5.0)
	check_length(4.0)
	check_equal(camera.basis, Basis.IDENTITY, "the camera's own rotation")


func test_roll_set_during_a_turn_is_kept_and_the_turn_is_not() -> void:
	var wall: Node = await _back_into_a_wall()
	for frame: int in 30:
		camera.rotation.z = 0.002 * (frame + 1)
		await frame_drawn
	wall.free()
	await wait(5.0)
	check(
		camera.rotation.distance_to(Vector3(0, 0, 0.06)) < 0.001, "%s is a roll" % camera.rotation
	)


func test_shooter_swaps_shoulders_unless_locked() -> void:
	var swaps: Array[bool] = []
	arm.shoulder_swapped.connect(func(swapped: bool) -> void: swaps.append(swapped))
	arm.preset = NearfaceArm3D.PRESET_SHOOTER
	arm.side_lock = NearfaceArm3D.SIDE_LOCK_OWN
	camera.h_offset = 0.7
	add_wall_beside(0.4)
	await cut()
	await wait(1.5)
	check(not arm.is_swapped(), "a locked side stays")
	arm.side_lock = NearfaceArm3D.SIDE_LOCK_NONE
	await wait(3.0)
	check_equal(swaps, [true], "the swaps")
	check_eye(HEAD + Vector3(-0.7, 0.0, 4.0))


func test_see_through_bodies_are_signalled_and_a_wall_still_stops() -> void:
	var fades: Dictionary[Object, float] = {}
	arm.see_through_changed.connect(func(body: Object, fade: float) -> void: fades[body] = fade)
	var bushes: Array[CollisionObject3D] = [_add_bush(0.8), _add_bush(1.4)]
	add_wall_behind()
	await cut()
	await wait(1.0)
	check_length(AT_WALL)
	check_equal(fades, {bushes[0]: 1.0, bushes[1]: 1.0}, "the signalled fades")
	check_equal(arm.get_see_through(), {bushes[0]: 1.0, bushes[1]: 1.0}, "the listed fades")
	bushes[0].position.x = 5.0
	bushes[1].free()
	await wait(1.5)
	check_equal(fades[bushes[0]], 0.0, "the last signalled fade")
	check_equal(arm.get_see_through(), {}, "the listed fades")


func test_notes_are_readable_and_signalled() -> void:
	var heard: Array[int] = []
	await cut()
	arm.notes_changed.connect(func(notes: int) -> void: heard.append(notes))
	check_equal(arm.get_notes(), 0, "the notes in the open")
	add_wall_behind()
	await cut()
	check_equal(heard, [NearfaceArm3D.NOTE_BLOCKED], "the notes that were signalled")
	add_wall_beside(0.2)
	await cut()
	check(arm.get_notes() & NearfaceArm3D.NOTE_SMALLER_NEAR, "the smaller near is noted")


func _back_into_a_wall() -> Node:
	arm.preset = NearfaceArm3D.PRESET_ADVENTURE
	pivot.rotation_degrees = Vector3(-10.0, 30.0, 0.0)
	var wall: Node = add_wall_behind(0.8)
	await cut()
	await wait(3.0)
	check(arm.get_notes() & NearfaceArm3D.NOTE_TURNED, "the camera has turned")
	return wall


## On the solid layer too, as a body is when its owner only ticks one more box.
func _add_bush(z: float) -> CollisionObject3D:
	arm.see_through_mask = SEE_THROUGH
	var bush: CollisionObject3D = add_box(Vector3(-1.0, 0.0, z), Vector3(1.0, 3.0, z + 0.3))
	bush.collision_layer |= SEE_THROUGH
	return bush
