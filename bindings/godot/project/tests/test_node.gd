extends "case.gd"
## Standing in for SpringArm3D: children, saving, signals and bad input.

const SCENE_PATH: String = "res://saved.tscn"


func test_has_every_member_of_spring_arm() -> void:
	var spring: SpringArm3D = SpringArm3D.new()
	var fresh: NearfaceArm3D = NearfaceArm3D.new()
	for method: Dictionary in ClassDB.class_get_method_list("SpringArm3D", true):
		check(fresh.has_method(method.name), "it has %s()" % method.name)
	for property: String in ["spring_length", "collision_mask", "margin"]:
		check_close(fresh.get(property), spring.get(property), "the default " + property, 1e-7)
	spring.free()
	fresh.free()


func test_places_children_as_spring_arm_does() -> void:
	var spring: SpringArm3D = SpringArm3D.new()
	pivot.add_child(spring)
	pivot.rotation = Vector3(0.3, 0.5, 0.1)
	pivot.scale = Vector3.ONE * 0.5
	for parent: Node3D in [spring, arm]:
		parent.add_child(Node.new())
		for top_level: bool in [false, true]:
			var child: Node3D = Node3D.new()
			child.top_level = top_level
			child.transform = Transform3D(Basis(Vector3.UP, 1.0), Vector3.ONE)
			parent.add_child(child)
	for length: float in [4.0, 0.0, -3.0]:
		spring.spring_length = length
		arm.spring_length = length
		await cut()
		check_close(arm.get_hit_length(), spring.get_hit_length(), "the hit length")
		for index: int in [-1, -2]:
			var ours: Transform3D = (arm.get_child(index) as Node3D).global_transform
			var theirs: Transform3D = (spring.get_child(index) as Node3D).global_transform
			check(ours.is_equal_approx(theirs), "a child is at %s (it is at %s)" % [theirs, ours])


func test_scaled_parent_scales_the_arm_and_margin_but_not_the_lens() -> void:
	add_wall_behind()
	for scale: Vector3 in [Vector3.ONE * 2.0, Vector3(3.0, 0.5, 0.8)]:
		pivot.scale = scale
		await cut()
		var length: float = 2.0 + NEAR - MARGIN * pow(scale.x * scale.y * scale.z, 1.0 / 3.0)
		check_eye(HEAD + Vector3.BACK * length)
		check_close(arm.get_hit_length(), length / scale.z, "the hit length")


func test_missing_camera_casts_one_ray_and_says_so() -> void:
	var marker: Node3D = Node3D.new()
	arm.add_child(marker)
	add_wall_behind()
	await cut()
	camera.free()
	await wait(0.1)
	check_one_error("has no camera")
	check_close(marker.position.z, 2.0 - MARGIN, "the child's distance")
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_APPROXIMATE, "the status")


func test_camera_freed_while_its_near_is_reduced() -> void:
	add_wall_beside(0.2)
	await cut()
	check(camera.near < NEAR, "near is reduced")
	camera.free()
	camera = Camera3D.new()
	var own_near: float = camera.near
	arm.add_child(camera)
	await cut()
	check_length(4.0)
	check_equal(camera.near, own_near, "the new camera's near")


func test_camera_deeper_below_the_arm() -> void:
	var holder: Node3D = Node3D.new()
	arm.add_child(holder)
	camera.reparent(holder)
	camera.position = Vector3(0.5, 0.0, 0.0)
	add_wall_behind()
	await cut()
	check_eye(HEAD + Vector3(0.5, 0.0, AT_WALL))
	add_wall_beside(0.6)
	await cut()
	check_eye(HEAD + Vector3(0.6 - HALF_WIDTH - MARGIN, 0.0, AT_WALL))


func test_follows_the_camera_in_use() -> void:
	var other: Camera3D = Camera3D.new()
	other.near = 0.1
	arm.add_child(other)
	add_wall_behind()
	await cut()
	check_length(AT_WALL)
	other.make_current()
	await cut()
	check_close(arm.get_hit_length(), 2.1 - MARGIN, "the hit length")


func test_script_on_the_arm_may_define_process() -> void:
	var script: GDScript = GDScript.new()
	script.source_code = "extends NearfaceArm3D\nfunc _process(_d: float) -> void: spring_length = 3"
	script.reload()
	arm.set_script(script)
	arm.set_process(true)
	await cut()
	check_length(3.0)


