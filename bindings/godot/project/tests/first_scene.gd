extends Node3D
## The scene that check-addon runs in a new project.


func _ready() -> void:
	await get_tree().create_timer(0.2).timeout
	var arm: NearfaceArm3D = $Arm
	var camera: Camera3D = $Arm/Camera
	var expected: float = 2.0 + camera.near - arm.margin
	var guard: NearfacePhantomCamera = NearfacePhantomCamera.new()
	guard.free()
	if absf(camera.position.z - expected) < 0.01:
		print("The addon works in a new project.")
	else:
		push_error("The camera is at %.3f, not %.3f." % [camera.position.z, expected])
	get_tree().quit()
