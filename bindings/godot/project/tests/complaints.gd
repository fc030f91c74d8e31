extends Logger
## Collects the errors and warnings of scripts, the extension and the engine.

var _messages: Array[String] = []
var _mutex: Mutex = Mutex.new()


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	_mutex.lock()
	_messages.append(code + " " + rationale)
	_mutex.unlock()


func take() -> Array[String]:
	_mutex.lock()
	var messages: Array[String] = _messages
	_messages = []
	_mutex.unlock()
	return messages
