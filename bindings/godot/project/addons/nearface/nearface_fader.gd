@icon("nearface_arm_3d.svg")
class_name NearfaceFader
extends Node
## Fades the character, and whatever hides it, as a [NearfaceArm3D] asks.
##
## Add it as a child of the arm. It fades every [GeometryInstance3D] at or below a collider, or the
## mesh above it, as an imported scene has. Your materials are never changed.

const Fade := preload("fade.gd")

## The arm to listen to. Without one, it is this node's parent.
@export var arm: NearfaceArm3D
## What to fade when the camera comes close. Without one, it is the nearest body above the arm.
@export var character: Node3D
## Fades the character when the camera comes close to it.
@export var fade_character: bool = true
## Fades the bodies in the arm's see-through mask, and thin solid things while they pass.
@export var fade_occluders: bool = true
## How opaque an occluder is when it is fully faded.
@export_range(0.0, 1.0, 0.01) var occluder_opacity: float = 0.25

## By instance id, since a node may be freed while it is faded.
var _fades: Dictionary[int, Fade] = {}
## The arm eases see-through colliders itself, but only names a passing solid one.
var _passing: Dictionary[int, float] = {}


func _ready() -> void:
	if not arm:
		arm = get_parent() as NearfaceArm3D
	if not arm:
		push_error('NearfaceFader "%s" needs an arm: set one, or make it a child of one.' % name)
		set_process(false)
	var above: Node = arm
	while above and not character:
		character = above as PhysicsBody3D
		above = above.get_parent()


func _exit_tree() -> void:
	_show({})


func _process(delta: float) -> void:
	var amounts: Dictionary[int, float] = {}
	if is_instance_valid(arm):
		if fade_occluders:
			amounts = _occluder_amounts(delta)
		if fade_character and is_instance_valid(character) and arm.get_fade() > 0.0:
			amounts[character.get_instance_id()] = arm.get_fade()
	_show(amounts)


func _occluder_amounts(delta: float) -> Dictionary[int, float]:
	var occluder: Object = arm.get_occluder()
	# A pole that is part of a level's mesh would take the whole level with it.
	var passing_id: int = occluder.get_instance_id() if _is_single_prop(occluder) else 0
	if passing_id:
		_passing.get_or_add(passing_id, 0.0)
	var amounts: Dictionary[int, float] = {}
	var step: float = delta / arm.fade_seconds if arm.fade_seconds > 0.0 and delta > 0.0 else 1.0
	for id: int in _passing.keys():
		_passing[id] = move_toward(_passing[id], float(id == passing_id), step)
		if _passing[id] > 0.0:
			amounts[id] = _passing[id] * (1.0 - occluder_opacity)
		else:
			_passing.erase(id)
	var see_through: Dictionary = arm.get_see_through()
	for collider: Object in see_through:
		amounts[collider.get_instance_id()] = see_through[collider] * (1.0 - occluder_opacity)
	return amounts


func _is_single_prop(collider: Object) -> bool:
	if collider is not Node:
		return false
	if collider.get_instance_id() in _passing:
		return true
	var meshes: Array[GeometryInstance3D] = Fade.meshes_of(collider as Node)
	var bounds: AABB = meshes[0].global_transform * meshes[0].get_aabb() if meshes else AABB()
	for mesh: GeometryInstance3D in meshes:
		bounds = bounds.merge(mesh.global_transform * mesh.get_aabb())
	return maxf(bounds.size.x, bounds.size.z) <= arm.spring_length


func _show(amounts: Dictionary[int, float]) -> void:
	for id: int in _fades.keys():
		if id not in amounts:
			_fades[id].restore()
			_fades.erase(id)
	for id: int in amounts:
		var node: Node = instance_from_id(id) as Node
		if node:
			if id not in _fades:
				_fades[id] = Fade.new(node)
			_fades[id].show(amounts[id])
