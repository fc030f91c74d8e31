extends "case.gd"
## The inspector's settings and the methods for teleports reach the core.

var _strafe_speed: float = 0.0


func _process(delta: float) -> void:
	super(delta)
	pivot.position.x += _strafe_speed * delta


func test_margin_and_keep_eye_clear() -> void:
	add_wall_behind()
	arm.margin = 0.2
	await cut()
	check_length(2.0 + NEAR - 0.2)
	arm.keep_eye_clear = true
	await cut()
	check_length(2.0 - 0.2)


func test_ray_methods_are_approximate() -> void:
	add_wall_behind()
	var lengths: Dictionary[int, float] = {
		NearfaceArm3D.METHOD_FOUR_RAYS: AT_WALL, NearfaceArm3D.METHOD_ONE_RAY: 2.0 - MARGIN
	}
	for method: int in lengths:
		arm.method = method
		await cut()
		check_close(arm.get_hit_length(), lengths[method], "the hit length")
		check_equal(arm.get_status(), NearfaceArm3D.STATUS_APPROXIMATE, "the status")


func test_min_distance_is_given_up_or_held() -> void:
	add_wall_behind(0.3)
	arm.min_distance = 1.0
	await cut()
	check_length(0.3 + NEAR - MARGIN)
	check(arm.get_fade() > 0.0, "the character fades")
	arm.below_minimum = NearfaceArm3D.BELOW_MINIMUM_HOLD
	await cut()
	check_close(arm.get_hit_length(), 1.0, "the hit length")
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_NO_CLEAR_PLACE, "the status")


func test_steps_aside_when_near_may_not_change() -> void:
	add_wall_beside(0.25)
	arm.allow_smaller_near = false
	await cut()
	check_close(camera.near, NEAR, "near", 1e-7)
	check(face_bounds().end.x < 0.25, "the face is beside the wall")
	arm.allow_step_aside = false
	await cut()
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_NO_CLEAR_PLACE, "the status")


func test_shoulder_offset_gives_way_to_a_wall() -> void:
	add_wall_beside(0.6)
	arm.shoulder_offset = Vector3.RIGHT
	await cut()
	check_eye(HEAD + Vector3(0.6 - HALF_WIDTH - MARGIN, 0.0, 4.0))


func test_release_eases_and_reset_does_not() -> void:
	var wall: Node = add_wall_behind(0.7)
	arm.hold_seconds = 0.0
	arm.release_seconds = 2.0
	await cut()
	wall.free()
	await wait(0.7)
	check(arm.get_hit_length() > 1.05 and arm.get_hit_length() < 3.0, "the arm is on its way out")
	await cut()
	check_length(4.0)


func test_shifted_origin_is_not_movement() -> void:
	var wall: Node3D = add_wall_behind()
	await cut()
	var shift: Vector3 = Vector3(0.0, 0.0, 1000.0)
	wall.position += shift
	pivot.position += shift
	arm.shift_origin(shift)
	arm.process_mode = Node.PROCESS_MODE_DISABLED
	# GodotPhysics and Jolt learn of the wall's move at their next step.
	await wait(0.05)
	arm.process_mode = Node.PROCESS_MODE_INHERIT
	for frame: int in 20:
		await frame_drawn
		check_length(AT_WALL)


func test_pillar_passes_as_an_occluder() -> void:
	var pillar: Node = add_box(Vector3(-0.15, 0.0, 1.85), Vector3(0.15, 3.0, 2.15))
	var occluders: Array[Object] = []
	arm.occluder_changed.connect(func(body: Object) -> void: occluders.append(body))
	for length: float in await _strafe_from(-2.0):
		check_close(length, 4.0, "the hit length")
	check_equal(occluders, [pillar, null], "the occluders")


func test_look_ahead_spreads_the_move_in() -> void:
	add_box(Vector3(1.0, -FAR, 1.5), Vector3(6.0, FAR, 1.7))
	var lengths: Array[float] = await _strafe_from(-1.0)
	for frame: int in range(1, lengths.size()):
		check_close(lengths[frame], lengths[frame - 1], "the next length", 0.25)
	check_close(lengths[-1], 1.5 + NEAR - MARGIN, "the last length", 0.1)


## Each scene sets every number and switch of its release, and must never be edited.
func test_scenes_from_earlier_releases_open_whole() -> void:
	var counts: Dictionary[String, int] = {"1_0": 24, "1_1": 37}
	for release: String in counts:
		var scene: PackedScene = load("res://tests/release_%s.tscn" % release)
		var stored: SceneState = scene.get_state()
		var loaded: Node = scene.instantiate()
		check_equal(stored.get_node_property_count(0), counts[release], "the number stored")
		for index: int in stored.get_node_property_count(0):
			var property: String = stored.get_node_property_name(0, index)
			check_equal(loaded.get(property), stored.get_node_property_value(0, index), property)
		loaded.free()


## A script cannot declare a member that its base class has.
func test_script_with_the_usual_names_can_extend_the_arm() -> void:
	var script: GDScript = GDScript.new()
	script.source_code = "extends NearfaceArm3D\n"
	for member: String in [
		"camera", "shake", "target", "player", "offset", "zoom", "fade", "focus"
	]:
		script.source_code += "var %s: Variant\n" % member
	check_equal(script.reload(), OK, "the result of compiling it")


func _strafe_from(x: float) -> Array[float]:
	pivot.position.x = x
	await cut()
	_strafe_speed = 3.0
	var lengths: Array[float] = []
	while pivot.position.x < x + 4.0:
		await frame_drawn
		lengths.append(arm.get_hit_length())
	return lengths
