extends "case.gd"
## Every kind of collider, as Godot makes it by default, under seeded shots that graze it.

const Judge := preload("judge.gd")
const SHOTS: int = 150
## Tilted, away from the origin, and for the second also stretched and mirrored.
const POSE: Transform3D = Transform3D(Basis(Vector3(0.6, 0.8, 0.0), 0.7), Vector3(3.0, -2.0, 5.0))
const STRETCH: Vector3 = Vector3(1.5, 0.7, 1.1)

var _judge: Judge = Judge.new()
var _random: RandomNumberGenerator = RandomNumberGenerator.new()


func _init() -> void:
	super()
	_random.seed = 1
	arm.margin = 0.01
	arm.auto_update = false


func test_judge_tells_a_cut_from_a_graze() -> void:
	for depth: float in [0.1, 0.002, 0.0005, -0.002]:
		var x: float = HALF_WIDTH - depth
		_judge.clear()
		_judge.add(
			[Vector3(x, -5, 5), Vector3(x, -5, -5), Vector3(x, 5, 0)], camera.global_transform
		)
		check_equal(_judge.cuts(camera), depth > 0.001, "a cut at a depth of %s" % depth)


func test_box() -> void:
	await _check_shape(BoxShape3D.new(), BoxMesh.new())


func test_stretched_box() -> void:
	await _check_shape(BoxShape3D.new(), BoxMesh.new(), POSE.scaled_local(STRETCH))


func test_hull() -> void:
	await _check_shape(PrismMesh.new().create_convex_shape(), PrismMesh.new())


func test_sphere() -> void:
	var mesh: SphereMesh = SphereMesh.new()
	mesh.radial_segments = 32
	mesh.rings = 16
	await _check_shape(SphereShape3D.new(), mesh, POSE.scaled_local(Vector3.ONE * 1.5))


func test_capsule() -> void:
	var mesh: CapsuleMesh = CapsuleMesh.new()
	mesh.radial_segments = 32
	mesh.rings = 6
	await _check_shape(CapsuleShape3D.new(), mesh)


func test_cylinder() -> void:
	var mesh: CylinderMesh = CylinderMesh.new()
	mesh.rings = 0
	await _check_shape(CylinderShape3D.new(), mesh)


func test_one_sided_mesh() -> void:
	await _check_shape(PrismMesh.new().create_trimesh_shape(), PrismMesh.new())


func test_stretched_mesh() -> void:
	var shape: Shape3D = PrismMesh.new().create_trimesh_shape()
	await _check_shape(shape, PrismMesh.new(), POSE.scaled_local(STRETCH))


func test_one_sided_sheet_from_both_sides() -> void:
	await _check_shape(QuadMesh.new().create_trimesh_shape(), QuadMesh.new())


func test_world_boundary() -> void:
	var shape: WorldBoundaryShape3D = WorldBoundaryShape3D.new()
	shape.plane = Plane(Vector3.UP, -1.0)
	add_shape(shape, Vector3.ZERO).transform = POSE
	var ground: PlaneMesh = PlaneMesh.new()
	ground.size = Vector2(FAR, FAR)
	_judge.add(Judge.faces_of(ground), POSE.translated_local(Vector3.DOWN))
	await _check_shots(POSE)


func test_height_map_with_a_hole() -> void:
	# Wide enough to be read in two patches, which meet at x = 0.
	var shape: HeightMapShape3D = HeightMapShape3D.new()
	shape.map_width = 65
	shape.map_depth = 4
	var heights: PackedFloat32Array = shape.map_data
	for index: int in heights.size():
		heights[index] = _random.randf_range(-0.6, 0.6)
	heights[65 + 33] = NAN
	shape.map_data = heights
	var pose: Transform3D = POSE.scaled_local(Vector3.ONE * 0.8)
	add_shape(shape, Vector3.ZERO).transform = pose
	for corner: int in 3 * 65:
		for offsets: Array in [[0, 1, 65], [1, 66, 65]] if corner % 65 < 64 else []:
			var face: PackedVector3Array = []
			for offset: int in offsets:
				var at: int = corner + offset
				face.append(Vector3(at % 65 - 32.0, heights[at], floorf(at / 65.0) - 1.5))
			if (face[0] + face[1] + face[2]).is_finite():
				_judge.add(face, pose)
	await _check_shots(POSE)


