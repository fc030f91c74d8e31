extends SceneTree
## Answers each request with a NearfaceArm3D and its Camera3D. Run by tools/replays/godot.

const Inputs := preload("inputs.gd")
const Shot := preload("shot.gd")

var _arm: NearfaceArm3D = NearfaceArm3D.new()
var _camera: Camera3D = Camera3D.new()


func _initialize() -> void:
	var viewport: SubViewport = SubViewport.new()
	root.add_child(viewport)
	viewport.add_child(_arm)
	_arm.add_child(_camera)
	_arm.auto_update = false
	Inputs.apply_settings(_arm)
	root.add_child(Inputs.read_level(false))
	await physics_frame
	await physics_frame
	_replay(Inputs.read_shots())
	quit()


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
