extends "case.gd"
## The arm keeps its own copy of nearby shapes. Whatever the game does to them must reach it.

const AT_NEARER_WALL: float = AT_WALL - 1.0


func _init() -> void:
	super()
	# So that every change shows at once, without a cut.
	arm.hold_seconds = 0.0
	arm.release_seconds = 0.0
	arm.glide_speed = 1e6
	arm.look_ahead_seconds = 0.0
	arm.occlusion_grace_seconds = 0.0


func test_box_is_resized_moved_and_taken_off_its_layer() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	await _check_becomes(AT_WALL)
	(wall.shape_owner_get_shape(0, 0) as BoxShape3D).size.z = 3.0
	await _check_becomes(AT_NEARER_WALL)
	wall.position.z += 1.0
	await _check_becomes(AT_WALL)
	wall.shape_owner_set_transform(0, Transform3D(Basis.IDENTITY, Vector3.FORWARD))
	await _check_becomes(AT_NEARER_WALL)
	wall.collision_layer = 2
	await _check_becomes(4.0)


func test_shape_is_disabled_and_body_leaves_the_tree() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	await _check_becomes(AT_WALL)
	wall.shape_owner_set_disabled(0, true)
	await _check_becomes(4.0)
	wall.shape_owner_set_disabled(0, false)
	await _check_becomes(AT_WALL)
	viewport.remove_child(wall)
	await _check_becomes(4.0)
	viewport.add_child(wall)
	await _check_becomes(AT_WALL)


func test_mesh_is_edited_and_swapped() -> void:
	var shape: ConcavePolygonShape3D = sheet()
	var wall: CollisionObject3D = add_shape(shape, Vector3.BACK * 2.0)
	await _check_becomes(AT_WALL)
	shape.set_faces(Transform3D(Basis.IDENTITY, Vector3.FORWARD) * shape.get_faces())
	await _check_becomes(AT_NEARER_WALL)
	wall.shape_owner_clear_shapes(0)
	wall.shape_owner_add_shape(0, sheet())
	await _check_becomes(AT_WALL)


func test_csg_is_edited_and_loses_its_collision() -> void:
	var wall: CSGBox3D = CSGBox3D.new()
	wall.size = Vector3(FAR, FAR, 2.0)
	wall.position.z = 3.0
	wall.use_collision = true
	viewport.add_child(wall)
	await _check_becomes(AT_WALL)
	wall.size.z = 4.0
	await _check_becomes(AT_NEARER_WALL)
	wall.use_collision = false
	await _check_becomes(4.0)


func test_grid_map_cell_is_moved_and_cleared() -> void:
	var grid: GridMap = add_grid([BoxShape3D.new()])
	grid.position.x = -0.5
	grid.set_cell_item(Vector3i(0, 1, 2), 0)
	await _check_becomes(AT_WALL)
	grid.set_cell_item(Vector3i(0, 1, 1), 0)
	grid.set_cell_item(Vector3i(0, 1, 2), GridMap.INVALID_CELL_ITEM)
	await _check_becomes(AT_NEARER_WALL)
	grid.clear()
	await _check_becomes(4.0)


## As terrain addons do it.
func test_height_map_on_the_server_is_edited_and_freed() -> void:
	var shape: RID = PhysicsServer3D.heightmap_shape_create()
	var body: RID = PhysicsServer3D.body_create()
	_set_heights(shape, 0.0)
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	var upright: Basis = Basis(Vector3.LEFT, PI / 2.0)
	PhysicsServer3D.body_add_shape(body, shape, Transform3D(upright, Vector3.BACK * 2.0))
	PhysicsServer3D.body_set_space(body, viewport.find_world_3d().space)
	await _check_becomes(AT_WALL)
	_set_heights(shape, 1.0)
	await _check_becomes(AT_NEARER_WALL)
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.free_rid(shape)
	await _check_becomes(4.0)


func test_shape_added_to_a_node_on_the_server() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	var shape: Shape3D = wall.shape_owner_get_shape(0, 0)
	var nearer: Transform3D = Transform3D(Basis.IDENTITY, Vector3.FORWARD)
	await _check_becomes(AT_WALL)
	PhysicsServer3D.body_add_shape(wall.get_rid(), shape.get_rid(), nearer)
	await _check_becomes(AT_NEARER_WALL)


func test_body_returns_from_far_away() -> void:
	var wall: Node3D = add_wall_behind()
	for away: float in [8.0, 20.0, 1000.0]:
		wall.position.z += away
		await _check_becomes(4.0)
		wall.position.z -= away
		await _check_becomes(AT_WALL)


func test_wall_among_a_hundred_bodies() -> void:
	for index: int in 100:
		add_shape(sheet(Vector2.ONE * 0.1), HEAD + Vector3(1.0, 0.0, index * 0.02))
	add_wall_behind()
	await _check_becomes(AT_WALL)


func test_sheet_that_faces_away_appears_beside_a_still_camera() -> void:
	await _check_becomes(4.0)
	add_shape(sheet(), Vector3.BACK * 2.0).rotation.y = PI
	await wait(0.15)
	check_length(AT_WALL)


func test_sheet_that_faces_away_is_met_on_a_walk() -> void:
	add_shape(sheet(), Vector3.BACK * 40.0).rotation.y = PI
	await cut()
	while pivot.position.z < 38.0:
		await get_tree().physics_frame
		pivot.position.z += 0.5
		await frame_drawn
		check(face_bounds().end.z < 40.0, "the face is before the sheet")
	check_close(face_bounds().end.z, 40.0 - MARGIN, "the face's place")


func _set_heights(shape: RID, height: float) -> void:
	var heights: PackedFloat32Array = []
	heights.resize(64)
	heights.fill(height)
	var data: Dictionary = {"width": 8, "depth": 8, "heights": heights}
	PhysicsServer3D.shape_set_data(shape, data.merged({"min_height": -1.0, "max_height": 2.0}))


func _check_becomes(length: float) -> void:
	await wait(0.05)
	check_length(length)
