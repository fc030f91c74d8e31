extends "case.gd"
## The ways in which real projects build their cameras.

const Judge := preload("judge.gd")
const PhantomGuard := preload("res://addons/nearface/nearface_phantom_camera.gd")
const TURN_SPEED: float = 2.5

var _judge: Judge = Judge.new()
var _marker: Node3D = Node3D.new()
var _each_frame: Callable
var _each_tick: Callable


## What NearfacePhantomCamera uses of a PhantomCamera3D.
class Phantom:
	extends Node3D
	var follow_mode: int = 6
	var follow_target: Node3D
	var follow_offset: Vector3 = HEAD
	var collision_mask: int = 1


## Like a PhantomCameraHost, it moves the camera late, and only on ticks when following a body.
class Host:
	extends Node
	var active: Phantom
	var orbit: Node3D

	func _physics_process(_delta: float) -> void:
		var wanted: Transform3D = orbit.global_transform.translated_local(Vector3.BACK * 4.0)
		(get_parent() as Camera3D).global_transform = wanted

	func get_active_pcam() -> Node:
		return active

	func is_physics_based() -> bool:
		return true


func _init() -> void:
	super()
	var wall: BoxMesh = BoxMesh.new()
	wall.size = Vector3(1.0, 8.0, 3.0)
	add_shape(wall.create_trimesh_shape(), Vector3.RIGHT * 2.0)
	_judge.add(Judge.faces_of(wall), Transform3D(Basis.IDENTITY, Vector3.RIGHT * 2.0))
	arm.add_child(_marker)


func _process(delta: float) -> void:
	super(delta)
	if _each_frame:
		_each_frame.call(delta)


func _physics_process(delta: float) -> void:
	if _each_tick:
		_each_tick.call(delta)


func test_camera_beside_the_arm_copies_a_marker() -> void:
	_put_camera_beside()
	_each_frame = _turn_and_copy
	await _check_a_turn()


func test_camera_that_copies_a_marker_slides_only_once() -> void:
	_put_camera_beside()
	arm.preset = NearfaceArm3D.PRESET_ADVENTURE
	_each_frame = _turn_and_copy
	await _check_a_turn()
	await wait(2.0)
	check(camera.global_basis.is_equal_approx(_marker.global_basis), "it is turned as the marker")


func test_named_camera_is_carried_without_a_script() -> void:
	_put_camera_beside()
	_marker.free()
	arm.placed_camera = camera
	_each_frame = func(delta: float) -> void: pivot.rotation.y += TURN_SPEED * delta
	await _check_a_turn()


func test_camera_that_trails_a_marker() -> void:
	_put_camera_beside()
	arm.placed_camera = camera
	_each_frame = func(delta: float) -> void:
		pivot.rotation.y += TURN_SPEED * delta
		var goal: Transform3D = _marker.global_transform
		camera.global_transform = camera.global_transform.interpolate_with(goal, 10.0 * delta)
	await _check_a_turn(3.0)


func test_named_camera_is_protected_however_far_it_trails() -> void:
	_put_camera_beside()
	arm.placed_camera = camera
	arm.spring_length = 5.0
	pivot.position.x = -9.0
	pivot.rotation_degrees.x = -20.0
	var beam: BoxMesh = BoxMesh.new()
	beam.size = Vector3(6.0, 1.0, 1.5)
	for index: int in 20:
		var at: Vector3 = Vector3(-9.0, 3.2, -8.0 - index * 6.0)
		add_shape(beam.create_convex_shape(), at)
		_judge.add(Judge.faces_of(beam), Transform3D(Basis.IDENTITY, at))
	await cut()
	for speed: float in [7.0, 12.0, 30.0]:
		_each_frame = func(delta: float) -> void:
			pivot.position.z -= speed * delta
			var goal: Transform3D = _marker.global_transform
			var share: float = 1.0 - exp(-3.0 * delta)
			camera.global_transform = camera.global_transform.interpolate_with(goal, share)
		for frame: int in 300:
			await frame_drawn
			check(not _judge.cuts(camera), "frame %d at %s m/s is not cut" % [frame, speed])
			check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
	await wait(2.0)
	check(camera.global_position.distance_to(pivot.position) > 10.0, "it trails far, in the open")


