@tool
extends Node3D
## The scene that check-addon opens in the editor.


func _ready() -> void:
	await get_tree().create_timer(0.5).timeout
	var camera: Camera3D = $Arm/Camera
	var shown: Vector3 = camera.position
	EditorInterface.save_scene_as("res://saved.tscn", false)
	var saved: String = FileAccess.get_file_as_string("res://saved.tscn")
	await get_tree().create_timer(0.5).timeout
	if shown != Vector3.BACK * 4.0 or camera.position != shown:
		push_error("The camera is at %s, then at %s." % [shown, camera.position])
	elif "1, 0, 0, 1)" not in saved or "hold_seconds = 0.5" not in saved:
		push_error("The scene has lost a value: " + saved)
	else:
		print("The editor shows the camera at the arm's end, and saves it where it was.")
	get_tree().quit()
