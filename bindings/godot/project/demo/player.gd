extends CharacterBody3D
## Walks, jumps, swims and orbits the view. It knows nothing of either arm.

const WALK_SPEED: float = 4.0
const JUMP_SPEED: float = 4.5
const MOUSE_RADIANS_PER_PIXEL: float = 0.003
const STICK_RADIANS_PER_SECOND: float = 3.0
const PITCH_LIMIT: float = 1.3
const LOCK_ON_RATE: float = 5.0
## How far below the surface a swimmer's feet settle.
const SWIM_DEPTH: float = 1.4

## What the view turns toward.
var enemy: Node3D
var water: Area3D

@onready var _pivot: Node3D = $Pivot


func _unhandled_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion:
		_orbit(motion.screen_relative * MOUSE_RADIANS_PER_PIXEL)


func _process(delta: float) -> void:
	var stick: Vector2 = Input.get_vector("look_left", "look_right", "look_up", "look_down")
	_orbit(stick * STICK_RADIANS_PER_SECOND * delta)
	if enemy:
		var away: Vector3 = global_position - enemy.global_position
		var share: float = 1.0 - exp(-LOCK_ON_RATE * delta)
		_pivot.rotation.y = lerp_angle(_pivot.rotation.y, atan2(away.x, away.z), share)


func _physics_process(delta: float) -> void:
	var stick: Vector2 = Input.get_vector("move_left", "move_right", "move_forward", "move_back")
	var walk: Vector2 = stick.rotated(-_pivot.rotation.y) * WALK_SPEED
	velocity = Vector3(walk.x, velocity.y, walk.y) + get_gravity() * delta
	if is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = JUMP_SPEED
	if water and water.overlaps_body(self):
		var depth: float = water.global_position.y - global_position.y
		var lift: Vector3 = -get_gravity() * depth / SWIM_DEPTH
		velocity.y += (lift.y - velocity.y * 2.0) * delta
	move_and_slide()


func _orbit(turn: Vector2) -> void:
	_pivot.rotation.y -= turn.x
	_pivot.rotation.x = clampf(_pivot.rotation.x - turn.y, -PITCH_LIMIT, PITCH_LIMIT)
