extends Node3D
## What the GDScript examples take for granted: a rig of the game's own, and a wall at z = 2.

# EXAMPLE 1.1/README.md:57
@onready var head: Node3D = $Pivot
@onready var orbit: Node3D = $Pivot
@onready var camera: Camera3D = $Camera


func _ready() -> void:
	await get_tree().create_timer(0.5).timeout
	if absf(camera.global_position.z - 2.29) < 0.01:
		print("The examples work.")
	get_tree().quit()

# EXAMPLE 1.1/docs/godot.md:101
