extends "case.gd"
## Plays the demo with its own input bindings.

const Judge := preload("judge.gd")

var _demo: Node = preload("res://demo/demo.tscn").instantiate()
var _player: CharacterBody3D = _demo.get_node("Player")
var _view: Node3D = _demo.get_node("Player/Pivot")


func _init() -> void:
	super()
	add_child(_demo)


func test_tab_and_gamepad_switch_arms() -> void:
	var tab: InputEventKey = InputEventKey.new()
	tab.physical_keycode = KEY_TAB
	tab.pressed = true
	var button: InputEventJoypadButton = InputEventJoypadButton.new()
	button.button_index = JOY_BUTTON_Y
	button.pressed = true
	await _send(tab)
	check(get_viewport().get_camera_3d().get_parent() is SpringArm3D, "Tab gives SpringArm3D")
	await _send(button)
	check(get_viewport().get_camera_3d().get_parent() is NearfaceArm3D, "Y gives NearfaceArm3D")


func test_mouse_and_stick_orbit() -> void:
	var mouse: InputEventMouseMotion = InputEventMouseMotion.new()
	mouse.screen_relative = Vector2(100.0, 0.0)
	await _send(mouse)
	check(_view.rotation.y < -0.1, "the mouse turns the view right")
	await _hold_stick(JOY_AXIS_RIGHT_X, -1.0, 0.5)
	check(_view.rotation.y > 0.5, "the stick turns it left")


func test_walk_into_the_house_is_clear_on_every_frame() -> void:
	get_tree().physics_interpolation = true
	var demo_arm: NearfaceArm3D = _view.get_node("NearfaceArm3D")
	var blockers: Array[Object] = []
	_player.position.x = -3.5
	await wait(0.2)
	check_equal(demo_arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	demo_arm.status_changed.connect(func(_status: int) -> void: check(false, "it stays clear"))
	demo_arm.blocker_changed.connect(func(body: Object) -> void: blockers.append(body))
	await _hold_stick(JOY_AXIS_LEFT_Y, -1.0, 2.0)
	await _hold_stick(JOY_AXIS_RIGHT_X, 1.0, 2.5)
	check(_player.position.z < -7.0, "the player is in the house")
	check(_demo.get_node("Level/Buildings") in blockers, "the house stopped the camera")


func test_presets_take_turns() -> void:
	var demo_arm: NearfaceArm3D = _view.get_node("NearfaceArm3D")
	var key: InputEventKey = InputEventKey.new()
	key.physical_keycode = KEY_P
	key.pressed = true
	for preset: int in [1, 2, 3, 0]:
		await _send(key)
		check_equal(demo_arm.preset, preset, "the preset")


func test_lift_carries_the_player_under_a_clear_camera() -> void:
	get_tree().physics_interpolation = true
	var demo_arm: NearfaceArm3D = _view.get_node("NearfaceArm3D")
	_player.position = (_demo.get_node("Level/Lift") as Node3D).position + Vector3.UP * 0.1
	_player.reset_physics_interpolation()
	demo_arm.reset()
	await wait(1.5)
	var length: float = demo_arm.get_hit_length()
	for frame: int in 400:
		await frame_drawn
		check_close(demo_arm.get_hit_length(), length, "the hit length", 0.05)
	check(_player.position.y > 3.0, "the player is level with the roof")


func test_bystander_is_faded_and_never_pushes() -> void:
	var demo_arm: NearfaceArm3D = _view.get_node("NearfaceArm3D")
	var faded: Array[Object] = []
	demo_arm.see_through_changed.connect(
		func(body: Object, _fade: float) -> void: faded.append(body)
	)
	await wait(0.2)
	demo_arm.blocker_changed.connect(func(_body: Object) -> void: check(false, "nothing pushes"))
	await wait(4.0)
	check(_demo.get_node("Level/Bystander") in faded, "the bystander was faded")


func test_lock_on_brings_the_enemy_into_the_picture() -> void:
	var enemy: Node3D = _demo.get_node("Level/Enemy")
	var key: InputEventKey = InputEventKey.new()
	key.physical_keycode = KEY_E
	key.pressed = true
	var view: Camera3D = _view.get_node("NearfaceArm3D/Camera3D")
	await cut()
	check(not view.is_position_in_frustum(enemy.global_position), "it starts out of the picture")
	await _send(key)
	await wait(1.0)
	check_equal(view.get_parent().get("focus_node"), enemy, "the focus")
	check(view.is_position_in_frustum(enemy.global_position), "it is in the picture")


func test_gate_closes_behind_the_player_with_no_jump() -> void:
	get_tree().physics_interpolation = true
	var demo_arm: NearfaceArm3D = _view.get_node("NearfaceArm3D")
	_player.position = Vector3(0.0, 0.01, 9.5)
	_player.reset_physics_interpolation()
	await wait(0.2)
	demo_arm.reset()
	await frame_drawn
	check_close(demo_arm.get_hit_length(), 3.5, "the length through the open gate")
	for frame: int in 720:
		var before: float = demo_arm.get_hit_length()
		await frame_drawn
		check_close(demo_arm.get_hit_length(), before, "the next length", 0.3 * before)
	check_equal(demo_arm.get_blocker(), _demo.get_node("Level/Gate"), "the blocker")


func test_swimmer_who_looks_up_keeps_the_camera_above_the_pool() -> void:
	var view: Camera3D = _view.get_node("NearfaceArm3D/Camera3D")
	var level: float = (_demo.get_node("Level/Pool") as Node3D).position.y
	_player.position = Vector3(4.0, 0.0, 19.0)
	_view.rotation.x = 0.3
	await wait(1.0)
	for frame: int in 300:
		await frame_drawn
		check((Judge.face_of(view) * Vector3.DOWN).y > level, "the face is above the water")
	check(_player.position.y < level - 1.0 and not _player.is_on_floor(), "the player floats")
	check(view.global_position.distance_to(_view.global_position) > 3.0, "the arm is long")


func test_corner_of_the_house_is_not_cut() -> void:
	var house: CSGShape3D = _demo.get_node("Level/Buildings")
	var judge: Judge = Judge.new()
	_player.set_physics_process(false)
	_player.position = Vector3(8.183304, 0.000839, -5.742427)
	_view.rotation_degrees = Vector3(-13.58, 127.47, 0.0)
	var demo_arm: NearfaceArm3D = _view.get_node("NearfaceArm3D")
	demo_arm.spring_length = 4.0
	await cut()
	demo_arm.reset()
	await wait(0.1)
	judge.add(Judge.faces_of(house.bake_static_mesh()), house.global_transform)
	var demo_camera: Camera3D = demo_arm.get_node("Camera3D")
	check_equal(demo_arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	check(not judge.cuts(demo_camera), "the face is not cut")


func _hold_stick(axis: JoyAxis, value: float, seconds: float) -> void:
	for held: float in [value, 0.0]:
		var stick: InputEventJoypadMotion = InputEventJoypadMotion.new()
		stick.axis = axis
		stick.axis_value = held
		Input.parse_input_event(stick)
		await wait(seconds if held else 0.05)


func _send(event: InputEvent) -> void:
	await cut()
	Input.parse_input_event(event)
	await wait(0.05)
