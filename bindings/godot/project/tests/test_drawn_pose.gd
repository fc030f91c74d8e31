extends "case.gd"
## The pose that is drawn is the one that was solved, however and whenever the game moves the arm.

const TURN_SPEED: float = PI

var _each_frame: Callable
var _each_tick: Callable


func _init() -> void:
	super()
	Engine.physics_ticks_per_second = 10
	add_wall_beside(1.0)
	# Later than the arm, as a script below it in the tree would be.
	process_priority = 100
	process_physics_priority = 100


func _process(delta: float) -> void:
	super(delta)
	if _each_frame:
		_each_frame.call(delta)


func _physics_process(delta: float) -> void:
	if _each_tick:
		_each_tick.call(delta)


func test_turned_on_each_frame() -> void:
	_each_frame = _turn
	await _check_two_turns()


func test_turned_by_a_tween() -> void:
	await cut()
	create_tween().tween_property(pivot, "rotation:y", 2.0 * TAU, 4.0)
	await _check_two_turns()


func test_interpolated_and_turned_on_each_tick() -> void:
	get_tree().physics_interpolation = true
	_each_tick = _turn
	await _check_two_turns()


func test_interpolated_but_turned_on_each_frame() -> void:
	get_tree().physics_interpolation = true
	# Godot warns of any interpolated camera that moves between ticks, with or without an arm.
	camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_each_frame = _turn
	await _check_two_turns()


func test_interpolated_body_with_a_pivot_turned_on_each_frame() -> void:
	get_tree().physics_interpolation = true
	var body: Node3D = Node3D.new()
	viewport.add_child(body)
	pivot.reparent(body)
	pivot.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_each_frame = _turn
	_each_tick = func(_delta: float) -> void:
		body.position.x = 0.3 * sin(Engine.get_physics_frames())
		body.rotation.y = 0.2 * cos(Engine.get_physics_frames())
	await _check_two_turns()


func test_interpolated_teleport_between_ticks() -> void:
	get_tree().physics_interpolation = true
	pivot.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_ON
	camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	await cut()
	pivot.position.x = -10.0
	await wait(0.25)
	_each_frame = func(_delta: float) -> void:
		pivot.position.x = 0.0
		pivot.rotation.y = PI / 2.0
		pivot.reset_physics_interpolation()
		arm.reset()
	await frame_drawn
	check_close(_drawn_reach(), 1.0 - MARGIN, "the face's reach")


func _turn(delta: float) -> void:
	pivot.rotation.y += TURN_SPEED * delta


func _check_two_turns() -> void:
	arm.look_ahead_seconds = 0.0
	await cut()
	var farthest: float = -INF
	var frames: int = 0
	var ticks: int = Engine.get_physics_frames()
	while Engine.get_physics_frames() < ticks + 40:
		await frame_drawn
		frames += 1
		farthest = maxf(farthest, _drawn_reach())
		check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	check(frames > 500, "many frames were drawn for each tick")
	check_close(farthest, 1.0 - MARGIN, "the face's farthest reach toward the wall")


func _drawn_reach() -> float:
	var drawn: Transform3D = camera.get_global_transform_interpolated()
	var scale: float = camera.near / NEAR
	var left: Vector3 = drawn * (Vector3(-HALF_WIDTH, 0.0, -NEAR) * scale)
	var right: Vector3 = drawn * (Vector3(HALF_WIDTH, 0.0, -NEAR) * scale)
	return maxf(left.x, right.x)
