extends AnimatableBody3D
## Goes up to the roof and down again, and waits at each end.

const HEIGHT: float = 3.2
const RIDE_SECONDS: float = 2.0
const WAIT_SECONDS: float = 2.0


func _ready() -> void:
	var ride: Tween = create_tween().set_loops().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	for y: float in [position.y + HEIGHT, position.y]:
		ride.tween_interval(WAIT_SECONDS)
		ride.tween_property(self, "position:y", y, RIDE_SECONDS).set_trans(Tween.TRANS_SINE)
