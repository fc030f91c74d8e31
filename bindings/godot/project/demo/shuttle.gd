extends AnimatableBody3D
## Goes to and fro, and waits at each end.

@export var travel: Vector3
@export var move_seconds: float = 2.0
@export var wait_seconds: float = 2.0


func _ready() -> void:
	var cycle: Tween = create_tween().set_loops().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	for end: Vector3 in [position + travel, position]:
		cycle.tween_interval(wait_seconds)
		cycle.tween_property(self, "position", end, move_seconds).set_trans(Tween.TRANS_SINE)
