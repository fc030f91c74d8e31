extends RefCounted
## Reads the level and the requests that pack_replay, in tools/common.sh, has put in the project.

const Shot := preload("shot.gd")


## The level as one mesh collider.
static func read_level(two_sided: bool) -> StaticBody3D:
	var vertices: PackedVector3Array = _bytes("vertices.f32").to_vector3_array()
	var indices: PackedInt32Array = _bytes("triangles.u32").to_int32_array()
	var faces: PackedVector3Array = []
	for first: int in range(0, indices.size(), 3):
		# Godot's front faces are clockwise.
		for corner: int in [1, 0, 2]:
			faces.append(vertices[indices[first + corner]])
	var shape: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	shape.backface_collision = two_sided
	var level: StaticBody3D = StaticBody3D.new()
	level.shape_owner_add_shape(level.create_shape_owner(level), shape)
	return level


static func read_shots() -> Array[Shot]:
	var numbers: PackedFloat64Array = _bytes("shots.f64").to_float64_array()
	var shots: Array[Shot] = []
	for first: int in range(0, numbers.size(), Shot.COLUMNS):
		shots.append(Shot.new(numbers.slice(first, first + Shot.COLUMNS)))
	return shots


static func apply_settings(arm: NearfaceArm3D) -> void:
	var numbers: PackedFloat64Array = _bytes("settings.f64").to_float64_array()
	arm.preset = int(numbers[0])
	# The arm has no automatic method, which is C's first.
	arm.method = int(numbers[1]) - 1
	arm.margin = numbers[2]


static func _bytes(file: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes("res://" + file)
