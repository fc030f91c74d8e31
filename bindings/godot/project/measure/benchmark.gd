extends SceneTree
## Times whole updates, with the engine's own dispatch. Run by bindings/godot/benchmark.
##
## A crowd of arms walks the requests, each its own stretch, so a frame is long enough to time.
## The contestants take turns, and each frame counts with its fastest round.

const Inputs := preload("inputs.gd")
const Shot := preload("shot.gd")
const FRAMES: int = 150
const ROUNDS: int = 7
## Properties of each contestant. The first has no arm, and is the cost of the frame itself.
const CONTESTANTS: Dictionary[String, Dictionary] = {
	"empty": {},
	"SpringArm3D": {},
	"no look-ahead": {"look_ahead_seconds": 0.0},
	"everything on": {},
}

var _shots: Array[Shot]


func _initialize() -> void:
	_shots = Inputs.read_shots()
	var level: StaticBody3D = Inputs.read_level(true)
	root.add_child(level)
	if _first_shots().is_empty():
		push_error("The benchmark needs walks of at least %d frames." % FRAMES)
	elif level:
		await _compare()
	quit()


func _compare() -> void:
	var fastest: Dictionary[String, Array] = {}
	for turn: int in ROUNDS:
		for contestant: String in CONTESTANTS:
			var times: Array[int] = await _time_frames(contestant)
			var best: Array = fastest.get_or_add(contestant, times)
			for frame: int in FRAMES:
				best[frame] = mini(best[frame], times[frame])

	var results: FileAccess = FileAccess.open("res://results.txt", FileAccess.WRITE)
	var spring_arm: float = _sum(fastest["SpringArm3D"]) - _sum(fastest["empty"])
	for contestant: String in CONTESTANTS.keys().slice(1):
		var total: float = _sum(fastest[contestant]) - _sum(fastest["empty"])
		var each: float = total / (_first_shots().size() * FRAMES)
		results.store_line("  %-14s %7.1f us  %.2f x" % [contestant, each, total / spring_arm])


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


func _sum(times: Array) -> float:
	return times.reduce(func(total: int, time: int) -> int: return total + time)
