extends RefCounted
## What one view wants removed from one mesh, packed as opening.gdshaderinc takes it.

var packed_eye: Vector4
var packed_sphere: Vector4
var packed_floor: Vector4


func _init(from: Vector3, amount: float) -> void:
	packed_eye = Vector4(from.x, from.y, from.z, amount)


## Opens only what hides the character that has these bounds, and leaves the floor under it.
func limit_to(body: AABB, up: Vector3) -> void:
	var middle: Vector3 = body.get_center()
	var height: float = body.size.dot(up.abs())
	packed_sphere = Vector4(middle.x, middle.y, middle.z, body.size.length() / 2.0)
	packed_floor = Vector4(up.x, up.y, up.z, middle.dot(up) - height * 0.45)


## Whether anything within these bounds could be opened.
func reaches(bounds: AABB) -> bool:
	var middle: Vector3 = Vector3(packed_sphere.x, packed_sphere.y, packed_sphere.z)
	return bounds.grow(packed_sphere.w * 1.4).intersects_segment(eye(), middle) != null


func eye() -> Vector3:
	return Vector3(packed_eye.x, packed_eye.y, packed_eye.z)