func test_every_property_survives_saving_and_loading() -> void:
	var changed: Dictionary[String, Variant] = {}
	for property: Dictionary in ClassDB.class_get_property_list("NearfaceArm3D", true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			if property.type != TYPE_OBJECT:
				changed[property.name] = _another_value(arm.get(property.name))
				arm.set(property.name, changed[property.name])
	check(changed.size() > 20, "the properties were found")
	var loaded: Node = _saved_and_loaded(arm)
	for property: String in changed:
		check_equal(loaded.get(property), changed[property], property)
	loaded.free()


func test_named_camera_and_shape_survive_saving_and_loading() -> void:
	camera.reparent(pivot)
	arm.placed_camera = camera
	arm.shape = SphereShape3D.new()
	arm.owner = pivot
	camera.owner = pivot
	var loaded: Node = _saved_and_loaded(pivot)
	var loaded_arm: NearfaceArm3D = loaded.get_child(0)
	check_equal(loaded_arm.placed_camera, loaded.get_child(1), "the camera")
	check(loaded_arm.shape is SphereShape3D, "the shape is kept")
	loaded.free()


func test_preset_with_a_setting_put_back_survives_saving_and_loading() -> void:
	arm.preset = NearfaceArm3D.PRESET_ADVENTURE
	var loaded: NearfaceArm3D = _saved_and_loaded(arm)
	check_equal(loaded.preset, NearfaceArm3D.PRESET_ADVENTURE, "the preset")
	loaded.free()
	arm.max_slide_degrees = 0.0
	loaded = _saved_and_loaded(arm)
	check_equal(loaded.preset, NearfaceArm3D.PRESET_CUSTOM, "the preset")
	check_equal(loaded.max_slide_degrees, 0.0, "the slide")
	check(loaded.max_rise_degrees > 0.0, "the rest of the preset is kept")
	loaded.free()


func test_scene_saved_in_a_tight_place_works_when_loaded() -> void:
	var wall: Node = add_wall_beside(0.2)
	await cut()
	check(camera.near < NEAR, "near is reduced")
	arm.reset()
	camera.owner = arm
	var loaded: NearfaceArm3D = _saved_and_loaded(arm)
	arm.free()
	wall.free()
	arm = loaded
	camera = loaded.get_child(0)
	pivot.add_child(arm)
	add_wall_behind()
	await cut()
	check_length(AT_WALL)


func test_signals_report_each_change_once() -> void:
	var heard: Array[Array] = []
	await cut()
	arm.blocker_changed.connect(func(body: Object) -> void: heard.append(["blocker", body]))
	arm.fade_changed.connect(
		func(fade: float) -> void: heard.append(["fade", fade == arm.get_fade()])
	)
	arm.status_changed.connect(func(status: int) -> void: heard.append(["status", status]))
	arm.min_distance = 3.0
	var wall: Node = add_wall_behind()
	await cut()
	check(arm.get_fade() > 0.0, "the character fades")
	check(
		["blocker", wall] in heard and ["fade", true] in heard, "%s has blocker and fade" % [heard]
	)
	heard.clear()
	pivot.position.z = 2.5
	await cut()
	check_equal(heard.count(["status", NearfaceArm3D.STATUS_NO_CLEAR_PLACE]), 1, "status signals")
	heard.clear()
	await wait(0.2)
	check_equal(heard, [], "what a still scene signals")


func test_handler_may_use_and_remove_the_arm() -> void:
	await cut()
	var remove: Callable = func(_body: Object) -> void:
		arm.force_update()
		pivot.remove_child(arm)
	arm.blocker_changed.connect(remove)
	add_wall_behind()
	await cut()
	check(not arm.is_inside_tree(), "the arm is removed")
	arm.free()


func test_bad_settings_are_refused_by_name() -> void:
	var bad: Dictionary[String, Variant] = {
		"margin": -1.0,
		"precision": 0.0,
		"hold_seconds": NAN,
		"max_queries": -1,
		"method": 7,
		"below_minimum": 7,
		"max_rise_degrees": 81.0,
		"preset": 7,
		"side_lock": -1,
		"focus_radius": -1.0,
		"character_scale": 0.0,
	}
	for property: String in bad:
		var before: Variant = arm.get(property)
		arm.set(property, bad[property])
		check_one_error(property + " cannot be")
		check_equal(arm.get(property), before, property)


func test_bad_frames_give_one_error_and_spoil_nothing() -> void:
	add_wall_behind()
	await cut()
	arm.spring_length = NAN
	await wait(0.1)
	check_one_error("finite")
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_NO_CLEAR_PLACE, "the status")
	check_eye(HEAD + Vector3.BACK * AT_WALL)
	arm.spring_length = 4.0
	await wait(0.1)
	check_length(AT_WALL)


func test_update_outside_the_tree_is_refused() -> void:
	pivot.remove_child(arm)
	arm.force_update()
	check_one_error("not in the scene tree")
	arm.free()


func test_debug_lines_add_no_nodes_and_move_nothing() -> void:
	add_wall_behind()
	arm.debug_draw = true
	await cut()
	check_length(AT_WALL)
	check_equal(arm.get_child_count(true), 1, "the number of children")


func _another_value(value: Variant) -> Variant:
	match typeof(value):
		TYPE_BOOL:
			return not value
		TYPE_INT:
			return value / 2 if value > 1 else value + 1
		TYPE_VECTOR3:
			return value + Vector3.ONE
	return snappedf(value + 0.25, 0.125)


func _saved_and_loaded(node: Node) -> Node:
	var scene: PackedScene = PackedScene.new()
	check_equal(scene.pack(node), OK, "packing")
	check_equal(ResourceSaver.save(scene, SCENE_PATH), OK, "saving")
	scene = ResourceLoader.load(SCENE_PATH, "", ResourceLoader.CACHE_MODE_IGNORE)
	return scene.instantiate()
