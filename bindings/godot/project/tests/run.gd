extends SceneTree
## Runs every test_ method of the scripts named after "--". Any error or warning fails the run.

const Case := preload("case.gd")
const Complaints := preload("complaints.gd")
const FRAMES_ALLOWED_PER_TEST: int = 5000

var _complaints: Complaints = Complaints.new()
var _deadline: int = FRAMES_ALLOWED_PER_TEST
var _passed: int = 0
var _failed: int = 0


func _initialize() -> void:
	OS.add_logger(_complaints)
	await process_frame
	for path: String in OS.get_cmdline_user_args():
		var script: GDScript = load(path)
		if not script or not script.can_instantiate():
			_record(path, ["The script does not load."])
			continue
		for method: Dictionary in script.get_script_method_list():
			var test: String = method.name
			if test.begins_with("test_"):
				_record("%s %s" % [path.get_file(), test], await _run(script, test))
	print("%d passed, %d failed" % [_passed, _failed])
	OS.remove_logger(_complaints)
	quit(0 if _passed > 0 and _failed == 0 else 1)


func _process(_delta: float) -> bool:
	if Engine.get_process_frames() > _deadline:
		print("FAILED: a test never finished.")
		quit(1)
	return false


func _run(script: GDScript, test: String) -> Array[String]:
	_deadline = Engine.get_process_frames() + FRAMES_ALLOWED_PER_TEST
	physics_interpolation = false
	Engine.time_scale = 1.0
	Engine.physics_ticks_per_second = 60
	var case: Case = script.new()
	case.complaints = _complaints
	root.add_child(case)
	await case.call(test)
	if case.checks == 0:
		case.failures.append("The test checked nothing.")
	var failures: Array[String] = case.failures
	case.queue_free()
	await process_frame
	await process_frame
	return failures + _complaints.take()


func _record(title: String, failures: Array[String]) -> void:
	if failures.is_empty():
		_passed += 1
	else:
		_failed += 1
		print("FAILED: %s\n  %s" % [title, "\n  ".join(failures.slice(0, 5))])
