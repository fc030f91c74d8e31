extends SceneTree
## Times whole updates, with the engine's own dispatch. Run by bindings/godot/benchmark.
##
## A crowd of arms walks the requests, each its own stretch, so a frame is long enough to time.
## The contestants take turns, and each frame counts with its fastest round.

const Inputs := preload("inputs.gd")
const Shot := preload("shot.gd")
const FRAMES: int = 150
const ROUNDS: int = 5
## Properties of each contestant. The first has no arm, and is the cost of the frame itself.
const CONTESTANTS: Dictionary[String, Dictionary] = {
	"empty": {},
	"SpringArm3D": {},
	"defaults": {},
	"adventure": {"preset": NearfaceArm3D.PRESET_ADVENTURE},
}
const HEAD_HEIGHT: float = 1.5
const TILE: float = 2.0

var _shots: Array[Shot]
var _results: FileAccess = FileAccess.open("res://results.txt", FileAccess.WRITE)


func _initialize() -> void:
	_shots = Inputs.read_shots()
	var level: StaticBody3D = Inputs.read_level(false)
	if _first_shots().is_empty():
		push_error("The benchmark needs plays of at least %d frames." % FRAMES)
	elif level:
		await _compare("over the play", level)
		var ground: AABB = _move_shots_into_the_open()
		await _compare("in the open", _floor(ground))
		await _compare("in the open, on a GridMap", _tiles(ground))
	quit()


func _compare(title: String, level: Node) -> void:
	root.add_child(level)
	var fastest: Dictionary[String, Array] = {}
	for turn: int in ROUNDS:
		for contestant: String in CONTESTANTS:
			var times: Array[int] = await _time_frames(contestant)
			var best: Array = fastest.get_or_add(contestant, times)
			for frame: int in FRAMES:
				best[frame] = mini(best[frame], times[frame])
	level.free()

	_results.store_line("  " + title)
	var spring_arm: float = _sum(fastest["SpringArm3D"]) - _sum(fastest["empty"])
	for contestant: String in CONTESTANTS.keys().slice(1):
		var total: float = _sum(fastest[contestant]) - _sum(fastest["empty"])
		var each: float = total / (_first_shots().size() * (FRAMES - 1))
		_results.store_line("    %-12s %7.1f us  %.2f x" % [contestant, each, total / spring_arm])


## The same walk and turns, on level ground and never looking up. Returns the ground that it needs.
func _move_shots_into_the_open() -> AABB:
	var ground: AABB = AABB(_shots[0].pose.origin, Vector3.ZERO)
	for shot: Shot in _shots:
		var angles: Vector3 = shot.pose.basis.get_euler()
		shot.pose.basis = Basis.from_euler(Vector3(-absf(angles.x), angles.y, 0.0))
		shot.pose.origin.y = HEAD_HEIGHT
		ground = ground.expand(shot.pose.origin)
	return ground.grow(20.0)


func _floor(ground: AABB) -> Node:
	var slab: BoxShape3D = BoxShape3D.new()
	slab.size = Vector3(ground.size.x, 1.0, ground.size.z)
	var body: StaticBody3D = StaticBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), slab)
	body.position = Vector3(ground.get_center().x, -0.5, ground.get_center().z)
	return body


func _tiles(ground: AABB) -> Node:
	var tile: BoxShape3D = BoxShape3D.new()
	tile.size = Vector3.ONE * TILE
	var grid: GridMap = GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [tile, Transform3D.IDENTITY])
	for x: int in range(floori(ground.position.x / TILE), ceili(ground.end.x / TILE)):
		for z: int in range(floori(ground.position.z / TILE), ceili(ground.end.z / TILE)):
			grid.set_cell_item(Vector3i(x, -1, z), 0)
	return grid


func _time_frames(contestant: String) -> Array[int]:
	await process_frame
	var crowd: Dictionary[int, Node3D] = {}
	for first: int in _first_shots():
		crowd[first] = _add_arm(contestant, _shots[first])
	var times: Array[int] = []
	for frame: int in FRAMES:
		for first: int in crowd:
			var shot: Shot = _shots[first + frame]
			crowd[first].transform = shot.pose
			crowd[first].set("spring_length", shot.distance)
		# One whole turn of the main loop: --fixed-fps gives it one tick and one frame, and no sleep.
		var start: int = Time.get_ticks_usec()
		await process_frame
		times.append(Time.get_ticks_usec() - start)
	for arm: Node3D in crowd.values():
		arm.get_parent().free()
	return times


## Where the stretches begin that have no cut in them.
func _first_shots() -> Array[int]:
	var firsts: Array[int] = []
	var first: int = 0
	for index: int in _shots.size():
		if _shots[index].delta == 0.0:
			first = index
		if index - first + 1 == FRAMES:
			firsts.append(first)
			first = index + 1
	return firsts


func _add_arm(contestant: String, shot: Shot) -> Node3D:
	var arm: Node3D
	match contestant:
		"empty":
			arm = Node3D.new()
		"SpringArm3D":
			arm = SpringArm3D.new()
		_:
			arm = NearfaceArm3D.new()
	for property: String in CONTESTANTS[contestant]:
		arm.set(property, CONTESTANTS[contestant][property])
	var viewport: SubViewport = SubViewport.new()
	var camera: Camera3D = Camera3D.new()
	arm.add_child(camera)
	viewport.add_child(arm)
	root.add_child(viewport)
	shot.apply_lens(camera)
	return arm


## Without the first frame, in which an arm reads the level.
func _sum(times: Array) -> float:
	return times.slice(1).reduce(func(total: int, time: int) -> int: return total + time)