func test_camera_that_chases_on_ticks_is_drawn_as_it_would_be_without_the_arm() -> void:
	get_tree().physics_interpolation = true
	_put_camera_beside()
	arm.placed_camera = camera
	pivot.position.x = -9.0
	await cut()
	var twin: Node3D = Node3D.new()
	twin.position = camera.position
	viewport.add_child(twin)
	_each_tick = func(delta: float) -> void:
		pivot.position.z -= 20.0 * delta
		for chaser: Node3D in [camera, twin]:
			chaser.position = chaser.position.lerp(pivot.position + Vector3.BACK * 4.0, 0.1)
	await wait(1.5)
	for frame: int in 50:
		await frame_drawn
		var expected: float = twin.get_global_transform_interpolated().origin.z
		check_close(
			camera.get_global_transform_interpolated().origin.z, expected, "its place", 0.02
		)


func test_camera_that_a_tween_moves_after_every_script() -> void:
	_put_camera_beside()
	arm.placed_camera = camera
	await cut()
	_each_frame = func(_delta: float) -> void:
		create_tween().tween_property(camera, "position", HEAD + Vector3.RIGHT * 2.0, 0.001)
	for frame: int in 20:
		await frame_drawn
		check(face_bounds().end.x < 1.5, "frame %d is before the wall" % frame)
	check(camera.position.x > 1.0, "the tween has moved it")


func test_camera_that_leaves_the_arm_to_aim_is_still_guarded() -> void:
	_put_camera_beside()
	_each_frame = _turn_and_copy
	await cut()
	var aim: Vector3 = Vector3(0.8, 0.5, 2.0)
	_each_frame = func(delta: float) -> void:
		pivot.rotation.y += TURN_SPEED * delta
		camera.global_transform = pivot.global_transform.translated_local(aim)
	await _check_a_turn(2.0)
	await wait(2.0)
	check_eye(pivot.global_transform * aim)


func test_unrelated_camera_is_left_alone_with_a_warning() -> void:
	_put_camera_beside()
	camera.position = Vector3(0.0, 30.0, 0.0)
	await wait(0.1)
	check_one_error("has no camera")
	check_eye(Vector3(0.0, 30.0, 0.0))
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_APPROXIMATE, "the status")


func test_pivot_at_the_feet_keeps_its_length() -> void:
	var ground: BoxMesh = BoxMesh.new()
	ground.size = Vector3(FAR, 1.0, FAR)
	add_shape(ground.create_trimesh_shape(), Vector3.DOWN * 0.5)
	arm.spring_length = 10.0
	pivot.position = Vector3(-3.0, 0.3, 0.0)
	pivot.rotation_degrees.x = -25.0
	await cut()
	for height: float in [0.1, 0.001, 0.0, -0.001]:
		pivot.position.y = height
		await wait(0.3)
		check_close(arm.get_hit_length(), 10.0, "the length from a height of %s" % height, 0.5)
		check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")


## The character's origin is below its capsule, and the pivot rises to it through the ground.
func test_pivot_that_trails_the_feet_from_inside_a_platform() -> void:
	var platform: BoxMesh = BoxMesh.new()
	platform.size = Vector3(4.0, 0.5, 4.0)
	add_shape(platform.create_trimesh_shape(), Vector3(-5.0, 0.25, 0.0))
	var player: CollisionObject3D = add_character(Vector3(-5.0, 1.5, 0.0))
	arm.spring_length = 10.0
	pivot.position = Vector3(-5.0, 0.1, 0.0)
	pivot.rotation_degrees.x = -25.0
	await cut()
	for frame: int in 200:
		player.position.x += 0.005
		pivot.position = pivot.position.lerp(player.position + Vector3.DOWN * 1.05, 0.03)
		await frame_drawn
		check_length(10.0)


