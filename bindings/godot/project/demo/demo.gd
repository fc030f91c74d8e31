extends Node3D
## Switches between the two arms and between the presets, shakes the camera, and locks on.

const Fader := preload("res://addons/nearface/nearface_fader.gd")
const Player := preload("player.gd")
const HELP: String = """%s
Tab / Y: switch arm    P / B: next preset    Q / X: swap shoulder    F / RB: shake
WASD / left stick: walk    Mouse / right stick: orbit    Space / A: jump
E / LB: lock on to the red enemy    G / Back: debug lines    Esc: free the mouse"""
const PRESET_NAMES: Array[String] = ["Classic", "Adventure", "Shooter", "Vehicle"]
## A preset leaves the arm's length and shoulder to the game. These suit each one.
const LENGTHS: Array[float] = [3.5, 4.0, 2.5, 7.0]
const SHOULDERS: Array[float] = [0.5, 0.0, 0.6, 0.0]
const SHAKE_METRES: float = 0.1

@onready var _player: Player = $Player
@onready var _enemy: Node3D = $Level/Enemy
@onready var _pool: Area3D = $Level/Pool
@onready var _arm: NearfaceArm3D = $Player/Pivot/NearfaceArm3D
@onready var _spring_arm: SpringArm3D = $Player/Pivot/SpringArm3D
@onready var _fader: Fader = $Player/Pivot/NearfaceArm3D/NearfaceFader
@onready var _nearface_camera: Camera3D = $Player/Pivot/NearfaceArm3D/Camera3D
@onready var _spring_camera: Camera3D = $Player/Pivot/SpringArm3D/Camera3D
@onready var _help: Label = $Help


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	_look_through(_nearface_camera)
	_arm.water_surface = _pool
	_player.water = _pool


func _process(_delta: float) -> void:
	var shake: float = randf_range(-1.0, 1.0) * SHAKE_METRES * Input.get_action_strength("shake")
	_nearface_camera.v_offset = shake
	_spring_camera.v_offset = shake


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("switch_arm"):
		_look_through(_spring_camera if _nearface_camera.current else _nearface_camera)
	elif event.is_action_pressed("next_preset"):
		_use_preset((_arm.preset + 1) % PRESET_NAMES.size())
	elif event.is_action_pressed("swap_shoulder"):
		_set_shoulder(-_nearface_camera.h_offset)
	elif event.is_action_pressed("lock_on"):
		_player.enemy = null if _player.enemy else _enemy
		_arm.focus_node = _player.enemy
	elif event.is_action_pressed("toggle_debug"):
		_arm.debug_draw = not _arm.debug_draw
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _use_preset(preset: int) -> void:
	_arm.preset = preset
	_arm.spring_length = LENGTHS[preset]
	_spring_arm.spring_length = LENGTHS[preset]
	_set_shoulder(SHOULDERS[preset])
	_look_through(_nearface_camera)


func _set_shoulder(offset: float) -> void:
	_nearface_camera.h_offset = offset
	_spring_camera.h_offset = offset


func _look_through(camera: Camera3D) -> void:
	camera.make_current()
	var is_nearface: bool = camera == _nearface_camera
	_fader.fade_character = is_nearface
	_fader.fade_occluders = is_nearface
	var title: String = "NearfaceArm3D, %s preset" % PRESET_NAMES[_arm.preset]
	_help.text = HELP % (title if is_nearface else "SpringArm3D")
