extends "case.gd"
## A focus, aiming, water, the dip, the character's body and its scale reach the core.


func test_focus_stays_in_the_picture_where_a_slide_would_lose_it() -> void:
	arm.preset = NearfaceArm3D.PRESET_ADVENTURE
	camera.fov = 30.0
	pivot.rotation_degrees.y = 30.0
	add_wall_behind(0.8)
	var enemy: Node3D = Node3D.new()
	viewport.add_child(enemy)
	enemy.position = pivot.transform * (Vector3.FORWARD * 12.0)
	await wait(3.0)
	check(not camera.is_position_in_frustum(enemy.position), "the slide loses a mere bystander")
	arm.focus_node = enemy
	await wait(3.0)
	check(camera.is_position_in_frustum(enemy.position), "the focus is in the picture")
	enemy.free()
	await wait(0.1)
	check_equal(arm.focus_node, null, "a freed focus")
	check_equal(arm.get_status(), NearfaceArm3D.STATUS_CLEAR, "the status")


func test_aiming_ray_goes_through_the_crosshair_and_misses_what_is_behind() -> void:
	camera.h_offset = 0.6
	pivot.rotation_degrees = Vector3(-5.0, 10.0, 0.0)
	add_box(Vector3(-FAR, -FAR, 1.5), Vector3(FAR, FAR, 1.55))
	var enemy: Node = add_wall_behind(-9.0)
	await cut()
	await get_tree().physics_frame
	var from: Vector3 = arm.get_aim_origin()
	var to: Vector3 = from + arm.get_aim_direction() * 50.0
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(from, to)
	var hit: Dictionary = camera.get_world_3d().direct_space_state.intersect_ray(ray)
	check_equal(hit.get("collider"), enemy, "what is hit")
	check_close((from - HEAD).dot(arm.get_aim_direction()), 0.0, "its start, from the character")
	for point: Vector3 in [from, to]:
		check(camera.unproject_position(point).distance_to(viewport.size / 2.0) < 1.0, "centred")


func test_swimmer_and_diver_keep_the_arm_and_their_side_of_the_water() -> void:
	var water: Node3D = Node3D.new()
	water.position.y = 7.0
	viewport.add_child(water)
	arm.water_surface = water
	for side: float in [1.0, -1.0]:
		arm.stay_under_water = side < 0.0
		pivot.rotation_degrees.x = 5.0 * side
		pivot.position.y = 7.0 + 0.1 * side
		await cut()
		for frame: int in 200:
			pivot.position.y = 7.0 + 0.1 * side + 0.35 * sin(frame / 20.0)
			await frame_drawn
			var face: AABB = face_bounds()
			check(face.position.y > 7.0 if side > 0.0 else face.end.y < 7.0, "it is on its side")
			check(arm.get_hit_length() > 3.5, "it is long (%.2f)" % arm.get_hit_length())
		check(arm.get_notes() & NearfaceArm3D.NOTE_AT_SURFACE, "the notes name the surface")


func test_adventure_dips_under_a_ceiling() -> void:
	arm.preset = NearfaceArm3D.PRESET_ADVENTURE
	pivot.rotation_degrees.x = -30.0
	add_box(Vector3(-FAR, 2.2, -FAR), Vector3(FAR, 3.0, FAR))
	await wait(3.0)
	check(arm.get_hit_length() > 3.0, "it stays out (at %.2f)" % arm.get_hit_length())
	check(face_bounds().end.y < 2.2, "the face is below the ceiling")


func test_head_that_leans_through_a_wall_leaves_the_camera_in_the_room() -> void:
	add_shape(sheet(), Vector3.FORWARD * 0.6)
	var shapes: Array[Shape3D] = [CapsuleShape3D.new(), BoxMesh.new().create_convex_shape()]
	for shape: Shape3D in shapes:
		var body: CollisionObject3D = add_shape(shape, Vector3.UP, RigidBody3D.new())
		body.set("freeze", true)
		arm.add_excluded_object(body.get_rid())
		pivot.position.z = -1.5
		pivot.rotation.y = PI
		await cut()
		check_equal(arm.get_character(), body, "the character")
		check(face_bounds().position.z > -0.6, "the face is in the room")
		body.free()


func test_scaled_rig_is_not_faded_in_the_open_and_is_beside_a_wall() -> void:
	arm.preset = NearfaceArm3D.PRESET_ADVENTURE
	arm.max_slide_degrees = 0.0
	arm.max_rise_degrees = 0.0
	for scale: float in [0.1, 1.0, 10.0]:
		pivot.scale = Vector3.ONE * scale
		camera.near = 0.05 * scale
		await cut()
		await wait(0.5)
		check_equal(arm.get_fade(), 0.0, "the fade in the open at a scale of %s" % scale)
		var wall: Node = add_wall_behind(0.3 * scale)
		await wait(0.5)
		check(arm.get_fade() > 0.5, "it fades beside a wall at a scale of %s" % scale)
		wall.free()
