extends RefCounted
## The surfaces that are faded now. All faders share one of these, since views can share a mesh.

const Veils := preload("veils.gd")
const Opening := preload("opening.gd")
const StandIn := preload("stand_in.gd")
const Surface := preload("surface.gd")

static var _shared: WeakRef = weakref(null)

## Each returns the openings that one view wants, by node.
var _views: Array[Callable] = []
var _surfaces: Dictionary[Array, Surface] = {}
var _stand_ins: Dictionary[Array, StandIn] = {}


func _init() -> void:
	# By then every camera is in place, and the game has set its materials.
	RenderingServer.frame_pre_draw.connect(_draw)


static func shared() -> Veils:
	var veils: Veils = _shared.get_ref()
	if not veils:
		veils = Veils.new()
		_shared = weakref(veils)
	return veils


func add_view(view: Callable) -> void:
	_views.append(view)


func remove_view(view: Callable) -> void:
	_views.erase(view)
	if _views.is_empty():
		_draw()


func _draw() -> void:
	var before: Dictionary[Array, Surface] = _surfaces
	var wanted: Dictionary[Array, Array] = _gather()
	for key: Array in before:
		if key not in _surfaces:
			before[key].restore()
			_stand_ins.erase(key)
	var made: Dictionary[Array, StandIn] = {}
	for key: Array in _surfaces:
		var openings: Array[Opening] = []
		openings.assign(wanted[key].filter(func(opening: Opening) -> bool: return opening != null))
		_veil(_surfaces[key], openings, made)


## For each surface, one opening or null for each view.
func _gather() -> Dictionary[Array, Array]:
	var wanted: Dictionary[Array, Array] = {}
	_surfaces = {}
	for view: int in _views.size():
		var openings: Dictionary[Node3D, Opening] = _views[view].call()
		for node: Node3D in openings:
			for surface: Surface in Surface.all_of(node):
				_surfaces[surface.key] = surface
				var by_view: Array = wanted.get_or_add(surface.key, [])
				by_view.resize(_views.size())
				var other: Opening = by_view[view]
				if not other or other.packed_eye.w < openings[node].packed_eye.w:
					by_view[view] = openings[node]
	return wanted


## `made` has this frame's stand-ins by their look, since a GridMap's tiles share a few materials.
func _veil(surface: Surface, openings: Array[Opening], made: Dictionary[Array, StandIn]) -> void:
	if surface.kind == Surface.Kind.VISIBILITY:
		var eyes: Array[Vector3] = []
		for opening: Opening in openings:
			if opening.packed_eye.w > 0.5 and opening.packed_sphere.w == 0.0:
				eyes.append(opening.eye())
		surface.hide_from(eyes)
		return
	var source: Material = surface.drawn_with()
	if not source:
		surface.restore()
		return
	var look: Array = [source, openings]
	if look not in made:
		if surface.key not in _stand_ins:
			_stand_ins[surface.key] = StandIn.new()
		made[look] = _stand_ins[surface.key]
		made[look].imitate(source, openings)
	surface.draw_with(made[look].material)
