extends SceneTree
## Times single updates in large levels. Run by bindings/godot/benchmark.
##
## Each level is played a few times from new, and each frame counts with its fastest round.

const FRAMES: int = 600
const ROUNDS: int = 3
const DELTA: float = 1.0 / 60.0
const WALK: float = 4.0
const DRIVE: float = 30.0
## With two triangles to a cell, this makes a million.
const CELLS: int = 708

var _results: FileAccess = FileAccess.open("res://results.txt", FileAccess.WRITE)


func _initialize() -> void:
	await process_frame
	await _compare("trunks on one body", _forest.bind(true))
	await _compare("trunks, each a body", _forest.bind(false))
	await _report("a million triangles at 30 m/s", _hills(), DRIVE, _height)
	await _report("through 8,000 rocks in one mesh", _rocks(), DRIVE)
	await _report("a GridMap of 0.5 m cells", _tiles(), WALK)
	quit()


func _compare(title: String, make: Callable) -> void:
	var few: float = await _report("500 " + title, make.call(500), WALK)
	var many: float = await _report("5,000 " + title, make.call(5000), WALK)
	_results.store_line("    ten times as many cost %.2f times as much" % (many / few))


## Returns the mean.
func _report(title: String, level: Node, speed: float, ground: Callable = Callable()) -> float:
	root.add_child(level)
	var times: Array[int] = await _play(speed, ground)
	for turn: int in ROUNDS - 1:
		var again: Array[int] = await _play(speed, ground)
		for frame: int in FRAMES:
			times[frame] = mini(times[frame], again[frame])
	level.free()
	var first: int = times.pop_front()
	times.sort()
	var median: float = times[floori(times.size() * 0.5)]
	var slow: float = times[floori(times.size() * 0.99)]
	_results.store_line(
		(
			"  %-32s first %6d us, median %3d us, 99th percentile %4.1f x, slowest %4d us"
			% [title, first, median, slow / median, times[-1]]
		)
	)
	return times.reduce(func(total: float, time: int) -> float: return total + time, 0.0) / FRAMES


## The arm is new, so it has no copy of the level yet.
func _play(speed: float, ground: Callable) -> Array[int]:
	var arm: NearfaceArm3D = NearfaceArm3D.new()
	arm.auto_update = false
	arm.spring_length = 6.0
	arm.add_child(Camera3D.new())
	root.add_child(arm)
	await process_frame
	var times: Array[int] = []
	for frame: int in FRAMES:
		await process_frame
		var x: float = 10.0 + speed * frame * DELTA
		arm.position = Vector3(x, 1.5 + (ground.call(x, 20.0) if ground else 0.0), 20.0)
		arm.rotation = Vector3(-0.15 + 0.2 * sin(frame * 0.03), frame * 0.02, 0.0)
		var start: int = Time.get_ticks_usec()
		arm.force_update(DELTA)
		times.append(Time.get_ticks_usec() - start)
	arm.free()
	return times


## The first 500 stand round the walk, and the rest beyond them.
func _forest(count: int, is_one_body: bool) -> Node:
	var forest: Node = StaticBody3D.new() if is_one_body else Node.new()
	var trunk: CylinderShape3D = CylinderShape3D.new()
	trunk.height = 8.0
	trunk.radius = 0.3
	for index: int in count:
		var holder: CollisionShape3D = CollisionShape3D.new()
		holder.shape = trunk
		holder.position = Vector3(index % 20 * 4.0, 4.0, floorf(index / 20.0) * 4.0 + 2.0)
		var body: Node = forest if is_one_body else StaticBody3D.new()
		body.add_child(holder)
		if not is_one_body:
			forest.add_child(body)
	return forest


func _height(x: float, z: float) -> float:
	return 3.0 * sin(x * 0.11) * cos(z * 0.13) + 0.3 * sin(x * 1.3 + z)


func _hills() -> Node:
	var points: PackedVector3Array = []
	for z: int in CELLS + 1:
		for x: int in CELLS + 1:
			points.append(Vector3(x * 0.5, _height(x * 0.5, z * 0.5), z * 0.5))
	var faces: PackedVector3Array = []
	for z: int in CELLS:
		for x: int in CELLS:
			for step: int in [0, 1, CELLS + 1, 1, CELLS + 2, CELLS + 1]:
				faces.append(points[z * (CELLS + 1) + x + step])
	return _body_of(faces)


## The drive goes straight through one row of them.
func _rocks() -> Node:
	var rock: SphereMesh = SphereMesh.new()
	rock.radial_segments = 10
	rock.rings = 5
	var outline: PackedVector3Array = rock.get_faces()
	var faces: PackedVector3Array = []
	for index: int in 8000:
		var at: Vector3 = Vector3(index % 40 * 8.0, 1.0, floorf(index / 40.0) * 4.0)
		faces.append_array(Transform3D(Basis.from_scale(Vector3.ONE * 2.5), at) * outline)
	return _body_of(faces)


func _tiles() -> Node:
	var tile: BoxShape3D = BoxShape3D.new()
	tile.size = Vector3.ONE * 0.5
	var grid: GridMap = GridMap.new()
	grid.cell_size = tile.size
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [tile, Transform3D.IDENTITY])
	for x: int in 130:
		for z: int in 80:
			grid.set_cell_item(Vector3i(x, -1, z), 0)
	return grid


func _body_of(faces: PackedVector3Array) -> Node:
	var shape: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	var body: StaticBody3D = StaticBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	return body
