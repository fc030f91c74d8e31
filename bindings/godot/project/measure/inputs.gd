extends RefCounted
## Reads the level and the requests that stage.sh puts in the project.

const Shot := preload("shot.gd")


## The level as one mesh collider, or null after an error.
static func read_level(two_sided: bool) -> StaticBody3D:
	var mesh: Mesh = load("res://level.obj")
	if not mesh or mesh.get_surface_count() == 0:
		push_error("The level is not an OBJ file with faces in it.")
		return null
	# Not create_trimesh_shape(), which moves every vertex onto a grid.
	var faces: PackedVector3Array = []
	for surface: int in mesh.get_surface_count():
		var arrays: Array = mesh.surface_get_arrays(surface)
		for index: int in arrays[Mesh.ARRAY_INDEX]:
			faces.append(arrays[Mesh.ARRAY_VERTEX][index])
	var shape: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	shape.backface_collision = two_sided
	var level: StaticBody3D = StaticBody3D.new()
	level.shape_owner_add_shape(level.create_shape_owner(level), shape)
	return level


## The requests, or none after an error.
static func read_shots() -> Array[Shot]:
	var file: FileAccess = FileAccess.open("res://shots.txt", FileAccess.READ)
	var shots: Array[Shot] = []
	file.get_line()
	while not file.eof_reached():
		var cells: PackedStringArray = file.get_csv_line()
		if cells == PackedStringArray([""]):
			continue
		var row: PackedFloat64Array = []
		for cell: String in cells:
			if cell.strip_edges().is_valid_float():
				row.append(cell.to_float())
		if cells.size() != Shot.COLUMNS or row.size() != Shot.COLUMNS:
			push_error("Request %d is not %d numbers: %s" % [shots.size() + 1, Shot.COLUMNS, cells])
			return []
		shots.append(Shot.new(row))
	if shots.is_empty():
		push_error("The file of requests has no rows.")
	return shots
