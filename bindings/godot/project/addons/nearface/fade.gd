extends RefCounted
## The meshes of one node while they are faded, and how to put them back.
##
## Only Forward+ draws an instance's transparency. The other renderers get copies of its materials.

## Each takes an amount from 0 to 1.
var _setters: Array[Callable] = []
var _restorers: Array[Callable] = []


func _init(node: Node) -> void:
	for mesh: GeometryInstance3D in meshes_of(node):
		if RenderingServer.get_current_rendering_method() == "forward_plus":
			_fade_instance(mesh)
		elif mesh is MeshInstance3D and not mesh.material_override:
			_fade_surfaces(mesh as MeshInstance3D)
		else:
			_fade_material(mesh, &"material_override", _sole_material(mesh))


## An imported scene, and Create Collision Shape, put the body below its mesh.
static func meshes_of(node: Node) -> Array[GeometryInstance3D]:
	var meshes: Array[GeometryInstance3D] = []
	meshes.assign(node.find_children("*", "GeometryInstance3D", true, false))
	if node is GeometryInstance3D:
		meshes.append(node)
	elif meshes.is_empty() and node.get_parent() is GeometryInstance3D:
		meshes.append(node.get_parent())
	return meshes


func show(amount: float) -> void:
	for setter: Callable in _setters:
		setter.call(amount)


func restore() -> void:
	for restorer: Callable in _restorers:
		restorer.call()


func _fade_instance(mesh: GeometryInstance3D) -> void:
	var own: float = mesh.transparency
	_borrow(mesh, &"transparency", func(amount: float) -> float: return lerpf(own, 1.0, amount))


func _fade_surfaces(mesh: MeshInstance3D) -> void:
	for surface: int in mesh.get_surface_override_material_count():
		var material: Material = mesh.get_active_material(surface)
		var property: StringName = "surface_material_override/%d" % surface
		_fade_material(mesh, property, material if material else StandardMaterial3D.new())


func _fade_material(mesh: GeometryInstance3D, property: StringName, material: Material) -> void:
	if material is not BaseMaterial3D:
		_hide_past_half(mesh)
		return
	var copy: BaseMaterial3D = material.duplicate()
	var own_alpha: float = copy.albedo_color.a
	copy.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS
	var faded: Callable = func(amount: float) -> Material:
		copy.albedo_color.a = own_alpha * (1.0 - amount)
		return copy
	_borrow(mesh, property, faded)


## A shader cannot be made transparent from outside.
func _hide_past_half(mesh: GeometryInstance3D) -> void:
	var own: int = mesh.layers
	_borrow(mesh, &"layers", func(amount: float) -> int: return 0 if amount > 0.5 else own)


func _sole_material(mesh: GeometryInstance3D) -> Material:
	return mesh.material_override if mesh.material_override else mesh.get("material")


func _borrow(mesh: Node, property: StringName, value_at: Callable) -> void:
	var id: int = mesh.get_instance_id()
	var own: Variant = mesh.get(property)
	var assign: Callable = func(value: Variant) -> void:
		if is_instance_id_valid(id) and instance_from_id(id).get(property) != value:
			instance_from_id(id).set(property, value)
	_setters.append(func(amount: float) -> void: assign.call(value_at.call(amount)))
	_restorers.append(assign.bind(own))
