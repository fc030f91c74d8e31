extends "case.gd"
## Bodies that are made on the server, as terrain addons make them, and shapes that cannot be read.

## Stands a height map up, with its top toward the target.
const UPRIGHT: Basis = Basis(Vector3.LEFT, PI / 2.0)
const AT_Z_2: Transform3D = Transform3D(UPRIGHT, Vector3.BACK * 2.0)
const LARGEST_FLOAT: float = 3.4028235e38

var _body: RID = PhysicsServer3D.body_create()
var _shapes: Array[RID] = []


func _init() -> void:
	super()
	turn_off_easing()


func _ready() -> void:
	PhysicsServer3D.body_set_mode(_body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_space(_body, viewport.find_world_3d().space)


func _exit_tree() -> void:
	_free_all()


func test_height_map_is_edited_and_freed() -> void:
	PhysicsServer3D.body_add_shape(_body, _height_map(0.0), AT_Z_2)
	await check_becomes(AT_WALL)
	_set_heights(_shapes[0], 1.0)
	await check_becomes(AT_WALL - 1.0)
	_free_all()
	await check_becomes(4.0)


func test_height_map_is_not_read_sideways() -> void:
	PhysicsServer3D.body_add_shape(_body, _height_map(0.0), AT_Z_2)
	_set_heights(_shapes[0], 0.0, 0.1)
	pivot.position.x = 2.0
	await wait(0.05)
	check_close(face_bounds().end.z, 2.0 - 0.1 * (5.5 + HALF_WIDTH) - MARGIN, "the face's place")


func test_every_kind_of_shape_is_read_and_can_be_disabled() -> void:
	var block: BoxMesh = BoxMesh.new()
	var kinds: Array[Shape3D] = [BoxShape3D.new(), SphereShape3D.new(), CapsuleShape3D.new()]
	kinds += (
		[CylinderShape3D.new(), block.create_convex_shape(), block.create_trimesh_shape()]
		as Array[Shape3D]
	)
	for shape: Shape3D in kinds:
		var pose: Transform3D = Transform3D(Basis.IDENTITY, HEAD + Vector3.BACK * 2.5)
		PhysicsServer3D.body_add_shape(_body, shape.get_rid(), pose)
		await _check_switch(_body, 0)
		PhysicsServer3D.body_clear_shapes(_body)


func test_disabled_shape_beside_one_that_is_not() -> void:
	PhysicsServer3D.body_add_shape(_body, _height_map(0.0))
	PhysicsServer3D.body_add_shape(_body, _height_map(0.0), AT_Z_2)
	await _check_switch(_body, 1)


func test_shape_of_a_node_is_disabled_on_the_server() -> void:
	await _check_switch(add_wall_behind().get_rid(), 0)


func test_mesh_that_the_engine_rounds_is_never_taken_for_a_disabled_one() -> void:
	for extent: float in [1e3, 1e5, 3e5, 1e6]:
		var shape: ConcavePolygonShape3D = sheet()
		var far: Vector3 = Vector3.BACK * extent
		var speck: PackedVector3Array = [far, far + Vector3.DOWN, far + Vector3.RIGHT]
		shape.set_faces(Transform3D(Basis.IDENTITY, Vector3.BACK * 2.0) * shape.get_faces() + speck)
		var wall: Node = add_shape(shape, Vector3.ZERO)
		await wait(0.2)
		check_length(AT_WALL)
		wall.free()


## Terrain3D keeps 64 maps on one body, and parks those that it does not use, with no data.
func test_parked_height_maps_are_left_alone_until_they_are_used() -> void:
	PhysicsServer3D.body_add_shape(_body, _height_map(0.0))
	for index: int in 63:
		_shapes.append(PhysicsServer3D.heightmap_shape_create())
		var parked: Transform3D = Transform3D(Basis.IDENTITY, Vector3.ONE * LARGEST_FLOAT)
		PhysicsServer3D.body_add_shape(_body, _shapes[-1], parked, true)
	await wait(0.2)
	check_length(4.0)
	_set_heights(_shapes[7], 0.0)
	PhysicsServer3D.body_set_shape_transform(_body, 7, AT_Z_2)
	PhysicsServer3D.body_set_shape_disabled(_body, 7, false)
	await check_becomes(AT_WALL)


func test_mesh_that_cannot_all_be_read_is_named_once_and_never_called_clear() -> void:
	var shape: ConcavePolygonShape3D = sheet()
	var absurd: PackedVector3Array = [Vector3.ZERO, Vector3.DOWN, Vector3.RIGHT * 1e16]
	shape.set_faces(shape.get_faces() + absurd)
	var wall: Node = add_shape(shape, Vector3.BACK * 2.0)
	wall.name = "Ruin"
	await wait(0.2)
	check_one_error("Ruin")
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_APPROXIMATE, "the status")
	check(arm.get_notes() & NearfaceArm3D.NOTE_QUERY_FAILED, "the notes say why")
	check_close(arm.get_hit_length(), AT_WALL, "the length before what could be read")
	wall.free()
	await check_becomes(4.0)


func _check_switch(body: RID, shape: int) -> void:
	await check_becomes(AT_WALL)
	PhysicsServer3D.body_set_shape_disabled(body, shape, true)
	await wait(0.3)
	check_length(4.0)
	PhysicsServer3D.body_set_shape_disabled(body, shape, false)
	# GodotPhysics finds it again after a step, and a physics thread can only be asked before one.
	for tick: int in 2 if physics_has_own_thread() else 1:
		await get_tree().physics_frame
	await frame_drawn
	check_length(AT_WALL)


func _height_map(height: float) -> RID:
	_shapes.append(PhysicsServer3D.heightmap_shape_create())
	_set_heights(_shapes[-1], height)
	return _shapes[-1]


func _set_heights(shape: RID, height: float, slope_along_x: float = 0.0) -> void:
	var heights: PackedFloat32Array = []
	for index: int in 64:
		heights.append(height + slope_along_x * (index % 8))
	var data: Dictionary = {"width": 8, "depth": 8, "heights": heights}
	PhysicsServer3D.shape_set_data(shape, data.merged({"min_height": -1.0, "max_height": 2.0}))


func _free_all() -> void:
	if _body.is_valid():
		for rid: RID in [_body] + _shapes:
			PhysicsServer3D.free_rid(rid)
		_body = RID()
