extends Node
## Plays the exported demo. check-export makes it an autoload.


func _ready() -> void:
	await get_tree().process_frame
	var player: Node3D = get_tree().current_scene.get_node("Player")
	var arm: NearfaceArm3D = player.get_node("Pivot/NearfaceArm3D")
	player.position.x = -3.5
	var shortest: float = INF
	var unclear: int = 0
	# Through the door, then once round.
	for action: String in ["move_forward", "look_right"]:
		Input.action_press(action)
		for frame: int in 130:
			await get_tree().process_frame
			shortest = minf(shortest, arm.get_hit_length())
			unclear += int(arm.get_status() != NearfaceArm3D.STATUS_CLEAR)
		Input.action_release(action)
	if OS.has_feature("template_release") and unclear == 0 and shortest < arm.spring_length - 1.0:
		print("The exported demo works.")
	else:
		push_error("%d frames were not clear, and the arm came in to %.2f." % [unclear, shortest])
	get_tree().quit()
