extends "case.gd"
## What stops the camera, and what does not.


func test_open_space_leaves_the_arm_whole() -> void:
	await cut()
	check_length(4.0)
	check_equal(arm.get_blocker(), null, "the blocker")
	check_equal(arm.get_fade(), 0.0, "the fade")


func test_box() -> void:
	var wall: Node = add_wall_behind()
	await cut()
	check_length(AT_WALL)
	check_equal(arm.get_blocker(), wall, "the blocker")


func test_csg() -> void:
	var wall: CSGBox3D = CSGBox3D.new()
	wall.size = Vector3(FAR, FAR, 3.0)
	wall.use_collision = true
	viewport.add_child(wall)
	# In the nearer half of the arm, the wall shows the swept box's centre only its inside.
	for front: float in [3.0, 2.0, 1.0, 0.5]:
		wall.position.z = front + 1.5
		await cut()
		check_length(front + NEAR - MARGIN)
		check_equal(arm.get_blocker(), wall, "the blocker")


func test_one_sided_sheet_at_any_distance() -> void:
	var wall: CollisionObject3D = add_shape(sheet(), HEAD)
	for z: float in [3.5, 2.0, 1.0, 0.5]:
		wall.position.z = z
		await cut()
		check_length(z + NEAR - MARGIN)


func test_one_sided_pillar_that_only_the_edge_of_the_face_meets() -> void:
	var mesh: BoxMesh = BoxMesh.new()
	mesh.size = Vector3(0.4, 5.0, 0.4)
	var pillar: CollisionObject3D = add_shape(mesh.create_trimesh_shape(), Vector3.RIGHT * 0.45)
	for z: float in [3.0, 0.8]:
		pillar.position.z = z + 0.2
		await cut()
		check_length(z + NEAR - MARGIN)


func test_one_sided_sheet_from_behind_at_a_slant() -> void:
	add_shape(sheet(), Vector3(0.0, 0.0, 2.0)).rotation.y = PI
	pivot.rotation_degrees = Vector3(-15.0, 30.0, 0.0)
	await cut()
	check_close(face_bounds().end.z, 2.0 - MARGIN, "the face's far edge", MARGIN * 0.7)


func test_round_and_convex_shapes() -> void:
	var block: BoxMesh = BoxMesh.new()
	var hull: ConvexPolygonShape3D = block.create_convex_shape()
	# Each of these reaches 0.5 from its centre.
	for shape: Shape3D in [SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new(), hull]:
		var body: Node = add_shape(shape, HEAD + Vector3.BACK * 2.5)
		await cut()
		check_length(AT_WALL)
		body.free()


func test_height_map() -> void:
	var ground: HeightMapShape3D = HeightMapShape3D.new()
	ground.map_width = 16
	ground.map_depth = 16
	add_shape(ground, Vector3.ZERO)
	for degrees: float in [25.0, 45.0, 80.0]:
		pivot.rotation_degrees.x = degrees
		await cut()
		check_close(face_bounds().position.y, MARGIN, "the face's height", MARGIN * 0.6)


func test_own_body_trigger_and_excluded_ladder_are_passed() -> void:
	var low: Vector3 = Vector3(-0.4, 0.0, -0.4)
	var high: Vector3 = Vector3(0.4, 2.0, 0.4)
	pivot.reparent(add_box(low, high, CharacterBody3D.new()))
	add_box(low + Vector3.BACK, high + Vector3.BACK, Area3D.new())
	arm.add_excluded_object(add_box(Vector3(-1, 0, 0.4), Vector3(1, 3, 0.5)).get_rid())
	var wall: Node = add_wall_behind()
	await cut()
	check_length(AT_WALL)
	check_equal(arm.get_blocker(), wall, "the blocker")


func test_twenty_ignored_boxes_neither_hide_the_wall_nor_cost_queries() -> void:
	var wall: Node = add_wall_behind()
	await cut()
	var queries_without: int = arm.get_query_count()
	for index: int in 20:
		var box: CollisionObject3D = add_box(Vector3(-1, 0, 0.4), Vector3(1, 3, 0.5))
		if index % 2 == 0:
			arm.add_excluded_object(box.get_rid())
		else:
			box.collision_layer = 2
	await cut()
	check_length(AT_WALL)
	check_equal(arm.get_blocker(), wall, "the blocker")
	check_equal(arm.get_query_count(), queries_without, "the query count")


func test_exclusions_can_be_taken_back() -> void:
	var wall: RID = add_wall_behind().get_rid()
	arm.add_excluded_object(wall)
	arm.add_excluded_object(wall)
	await cut()
	check_length(4.0)
	check(arm.remove_excluded_object(wall), "removing an exclusion returns true")
	check(not arm.remove_excluded_object(wall), "removing it again returns false")
	await cut()
	check_length(AT_WALL)
	arm.add_excluded_object(wall)
	arm.clear_excluded_objects()
	await cut()
	check_length(AT_WALL)


func test_collision_mask() -> void:
	add_wall_behind().collision_layer = 1 << 31
	await cut()
	check_length(4.0)
	arm.collision_mask = 1 << 31
	await cut()
	check_length(AT_WALL)


func test_only_the_present_parent_body_is_ignored() -> void:
	var wall: Node = add_wall_behind()
	pivot.reparent(wall)
	arm.clear_excluded_objects()
	await cut()
	check_length(4.0)
	arm.exclude_parent = false
	await cut()
	check_length(AT_WALL)
	arm.exclude_parent = true
	pivot.reparent(viewport)
	await cut()
	check_length(AT_WALL)


func test_freed_blocker() -> void:
	var wall: Node = add_wall_behind()
	await cut()
	wall.free()
	check_equal(arm.get_blocker(), null, "the blocker")
	await cut()
	check_length(4.0)
