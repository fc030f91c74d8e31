extends "case.gd"
## The arm keeps its own copy of nearby shapes. Whatever the game does to them must reach it.

const AT_NEARER_WALL: float = AT_WALL - 1.0


func _init() -> void:
	super()
	turn_off_easing()


func test_box_is_resized_moved_and_taken_off_its_layer() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	await check_becomes(AT_WALL)
	(wall.shape_owner_get_shape(0, 0) as BoxShape3D).size.z = 3.0
	await check_becomes(AT_NEARER_WALL)
	wall.position.z += 1.0
	await check_becomes(AT_WALL)
	wall.shape_owner_set_transform(0, Transform3D(Basis.IDENTITY, Vector3.FORWARD))
	await check_becomes(AT_NEARER_WALL)
	wall.collision_layer = 2
	await check_becomes(4.0)


func test_shape_is_disabled_and_body_leaves_the_tree() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	await check_becomes(AT_WALL)
	wall.shape_owner_set_disabled(0, true)
	await check_becomes(4.0)
	wall.shape_owner_set_disabled(0, false)
	await check_becomes(AT_WALL)
	viewport.remove_child(wall)
	await check_becomes(4.0)
	viewport.add_child(wall)
	await check_becomes(AT_WALL)


func test_mesh_is_edited_and_swapped() -> void:
	var shape: ConcavePolygonShape3D = sheet()
	var wall: CollisionObject3D = add_shape(shape, Vector3.BACK * 2.0)
	await check_becomes(AT_WALL)
	shape.set_faces(Transform3D(Basis.IDENTITY, Vector3.FORWARD) * shape.get_faces())
	await check_becomes(AT_NEARER_WALL)
	wall.shape_owner_clear_shapes(0)
	wall.shape_owner_add_shape(0, sheet())
	await check_becomes(AT_WALL)


func test_csg_is_edited_and_loses_its_collision() -> void:
	var wall: CSGBox3D = CSGBox3D.new()
	wall.size = Vector3(FAR, FAR, 2.0)
	wall.position.z = 3.0
	wall.use_collision = true
	viewport.add_child(wall)
	await check_becomes(AT_WALL)
	wall.size.z = 4.0
	await check_becomes(AT_NEARER_WALL)
	wall.use_collision = false
	await check_becomes(4.0)


func test_grid_map_cell_is_moved_and_cleared() -> void:
	var grid: GridMap = add_grid([BoxShape3D.new()])
	grid.position.x = -0.5
	grid.set_cell_item(Vector3i(0, 1, 2), 0)
	await check_becomes(AT_WALL)
	grid.set_cell_item(Vector3i(0, 1, 1), 0)
	grid.set_cell_item(Vector3i(0, 1, 2), GridMap.INVALID_CELL_ITEM)
	await check_becomes(AT_NEARER_WALL)
	grid.clear()
	await check_becomes(4.0)


func test_shape_added_to_a_node_on_the_server() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	var shape: Shape3D = wall.shape_owner_get_shape(0, 0)
	var nearer: Transform3D = Transform3D(Basis.IDENTITY, Vector3.FORWARD)
	await check_becomes(AT_WALL)
	PhysicsServer3D.body_add_shape(wall.get_rid(), shape.get_rid(), nearer)
	await check_becomes(AT_NEARER_WALL)


func test_body_returns_from_far_away() -> void:
	var wall: Node3D = add_wall_behind()
	for away: float in [8.0, 20.0, 1000.0]:
		wall.position.z += away
		await check_becomes(4.0)
		wall.position.z -= away
		await check_becomes(AT_WALL)


func test_wall_among_a_hundred_bodies() -> void:
	for index: int in 100:
		add_shape(sheet(Vector2.ONE * 0.1), HEAD + Vector3(1.0, 0.0, index * 0.02))
	add_wall_behind()
	await check_becomes(AT_WALL)


func test_sheet_that_faces_away_counts_on_the_frame_that_it_enters() -> void:
	for index: int in 200:
		add_shape(BoxShape3D.new(), Vector3(50.0 + index, 0.0, 0.0))
	for frames: int in range(1, 9):
		await wait(frames / 144.0)
		var wall: Node3D = add_shape(sheet(), Vector3.BACK * 2.0)
		wall.rotation.y = PI
		await frame_drawn
		check_length(AT_WALL)
		wall.free()
		await check_becomes(4.0)


func test_shape_that_joins_a_body_counts_at_once() -> void:
	var body: Node3D = add_shape(BoxShape3D.new(), Vector3.DOWN * 100.0)
	await check_becomes(4.0)
	var holder: CollisionShape3D = CollisionShape3D.new()
	holder.shape = sheet()
	holder.transform = Transform3D(Basis(Vector3.UP, PI), Vector3(0.0, 100.0, 2.0))
	body.add_child(holder)
	await frame_drawn
	check_length(AT_WALL)


func test_one_trunk_among_hundreds_is_moved_disabled_and_felled() -> void:
	var forest: StaticBody3D = StaticBody3D.new()
	for index: int in 300:
		var holder: CollisionShape3D = CollisionShape3D.new()
		holder.shape = BoxShape3D.new()
		holder.position = HEAD + Vector3(index * 3.0, 0.0, 2.5)
		forest.add_child(holder)
	viewport.add_child(forest)
	await check_becomes(AT_WALL)
	var trunk: CollisionShape3D = forest.get_child(0)
	trunk.disabled = true
	await check_becomes(4.0)
	trunk.disabled = false
	await check_becomes(AT_WALL)
	trunk.free()
	await check_becomes(4.0)
	(forest.get_child(200) as Node3D).position = HEAD + Vector3.BACK * 1.5
	await check_becomes(AT_NEARER_WALL)


func test_two_arms_in_one_world_each_ignore_only_their_own() -> void:
	var wall: CollisionObject3D = add_wall_behind()
	var other: NearfaceArm3D = arm.duplicate()
	other.add_excluded_object(wall.get_rid())
	pivot.add_child(other)
	await check_becomes(AT_WALL)
	check_close(other.get_hit_length(), 4.0, "the other arm's length")
	other.free()
	await check_becomes(AT_WALL)


func test_sheet_that_faces_away_is_met_on_a_walk() -> void:
	add_shape(sheet(), Vector3.BACK * 40.0).rotation.y = PI
	await cut()
	while pivot.position.z < 38.0:
		await get_tree().physics_frame
		pivot.position.z += 0.5
		await frame_drawn
		check(face_bounds().end.z < 40.0, "the face is before the sheet")
	check_close(face_bounds().end.z, 40.0 - MARGIN, "the face's place")
