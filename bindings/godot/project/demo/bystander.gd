extends AnimatableBody3D
## Strolls to and fro, behind the place where the player starts.

const STROLL: float = 7.0
const SECONDS: float = 6.0


func _ready() -> void:
	var walk: Tween = create_tween().set_loops().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	for x: float in [position.x + STROLL, position.x]:
		walk.tween_property(self, "position:x", x, SECONDS).set_trans(Tween.TRANS_SINE)
