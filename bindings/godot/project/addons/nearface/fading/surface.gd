extends RefCounted
## One place where the renderer holds a material.
##
## Stand-ins are given to the renderer alone. Nodes and resources keep the game's own materials, so
## whatever the game reads, sets or saves during a fade is right, and is what comes back after it.

enum Kind { OVERRIDE, OVERLAY, OF_INSTANCE, OF_MESH, VISIBILITY }

const Surface := preload("surface.gd")
const ShaderCode := preload("shader_code.gd")

## What Godot draws a surface with when it has no material.
static var _plain: StandardMaterial3D

## Equal for two of these that mean the same place.
var key: Array
var kind: Kind
var _holder: Object
var _index: int
var _inherited: Material


func _init(of_kind: Kind, holder: Object, index: int = 0, inherited: Material = null) -> void:
	kind = of_kind
	_holder = holder
	_index = index
	_inherited = inherited
	key = [kind, holder.get_instance_id(), index]


## Every surface that a GeometryInstance3D or a GridMap draws.
static func all_of(node: Node3D) -> Array[Surface]:
	var surfaces: Array[Surface] = []
	var instance: GeometryInstance3D = node as GeometryInstance3D
	var meshes: Array[Mesh] = _meshes_of(node)
	if instance and instance.material_override:
		surfaces.append(Surface.new(Kind.OVERRIDE, instance))
	elif instance and meshes.is_empty():
		surfaces.append(Surface.new(Kind.VISIBILITY, instance))
	else:
		for mesh: Mesh in meshes:
			for index: int in mesh.get_surface_count():
				var inherited: Material = mesh.surface_get_material(index)
				# The instances of a batch can only be reached through the mesh that they share.
				if node is GridMap or node is MultiMeshInstance3D:
					surfaces.append(Surface.new(Kind.OF_MESH, mesh, index))
				else:
					surfaces.append(Surface.new(Kind.OF_INSTANCE, instance, index, inherited))
	if instance and instance.material_overlay:
		surfaces.append(Surface.new(Kind.OVERLAY, instance))
	return surfaces


static func _meshes_of(node: Node3D) -> Array[Mesh]:
	var found: Array = []
	if node is MeshInstance3D:
		found = [(node as MeshInstance3D).mesh]
	elif node is MultiMeshInstance3D and (node as MultiMeshInstance3D).multimesh:
		found = [(node as MultiMeshInstance3D).multimesh.mesh]
	elif node is GridMap and (node as GridMap).mesh_library:
		var library: MeshLibrary = (node as GridMap).mesh_library
		found = Array(library.get_item_list()).map(library.get_item_mesh)
	elif node.is_class("CSGShape3D"):
		found = node.call("get_meshes")
	var meshes: Array[Mesh] = []
	meshes.assign(found.filter(func(item: Variant) -> bool: return item is Mesh))
	return meshes


## The material that the game has it drawn with, or null if that cannot be faded.
func drawn_with() -> Material:
	if not _plain:
		_plain = StandardMaterial3D.new()
		var is_srgb: bool = RenderingServer.get_current_rendering_method() == "gl_compatibility"
		var grey: Color = Color(0.6, 0.6, 0.6)
		_plain.albedo_color = grey if is_srgb else grey.linear_to_srgb()
		_plain.diffuse_mode = BaseMaterial3D.DIFFUSE_LAMBERT
		_plain.roughness = 0.8
		_plain.metallic = 0.2
	for material: Material in [_own(), _inherited, _plain]:
		if material:
			return material if ShaderCode.can_open(material) else null
	return null


func draw_with(material: Material) -> void:
	var rid: RID = material.get_rid() if material else RID()
	if kind == Kind.OF_MESH:
		RenderingServer.mesh_surface_set_material((_holder as Mesh).get_rid(), _index, rid)
		return
	var instance: RID = (_holder as GeometryInstance3D).get_instance()
	match kind:
		Kind.OVERRIDE:
			RenderingServer.instance_geometry_set_material_override(instance, rid)
		Kind.OVERLAY:
			RenderingServer.instance_geometry_set_material_overlay(instance, rid)
		Kind.OF_INSTANCE:
			RenderingServer.instance_set_surface_override_material(instance, _index, rid)


## For sprites, labels and particles, whose materials Godot keeps to itself. Far views see them.
func hide_from(eyes: Array[Vector3]) -> void:
	var node: GeometryInstance3D = _holder
	var begin: float = node.visibility_range_begin
	for eye: Vector3 in eyes:
		var middle: Vector3 = node.global_transform * node.get_aabb().get_center()
		begin = maxf(begin, eye.distance_to(middle) + 0.5)
	RenderingServer.instance_geometry_set_visibility_range(
		node.get_instance(),
		begin,
		node.visibility_range_end,
		node.visibility_range_begin_margin,
		node.visibility_range_end_margin,
		int(node.visibility_range_fade_mode)
	)


func restore() -> void:
	if not _exists():
		return
	if kind == Kind.VISIBILITY:
		hide_from([])
	else:
		draw_with(_own())


func _exists() -> bool:
	if not is_instance_valid(_holder):
		return false
	if kind != Kind.OF_MESH and kind != Kind.OF_INSTANCE:
		return true
	var meshes: Array = [_holder] if kind == Kind.OF_MESH else _meshes_of(_holder as Node3D)
	return meshes.any(func(mesh: Mesh) -> bool: return _index < mesh.get_surface_count())


func _own() -> Material:
	match kind:
		Kind.OVERRIDE:
			return (_holder as GeometryInstance3D).material_override
		Kind.OVERLAY:
			return (_holder as GeometryInstance3D).material_overlay
		Kind.OF_MESH:
			return (_holder as Mesh).surface_get_material(_index)
	var instance: MeshInstance3D = _holder as MeshInstance3D
	return instance.get_surface_override_material(_index) if instance else null
