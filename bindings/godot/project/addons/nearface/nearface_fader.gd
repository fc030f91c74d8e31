@icon("nearface_arm_3d.svg")
class_name NearfaceFader
extends Node
## Fades the character, and whatever hides it, as a [NearfaceArm3D] asks.
##
## Add it as a child of the arm. Only that arm's camera sees the fade, and no node, mesh or material
## is changed. A prop fades whole. Anything larger opens only where it hides the character.

const Looks := preload("fading/looks.gd")
const Opening := preload("fading/opening.gd")
const Veils := preload("fading/veils.gd")

## The arm to listen to. Without one, it is this node's parent.
@export var arm: NearfaceArm3D
## What to fade when the camera comes close. Without one, it is the arm's character.
@export var character: Node3D
## Fades the character when the camera comes close to it.
@export var fade_character: bool = true
## Fades the bodies in the arm's see-through mask, and thin solid things while they pass.
@export var fade_occluders: bool = true
## How opaque an occluder is when it is fully faded.
@export_range(0.0, 1.0, 0.01) var occluder_opacity: float = 0.25

var _veils: Veils = Veils.shared()
## Of the colliders that are faded now, by instance id, since a node may be freed meanwhile.
var _looks: Dictionary[int, Looks] = {}


func _ready() -> void:
	if not arm:
		arm = get_parent() as NearfaceArm3D
	if not arm:
		push_error('NearfaceFader "%s" needs an arm: set one, or make it a child of one.' % name)
	var above: Node = arm
	while above and not character:
		character = above as PhysicsBody3D
		above = above.get_parent()


func _enter_tree() -> void:
	_veils.add_view(_openings)


func _exit_tree() -> void:
	_veils.remove_view(_openings)


func _openings() -> Dictionary[Node3D, Opening]:
	var openings: Dictionary[Node3D, Opening] = {}
	var camera: Camera3D = arm.get_camera_in_use() if is_instance_valid(arm) else null
	if not camera:
		return openings
	var eye: Vector3 = camera.get_camera_transform().origin
	var body: Node3D = character if is_instance_valid(character) else arm.get_character()
	_open_occluders(openings, eye, body)
	if fade_character and body and arm.get_fade() > 0.0:
		var looks: Looks = Looks.new(body)
		var whole: Opening = Opening.new(eye, arm.get_fade())
		for node: Node3D in looks.own:
			# What the camera carries, such as a quad for a screen effect, is not the character.
			if not camera.is_ancestor_of(node):
				openings[node] = whole
	return openings


func _open_occluders(openings: Dictionary[Node3D, Opening], eye: Vector3, body: Node3D) -> void:
	var before: Dictionary[int, Looks] = _looks
	_looks = {}
	var fades: Dictionary = arm.get_occluder_fades() if fade_occluders else {}
	if fades.is_empty():
		return
	var seen: AABB = _bounds_of_character(body)
	var prop_size: float = eye.distance_to(seen.get_center())
	for collider: Object in fades:
		if collider is not Node or not (collider as Node).is_inside_tree():
			continue
		var id: int = collider.get_instance_id()
		_looks[id] = before[id] if id in before else Looks.new(collider as Node, prop_size)
		var amount: float = fades[collider] * (1.0 - occluder_opacity)
		var whole: Opening = Opening.new(eye, amount)
		var window: Opening = Opening.new(eye, amount)
		window.limit_to(seen, arm.world_up.normalized())
		for node: Node3D in Looks.still_there(_looks[id].own):
			openings[node] = whole
		for node: Node3D in Looks.still_there(_looks[id].shared):
			var is_stronger: bool = node not in openings or openings[node].packed_eye.w < amount
			if is_stronger and window.reaches(Looks.bounds_of([node])):
				openings[node] = window


func _bounds_of_character(body: Node3D) -> AABB:
	var bounds: AABB
	if body is CollisionObject3D and body.is_inside_tree():
		bounds = Looks.shape_bounds_of(body as CollisionObject3D)
	elif body and body.is_inside_tree():
		bounds = Looks.bounds_of(Looks.drawn_below(body))
	return bounds if bounds.has_volume() else AABB(arm.get_aim_origin(), Vector3.ZERO).grow(0.6)
