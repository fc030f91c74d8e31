extends RefCounted
## One row of the requests that tools/replay takes.

const COLUMNS: int = 12
## A viewport has whole pixels; this many keep the aspect ratio exact enough.
const VIEWPORT_HEIGHT: int = 6300

var delta: float
var pose: Transform3D
var distance: float
var shoulder: float
var near: float
var fov: float
var viewport_size: Vector2i


func _init(row: PackedFloat64Array) -> void:
	var forward: Vector3 = Vector3(row[4], row[5], row[6])
	var up: Vector3 = Vector3.BACK if forward.cross(Vector3.UP).is_zero_approx() else Vector3.UP
	delta = row[0]
	pose = Transform3D(Basis.looking_at(forward, up), Vector3(row[1], row[2], row[3]))
	distance = row[7]
	shoulder = row[11]
	near = row[8]
	fov = row[9]
	viewport_size = Vector2i(roundi(VIEWPORT_HEIGHT * row[10]), VIEWPORT_HEIGHT)


func apply_lens(camera: Camera3D) -> void:
	camera.near = near
	camera.fov = fov
	(camera.get_viewport() as SubViewport).size = viewport_size
