extends RefCounted
## Judges a camera against triangles of the tests' own, without any physics query.

## A face may be cut by this much, and no more.
const DEPTH: float = 0.001

var _triangles: PackedVector3Array = []


## Not Mesh.get_faces(), which moves every vertex onto a grid.
static func faces_of(mesh: Mesh) -> PackedVector3Array:
	var faces: PackedVector3Array = []
	for surface: int in mesh.get_surface_count():
		var arrays: Array = mesh.surface_get_arrays(surface)
		if arrays[Mesh.ARRAY_INDEX]:
			for index: int in arrays[Mesh.ARRAY_INDEX]:
				faces.append(arrays[Mesh.ARRAY_VERTEX][index])
		else:
			faces.append_array(arrays[Mesh.ARRAY_VERTEX])
	return faces


## Takes the near face's own plane to the world, with the face from -1 to 1 in x and y.
static func face_of(camera: Camera3D) -> Transform3D:
	var half_height: float = camera.near * tan(deg_to_rad(camera.fov) / 2.0)
	var aspect: float = camera.get_viewport().get_visible_rect().size.aspect()
	var size: Vector3 = Vector3(half_height * aspect, half_height, 1.0)
	var view: Transform3D = camera.get_global_transform_interpolated().orthonormalized()
	var middle: Vector3 = Vector3(camera.h_offset, camera.v_offset, -camera.near)
	return view.translated_local(middle).scaled_local(size)


func add(faces: PackedVector3Array, pose: Transform3D) -> void:
	_triangles.append_array(pose * faces)


func clear() -> void:
	_triangles.clear()


## Whether any triangle comes within `reach` of the near face, along the face's own axes.
func is_within(camera: Camera3D, reach: float) -> bool:
	var face: Transform3D = face_of(camera)
	var half: Vector2 = Vector2(face.basis.x.length() + reach, face.basis.y.length() + reach)
	var local: PackedVector3Array = _triangles * face.orthonormalized()
	for index: int in range(0, local.size(), 3):
		var piece: PackedVector3Array = local.slice(index, index + 3)
		if not _reaches_the_plane(piece, reach):
			continue
		# Only at the sides: clip_polygon would lose a slice as thin as the face.
		for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.DOWN, Vector3.UP]:
			piece = Geometry3D.clip_polygon(piece, Plane(side, half.x if side.x else half.y))
		if _reaches_the_plane(piece, reach):
			return true
	return false


func cuts(camera: Camera3D) -> bool:
	return is_within(camera, -DEPTH)


func hides(camera: Camera3D, target: Vector3) -> bool:
	var middle: Vector3 = face_of(camera).origin
	for index: int in range(0, _triangles.size(), 3):
		var corners: PackedVector3Array = _triangles.slice(index, index + 3)
		if Geometry3D.segment_intersects_triangle(
			target, middle, corners[0], corners[1], corners[2]
		):
			return true
	return false


func _reaches_the_plane(polygon: PackedVector3Array, reach: float) -> bool:
	var lowest: float = INF
	var highest: float = -INF
	for corner: Vector3 in polygon:
		lowest = minf(lowest, corner.z)
		highest = maxf(highest, corner.z)
	return lowest <= reach and highest >= -reach
