extends "case.gd"
## Plays the demo with its own input bindings.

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