func test_csg() -> void:
	var block: CSGBox3D = CSGBox3D.new()
	var notch: CSGBox3D = CSGBox3D.new()
	notch.operation = CSGShape3D.OPERATION_SUBTRACTION
	notch.position = Vector3.ONE * 0.4
	block.add_child(notch)
	block.use_collision = true
	block.transform = POSE
	viewport.add_child(block)
	await cut()
	_judge.add(Judge.faces_of(block.bake_static_mesh()), POSE)
	await _check_shots(POSE)


func test_grid_map() -> void:
	var tiles: Array[Mesh] = [BoxMesh.new(), PrismMesh.new()]
	var grid: GridMap = add_grid([BoxShape3D.new(), tiles[1].create_trimesh_shape()])
	grid.transform = POSE
	# Four octants meet here.
	for cell: Vector3i in [Vector3i(0, 0, 0), Vector3i(-1, 0, 0), Vector3i(0, -1, -1)]:
		var item: int = absi(cell.x)
		grid.set_cell_item(cell, item)
		_judge.add(Judge.faces_of(tiles[item]), POSE.translated_local(grid.map_to_local(cell)))
	await _check_shots(POSE)


func test_mesh_of_many_patches() -> void:
	var ground: PlaneMesh = PlaneMesh.new()
	var plain: PackedVector3Array = Judge.faces_of(ground)
	ground.subdivide_width = 140
	ground.subdivide_depth = 140
	var shape: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
	shape.set_faces(Judge.faces_of(ground))
	add_shape(shape, Vector3.ZERO).transform = POSE
	_judge.add(plain, POSE)
	await _check_shots(POSE)


## Never run this with physics on its own thread: a soft body can hang Godot 4.6 there.
func test_soft_body() -> void:
	var curtain: SoftBody3D = SoftBody3D.new()
	var cloth: QuadMesh = QuadMesh.new()
	cloth.size = Vector2(2.0, 2.0)
	curtain.mesh = cloth
	curtain.position = HEAD + Vector3.BACK * 2.0
	viewport.add_child(curtain)
	await cut()
	arm.force_update()
	check_close(arm.get_hit_length(), AT_WALL, "the hit length", 0.05)
	curtain.free()
	await cut()
	arm.force_update()
	check_length(4.0)


func _check_shape(shape: Shape3D, mesh: Mesh, pose: Transform3D = POSE) -> void:
	add_shape(shape, Vector3.ZERO).transform = pose
	_judge.add(Judge.faces_of(mesh), pose)
	await _check_shots(POSE)


## Each shot looks away from a point near the collider, from somewhere round it.
func _check_shots(around: Transform3D) -> void:
	await cut()
	await get_tree().physics_frame
	var blocked: int = 0
	for shot: int in SHOTS:
		var start: Vector3 = around * (_random_direction() * 2.5)
		var aim: Vector3 = around.origin + _random_direction() * _random.randf_range(0.3, 1.0)
		if shot % 3 == 0:
			aim = start + _random_direction()
		pivot.look_at_from_position(start, aim, Vector3.UP, true)
		arm.reset()
		camera.near = [0.05, NEAR][shot % 2]
		arm.force_update()
		if arm.get_status() != NearfaceArm3D.STATUS_CLEAR:
			continue
		check(not _judge.cuts(camera), "shot %d is not cut" % shot)
		if arm.get_notes() & (NearfaceArm3D.NOTE_TIGHT_START | NearfaceArm3D.NOTE_START_MOVED):
			continue
		check(not _judge.hides(camera, start), "shot %d sees its target" % shot)
		if arm.get_blocker():
			blocked += 1
			check(_judge.is_within(camera, 2.0 * arm.margin), "shot %d went all the way" % shot)
	check(blocked > SHOTS * 0.1, "many shots were blocked (%d were)" % blocked)


func _random_direction() -> Vector3:
	return Vector3(_random.randfn(), _random.randfn(), _random.randfn()).normalized()
