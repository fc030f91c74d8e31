extends RefCounted
## The nodes that draw a collider.

## Finding a body's bounds builds a mesh for each shape.
const MOST_SHAPES: int = 16

## Those that are the collider and nothing else.
var own: Array[Node3D] = []
## Those that may draw much else too, such as a forest.
var shared: Array[Node3D] = []


## A collider that is wider than `prop_size` is not faded whole.
func _init(collider: Node, prop_size: float = INF) -> void:
	var found: Array[Node3D] = drawn_below(collider)
	var parent: Node = collider.get_parent()
	# An imported scene, and Create Collision Shape, put the body below its mesh.
	if found.is_empty() and is_drawn(parent):
		found.append(parent)
	if found.is_empty() and collider is CollisionObject3D:
		_look_beside(collider as CollisionObject3D)
	for node: Node3D in found:
		(shared if _is_batch(node) else own).append(node)
	var size: Vector3 = bounds_of(own).size
	if maxf(size.x, size.z) > prop_size:
		shared.append_array(own)
		own.clear()


static func still_there(nodes: Array) -> Array:
	return nodes.filter(
		func(node: Variant) -> bool:
			return is_instance_valid(node) and (node as Node).is_inside_tree()
	)


static func is_drawn(node: Node) -> bool:
	return node is GeometryInstance3D or node is GridMap


static func drawn_below(node: Node) -> Array[Node3D]:
	var found: Array[Node3D] = []
	found.assign(node.find_children("*", "GeometryInstance3D", true, false))
	if is_drawn(node):
		found.append(node)
	return found


## In the world. A GridMap's are taken to be everywhere.
static func bounds_of(nodes: Array[Node3D]) -> AABB:
	var boxes: Array[AABB] = []
	for node: Node3D in nodes:
		if node is GridMap:
			boxes.append(AABB().grow(1e9))
		else:
			boxes.append(node.global_transform * (node as GeometryInstance3D).get_aabb())
	return _merged(boxes)


## Empty if the body has too many shapes to be one thing.
static func shape_bounds_of(body: CollisionObject3D) -> AABB:
	var boxes: Array[AABB] = []
	if body.get_shape_owners().size() <= MOST_SHAPES:
		for holder: int in body.get_shape_owners():
			var pose: Transform3D = body.global_transform * body.shape_owner_get_transform(holder)
			for index: int in body.shape_owner_get_shape_count(holder):
				if not body.is_shape_owner_disabled(holder):
					var outline: Mesh = body.shape_owner_get_shape(holder, index).get_debug_mesh()
					boxes.append(pose * outline.get_aabb())
	return _merged(boxes)


static func _merged(boxes: Array[AABB]) -> AABB:
	return boxes.reduce(func(a: AABB, b: AABB) -> AABB: return a.merge(b)) if boxes else AABB()


static func _is_batch(node: Node) -> bool:
	return node is MultiMeshInstance3D or node is GridMap


## Nothing links a body to a mesh beside it, so where they stand must tell.
func _look_beside(body: CollisionObject3D) -> void:
	var shapes: AABB = shape_bounds_of(body)
	var branch: Node = body
	while branch.get_parent() and branch is not Viewport and own.is_empty() and shared.is_empty():
		for sibling: Node in branch.get_parent().get_children():
			if sibling != branch and sibling is not CollisionObject3D and sibling is not Viewport:
				for node: Node3D in drawn_below(sibling):
					_adopt(node, shapes)
		branch = branch.get_parent()


func _adopt(node: Node3D, shapes: AABB) -> void:
	var bounds: AABB = bounds_of([node])
	if shapes == AABB():
		shared.append(node)
	elif not _is_batch(node) and shapes.grow(0.01).has_point(bounds.get_center()):
		own.append(node)
	elif shapes.grow(-shapes.get_shortest_axis_size() / 10.0).intersects(bounds):
		shared.append(node)
