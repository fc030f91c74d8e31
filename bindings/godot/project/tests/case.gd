extends Node
## What every test starts with: a 4 m arm along +Z at head height, in a world of its own.

## A frame is over, interpolation included, and the next has not begun.
signal frame_drawn

const Complaints := preload("complaints.gd")
const HEAD: Vector3 = Vector3(0.0, 1.5, 0.0)
const NEAR: float = 0.3
const MARGIN: float = 0.02
const HALF_HEIGHT: float = NEAR * tan(PI / 6.0)
const HALF_WIDTH: float = HALF_HEIGHT * 16.0 / 9.0
## The arm's length before a square wall at z = 2.
const AT_WALL: float = 2.0 + NEAR - MARGIN
const TOLERANCE: float = 0.005
const FAR: float = 20.0

var complaints: Complaints
var failures: Array[String] = []
var checks: int = 0

var viewport: SubViewport = SubViewport.new()
var pivot: Node3D = Node3D.new()
var arm: NearfaceArm3D = NearfaceArm3D.new()
var camera: Camera3D = Camera3D.new()


func _init() -> void:
	viewport.size = Vector2i(1600, 900)
	viewport.own_world_3d = true
	pivot.position = HEAD
	arm.spring_length = 4.0
	arm.margin = MARGIN
	camera.fov = 60.0
	camera.near = NEAR
	add_child(viewport)
	viewport.add_child(pivot)
	pivot.add_child(arm)
	arm.add_child(camera)


# Input is the only thing that headless Godot delivers between frames.
func _process(_delta: float) -> void:
	Input.parse_input_event(InputEventMIDI.new())


func _input(event: InputEvent) -> void:
	if event is InputEventMIDI:
		frame_drawn.emit()


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
	await frame_drawn


## Lets physics learn of new bodies, then shows where the arm goes after a cut.
func cut() -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame
	arm.reset()
	await frame_drawn


func physics_has_own_thread() -> bool:
	return ProjectSettings.get_setting("physics/3d/run_on_separate_thread")


## So that every change shows at once, without a cut.
func turn_off_easing() -> void:
	arm.hold_seconds = 0.0
	arm.release_seconds = 0.0
	arm.glide_speed = 1e6
	arm.look_ahead_seconds = 0.0
	arm.occlusion_grace_seconds = 0.0


## A capsule 2 m high, which the arm knows as its character.
func add_character(at: Vector3) -> CollisionObject3D:
	var body: CollisionObject3D = add_shape(CapsuleShape3D.new(), at, CharacterBody3D.new())
	arm.add_excluded_object(body.get_rid())
	return body


func add_box(low: Vector3, high: Vector3, body: CollisionObject3D = null) -> CollisionObject3D:
	var box: BoxShape3D = BoxShape3D.new()
	box.size = high - low
	return add_shape(box, (low + high) / 2.0, body)


func add_shape(shape: Shape3D, at: Vector3, body: CollisionObject3D = null) -> CollisionObject3D:
	if not body:
		body = StaticBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	body.position = at
	viewport.add_child(body)
	return body


## A map of one-metre cells, with an item for each shape.
func add_grid(shapes: Array[Shape3D]) -> GridMap:
	var grid: GridMap = GridMap.new()
	grid.cell_size = Vector3.ONE
	grid.mesh_library = MeshLibrary.new()
	for item: int in shapes.size():
		grid.mesh_library.create_item(item)
		grid.mesh_library.set_item_shapes(item, [shapes[item], Transform3D.IDENTITY])
	viewport.add_child(grid)
	return grid


## One-sided, and facing the target from behind it.
func sheet(size: Vector2 = Vector2(FAR, FAR)) -> ConcavePolygonShape3D:
	var quad: QuadMesh = QuadMesh.new()
	quad.size = size
	quad.flip_faces = true
	return quad.create_trimesh_shape()


func add_wall_behind(z: float = 2.0) -> CollisionObject3D:
	return add_box(Vector3(-FAR, -FAR, z), Vector3(FAR, FAR, z + 1.0))


func add_wall_beside(x: float) -> CollisionObject3D:
	return add_box(Vector3(x, -FAR, -FAR), Vector3(x + 1.0, FAR, FAR))


## The bounds of the near face that is drawn, from Godot's own projection matrix.
func face_bounds() -> AABB:
	var to_view: Projection = camera.get_camera_projection().inverse()
	var corners: Array[Vector3] = []
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		var point: Vector4 = to_view * Vector4(corner.x, corner.y, -1.0, 1.0)
		corners.append(
			camera.get_camera_transform() * (Vector3(point.x, point.y, point.z) / point.w)
		)
	return AABB(corners[0], Vector3.ZERO).expand(corners[1]).expand(corners[2]).expand(corners[3])


func check(holds: bool, claim: String) -> void:
	checks += 1
	if not holds:
		failures.append("Not so: " + claim)


func check_equal(actual: Variant, expected: Variant, what: String) -> void:
	check(actual == expected, "%s is %s (it is %s)" % [what, expected, actual])


func check_close(actual: float, expected: float, what: String, within: float = TOLERANCE) -> void:
	check(absf(actual - expected) <= within, "%s is %.4f (it is %.4f)" % [what, expected, actual])


func check_eye(expected: Vector3) -> void:
	var eye: Vector3 = camera.get_camera_transform().origin
	check(
		eye.distance_to(expected) <= TOLERANCE, "the eye is at %s (it is at %s)" % [expected, eye]
	)


## The camera is clear, and this far along the arm.
func check_length(expected: float) -> void:
	check_close(arm.get_hit_length(), expected, "the hit length")
	check_eye(arm.global_transform * Vector3(0.0, 0.0, expected))
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")


func check_becomes(length: float) -> void:
	await wait(0.05)
	check_length(length)


func check_one_error(naming: String) -> void:
	var errors: Array[String] = complaints.take()
	check(errors.size() == 1 and naming in errors[0], "one error names %s: %s" % [naming, errors])