func test_pivot_above_a_low_roof_stays_below_it_unless_the_character_could_pass() -> void:
	var roof: CollisionObject3D = add_box(Vector3(-9.0, 2.2, -9.0), Vector3(9.0, 2.3, 9.0))
	var player: CollisionObject3D = add_character(Vector3.UP)
	pivot.position.y = 2.5
	await cut()
	check(face_bounds().end.y < 2.2, "the face is below the roof")
	roof.collision_layer = 2
	arm.collision_mask = 2
	await cut()
	check_length(4.0)
	player.free()
	await cut()
	check_length(4.0)


func test_enemy_between_the_character_and_a_high_pivot_moves_nothing() -> void:
	add_box(Vector3(-0.5, 2.1, -0.5), Vector3(0.5, 2.5, 3.0), CharacterBody3D.new())
	add_character(Vector3.UP)
	pivot.position.y = 3.0
	await cut()
	check_length(4.0)


func test_high_pivot_inside_a_loose_crate_starts_below_it() -> void:
	var crate: RigidBody3D = RigidBody3D.new()
	crate.freeze = true
	add_box(Vector3(-0.5, 2.5, -0.5), Vector3(0.5, 3.5, 0.5), crate)
	add_character(Vector3.UP)
	pivot.position.y = 3.0
	pivot.rotation_degrees.x = 20.0
	await cut()
	check_length(4.0)


## Timers run after every _process, as a change of scene does.
func test_arm_that_enters_late_in_a_frame_is_placed_before_it_is_drawn() -> void:
	viewport.remove_child(pivot)
	add_wall_behind()
	await get_tree().create_timer(0.1).timeout
	camera.position = Vector3.ZERO
	viewport.add_child(pivot)
	await frame_drawn
	check_eye(HEAD + Vector3.BACK * AT_WALL)
	check(arm.get_status() == NearfaceArm3D.STATUS_CLEAR or physics_has_own_thread(), "it is clear")


func test_phantom_camera() -> void:
	_put_camera_beside()
	arm.free()
	arm = PhantomGuard.new()
	var host: Host = Host.new()
	host.process_physics_priority = 300
	host.orbit = pivot
	host.active = Phantom.new()
	var feet: Vector3 = Vector3(0.4, 0.0, 0.4)
	host.active.follow_target = add_box(-feet, feet + Vector3.UP * 2.0, CharacterBody3D.new())
	host.active.follow_offset = Vector3.UP * 0.5
	viewport.add_child(host.active)
	host.add_child(arm)
	camera.add_child(host)
	_each_frame = func(delta: float) -> void: pivot.rotation.y += TURN_SPEED * delta
	await _check_a_turn()
	check_equal(host.active.collision_mask, 0, "the mask of Phantom Camera's own arm")
	host.active.follow_mode = 0
	await wait(0.05)
	check_equal(host.active.collision_mask, 1, "the mask that is given back")


func test_body_can_be_excluded_by_itself_as_spring_arm_allows() -> void:
	arm.call("add_excluded_object", add_wall_behind())
	await cut()
	check_length(4.0)


func _put_camera_beside() -> void:
	camera.reparent(viewport)
	camera.top_level = true


func _turn_and_copy(delta: float) -> void:
	pivot.rotation.y += TURN_SPEED * delta
	camera.global_transform = _marker.global_transform


## One turn past the wall. Then the rig's script goes on running, with time stopped for it.
func _check_a_turn(least_length: float = 3.9) -> void:
	await cut()
	var lengths: Array[float] = []
	for frame: int in 360:
		await frame_drawn
		check(not _judge.cuts(camera), "frame %d is not cut" % frame)
		check(not _judge.hides(camera, HEAD), "frame %d is not behind the wall" % frame)
		check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")
		lengths.append(camera.global_position.distance_to(HEAD))
	var shortest: float = lengths.min()
	var longest: float = lengths.max()
	check(shortest > 1.0 and shortest < 2.0, "the wall brought it in (to %.2f)" % shortest)
	check(longest > least_length, "it came out again (to %.2f)" % longest)
	var script: Callable = _each_frame
	_each_frame = func(_delta: float) -> void: script.call(0.0)
