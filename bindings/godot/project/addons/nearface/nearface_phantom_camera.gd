@icon("nearface_arm_3d.svg")
class_name NearfacePhantomCamera
extends NearfaceArm3D
## Keeps the camera of the Phantom Camera addon out of walls.
##
## Add it as a child of your PhantomCameraHost. It guards the camera while the active
## PhantomCamera3D is in Third Person mode, and switches off that camera's own spring arm.

## Its FollowMode.THIRD_PERSON. No class of that addon is named here, so this loads without it.
const THIRD_PERSON: int = 6
## The host moves the camera at priority 300.
const AFTER_HOST: int = 301

var _host: Node
var _view: Camera3D
## The PhantomCamera3D that is being guarded, the mask that it had, and the body that it follows.
var _guarded: Node3D
var _guarded_mask: int
var _followed: RID
## Where the host put the camera and where its target was, on the last tick and on the one before.
var _wanted: Array[Transform3D] = []
var _targets: Array[Vector3] = []


func _ready() -> void:
	auto_update = false
	process_priority = AFTER_HOST
	process_physics_priority = AFTER_HOST
	_host = get_parent()
	_view = _host.get_parent() as Camera3D
	if not _view or not _host.has_method("get_active_pcam"):
		push_error('"%s" must be a child of the PhantomCameraHost of a Camera3D.' % name)
		set_process(false)
		set_physics_process(false)


func _exit_tree() -> void:
	_guard(null)


func _physics_process(_delta: float) -> void:
	if _host.call("is_physics_based"):
		_read_host()


func _process(delta: float) -> void:
	var on_ticks: bool = _host.call("is_physics_based")
	if not on_ticks:
		_read_host()
	if not is_instance_valid(_guarded):
		return
	var blends: bool = on_ticks and get_tree().physics_interpolation
	var fraction: float = Engine.get_physics_interpolation_fraction() if blends else 1.0
	var wanted: Transform3D = _wanted[0].interpolate_with(_wanted[1], fraction)
	place_camera(_view, _targets[0].lerp(_targets[1], fraction), wanted, delta)


func _read_host() -> void:
	var active: Node3D = _host.call("get_active_pcam")
	var target: Node3D = active.get("follow_target") if active else null
	_guard(active if target and active.get("follow_mode") == THIRD_PERSON else null)
	if not _guarded:
		return
	_follow(target)
	# Not the pivot of its spring arm, which damping or a sideways offset can put behind a wall.
	var offset: Vector3 = _guarded.get("follow_offset")
	var head: Vector3 = target.global_position + offset.project(world_up)
	_wanted = [_wanted[1] if _wanted else _view.global_transform, _view.global_transform]
	_targets = [_targets[1] if _targets else head, head]


func _guard(phantom: Node3D) -> void:
	if is_instance_valid(_guarded):
		if _guarded == phantom:
			return
		_guarded.set("collision_mask", _guarded_mask)
	_guarded = phantom
	if phantom:
		_guarded_mask = phantom.get("collision_mask")
		collision_mask = _guarded_mask
		phantom.set("collision_mask", 0)
	elif _wanted:
		_wanted = []
		_targets = []
		reset()


func _follow(target: Node) -> void:
	while target and target is not PhysicsBody3D:
		target = target.get_parent()
	var body: RID = (target as PhysicsBody3D).get_rid() if target else RID()
	if body != _followed:
		remove_excluded_object(_followed)
		add_excluded_object(body)
		_followed = body
