extends Node3D
## Switches between the two arms, and fades whatever NearfaceArm3D says is in the way.

const HELP: String = """%s
Tab / Y: switch arm    Q / X: swap shoulder    G / Back: debug lines
WASD / left stick: walk    Mouse / right stick: orbit    Space / A: jump    Esc: free the mouse"""
const OCCLUDER_OPACITY: float = 0.3

var _faded_occluder: Node

@onready var _player: Node = $Player
@onready var _arm: NearfaceArm3D = $Player/Pivot/NearfaceArm3D
@onready var _nearface_camera: Camera3D = $Player/Pivot/NearfaceArm3D/Camera3D
@onready var _spring_camera: Camera3D = $Player/Pivot/SpringArm3D/Camera3D
@onready var _help: Label = $Help


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	_arm.fade_changed.connect(_show_fades.unbind(1))
	_arm.occluder_changed.connect(_show_fades.unbind(1))
	_look_through(_nearface_camera)


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("switch_arm"):
		_look_through(_spring_camera if _nearface_camera.current else _nearface_camera)
	elif event.is_action_pressed("swap_shoulder"):
		_nearface_camera.h_offset *= -1.0
		_spring_camera.h_offset *= -1.0
	elif event.is_action_pressed("toggle_debug"):
		_arm.debug_draw = not _arm.debug_draw
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _look_through(camera: Camera3D) -> void:
	camera.make_current()
	_help.text = HELP % camera.get_parent().name
	_show_fades()


func _show_fades() -> void:
	var in_use: bool = _nearface_camera.current
	_set_opacity(_player, 1.0 - _arm.get_fade() if in_use else 1.0)
	_set_opacity(_faded_occluder, 1.0)
	_faded_occluder = _arm.get_occluder() as Node if in_use else null
	_set_opacity(_faded_occluder, OCCLUDER_OPACITY)


func _set_opacity(body: Node, opacity: float) -> void:
	if body and body.has_node("Mesh"):
		var mesh: MeshInstance3D = body.get_node("Mesh")
		(mesh.material_override as StandardMaterial3D).albedo_color.a = opacity
