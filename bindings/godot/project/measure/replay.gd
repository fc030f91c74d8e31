extends SceneTree
## Answers each request with a NearfaceArm3D and its Camera3D. Run by tools/replays/godot.

const Inputs := preload("inputs.gd")
const Shot := preload("shot.gd")
const METHODS: Dictionary[String, int] = {
	"sweep": NearfaceArm3D.METHOD_SWEEP,
	"four-rays": NearfaceArm3D.METHOD_FOUR_RAYS,
	"ray": NearfaceArm3D.METHOD_ONE_RAY,
}
const PRESETS: Dictionary[String, int] = {
	"classic": NearfaceArm3D.PRESET_CLASSIC,
	"adventure": NearfaceArm3D.PRESET_ADVENTURE,
	"shooter": NearfaceArm3D.PRESET_SHOOTER,
	"vehicle": NearfaceArm3D.PRESET_VEHICLE,
}

var _arm: NearfaceArm3D = NearfaceArm3D.new()
var _camera: Camera3D = Camera3D.new()
var _two_sided: bool = false


func _initialize() -> void:
	var viewport: SubViewport = SubViewport.new()
	root.add_child(viewport)
	viewport.add_child(_arm)
	_arm.add_child(_camera)
	_arm.auto_update = false
	var understood: bool = _read_options(OS.get_cmdline_user_args())
	var shots: Array[Shot] = Inputs.read_shots()
	var level: StaticBody3D = Inputs.read_level(_two_sided)
	if level:
		root.add_child(level)
		await physics_frame
		await physics_frame
	if understood and shots and level:
		_replay(shots)
	quit()


func _read_options(words: PackedStringArray) -> bool:
	for index: int in range(0, words.size(), 2):
		match Array(words.slice(index, index + 2)):
			["--method", var method] when method in METHODS:
				_arm.method = METHODS[method]
			["--preset", var preset] when preset in PRESETS:
				_arm.preset = PRESETS[preset]
			["--skin", var metres] when str(metres).is_valid_float():
				_arm.margin = float(metres)
			["--sides", var sides] when sides in ["1", "2"]:
				_two_sided = sides == "2"
			var option:
				push_error("Unknown option or value: %s" % " ".join(option))
				return false
	return true


func _replay(shots: Array[Shot]) -> void:
	var results: FileAccess = FileAccess.open("res://results.txt", FileAccess.WRITE)
	results.store_line("x,y,z,near,clear,queries,forward_x,forward_y,forward_z,fade")
	var microseconds: int = 0
	for shot: Shot in shots:
		if shot.delta == 0.0:
			_arm.reset()
		_arm.transform = shot.pose
		_arm.spring_length = shot.distance
		_arm.shoulder_offset = Vector3.RIGHT * shot.shoulder
		shot.apply_lens(_camera)
		var start: int = Time.get_ticks_usec()
		_arm.force_update(shot.delta)
		microseconds += Time.get_ticks_usec() - start

		var eye: Vector3 = _camera.get_camera_transform().origin
		var clear: int = int(_arm.get_status() == NearfaceArm3D.STATUS_CLEAR)
		var cells: Array = [eye.x, eye.y, eye.z, _camera.near, clear, _arm.get_query_count()]
		var forward: Vector3 = -_camera.global_basis.z
		cells += [forward.x, forward.y, forward.z, _arm.get_fade()]
		results.store_line("%.7f,%.7f,%.7f,%.7f,%d,%d,%.7f,%.7f,%.7f,%.4f" % cells)
	print("ns_per_shot=%d" % (1000.0 * microseconds / shots.size()))
