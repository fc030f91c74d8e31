extends "case.gd"
## What NearfaceFader draws. It needs a renderer, and saves pictures if PICTURES names a folder.

const Fader := preload("res://addons/nearface/nearface_fader.gd")
const SIZE: Vector2i = Vector2i(240, 135)
const SEE_THROUGH: int = 4
const BODY: Vector3 = Vector3.UP

var _character: Node3D
var _fader: Fader = Fader.new()


func _init() -> void:
	super()
	viewport.size = SIZE
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	arm.see_through_mask = SEE_THROUGH
	arm.fade_seconds = 0.0
	arm.add_child(_fader)
	_character = add_character(BODY)
	_add_mesh(_character, CapsuleMesh.new(), Color.RED)


func test_prop_fades_wherever_its_mesh_is_and_comes_back() -> void:
	for place: String in ["child", "parent", "sibling"]:
		var body: CollisionObject3D = _add_screen()
		var mesh: MeshInstance3D = _add_mesh(viewport, _slab(), Color.GREEN)
		mesh.position = body.position
		if place != "sibling":
			(mesh if place == "child" else body).reparent(body if place == "child" else mesh)
		check_close(_share(await _picture(place), BODY, Color.RED), 0.75, place, 0.1)
		body.collision_layer = 0
		check_equal(_share(await _picture(), BODY, Color.GREEN), 1.0, "what is back of " + place)
		for node: Node in [mesh, body]:
			node.queue_free()


func test_one_trunk_opens_and_the_forest_stays() -> void:
	var places: Array[Vector3] = [Vector3(0, 1.5, 2), Vector3(3, 1.5, -1), Vector3(-3, 1.5, -1)]
	var forest: StaticBody3D = StaticBody3D.new()
	forest.collision_layer = SEE_THROUGH
	for at: Vector3 in places:
		var holder: int = forest.create_shape_owner(forest)
		forest.shape_owner_add_shape(holder, _slab().create_convex_shape())
		forest.shape_owner_set_transform(holder, Transform3D(Basis.IDENTITY, at))
	forest.add_child(_batch(places))
	viewport.add_child(forest)
	var picture: Image = await _picture("forest")
	check_close(_share(picture, BODY, Color.RED), 0.75, "what shows of the character", 0.1)
	for at: Vector3 in places.slice(1):
		check_equal(_share(picture, at, Color.GREEN), 1.0, "what is left of another trunk")


func test_batch_with_no_collider_blocks_or_opens_by_its_group() -> void:
	var crowns: Node3D = _batch([Vector3(3.0, 1.5, -1.0), Vector3(0.0, 1.5, 2.1)])
	crowns.add_to_group("nearface_solid")
	viewport.add_child(crowns)
	await _picture()
	check_length(AT_WALL)
	crowns.add_to_group("nearface_see_through")
	var picture: Image = await _picture("crowns")
	check_close(_share(picture, BODY, Color.RED), 0.75, "what shows of the character", 0.1)
	check_equal(_share(picture, Vector3(3, 1.5, -1), Color.GREEN), 1.0, "what is left of another")


func test_grid_map_opens_round_the_character() -> void:
	var grid: GridMap = add_grid([BoxShape3D.new()])
	var cube: BoxMesh = BoxMesh.new()
	cube.material = _flat(Color.GREEN)
	grid.mesh_library.set_item_mesh(0, cube)
	grid.collision_layer = SEE_THROUGH
	for cell: int in 36:
		grid.set_cell_item(Vector3i(cell % 12 - 6, floori(cell / 12.0), 1), 0)
	var picture: Image = await _picture("grid")
	check_close(_share(picture, BODY, Color.RED), 0.75, "what shows of the character", 0.1)
	check_equal(_share(picture, Vector3(1.7, 1.5, 2), Color.GREEN), 1.0, "the wall beside it")


func test_materials_that_the_game_sets_during_a_fade_are_drawn_and_kept() -> void:
	var body: Node3D = _add_screen()
	var mesh: MeshInstance3D = _add_mesh(body, _slab(), Color.GREEN)
	mesh.material_override = _flat(Color.WHITE)
	check_close(_share(await _picture("flash"), BODY, Color.WHITE), 0.25, "the hit flash", 0.1)
	mesh.material_override = null
	check_close(_share(await _picture(), BODY, Color.GREEN), 0.25, "its own colour", 0.1)
	var blue: Material = _flat(Color.BLUE)
	mesh.set_surface_override_material(0, blue)
	check_close(_share(await _picture(), BODY, Color.BLUE), 0.25, "its new colour", 0.1)
	check_equal(mesh.get_active_material(0), blue, "the material that the game reads")
	_fader.free()
	check_equal(_share(await _picture("kept"), BODY, Color.BLUE), 1.0, "its colour afterwards")


func test_shader_material_fades() -> void:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = """shader_type spatial; render_mode unshaded;
		uniform vec3 tint; // void fragment() {
		void fragment() { ALBEDO = tint; }"""
	material.set_shader_parameter("tint", Vector3(0.0, 0.0, 1.0))
	_add_mesh(_add_screen(), _slab(), Color.GREEN).material_override = material
	check_close(_share(await _picture("shader"), BODY, Color.BLUE), 0.25, "what is left", 0.1)


func test_lit_materials_look_the_same_where_they_are_not_faded() -> void:
	var sun: DirectionalLight3D = DirectionalLight3D.new()
	sun.rotation = Vector3(-0.5, 0.6, 0.0)
	viewport.add_child(sun)
	var ball: MeshInstance3D = _add_mesh(_add_screen(), SphereMesh.new(), Color.GREEN)
	ball.scale = Vector3.ONE * 1.5
	var paint: GradientTexture2D = GradientTexture2D.new()
	var looks: Array[Dictionary] = [
		{},
		{"albedo_texture": paint, "albedo_color": Color.ORANGE, "roughness": 0.3, "metallic": 0.5},
		{
			"albedo_texture": paint,
			"uv1_triplanar": true,
			"emission_enabled": true,
			"emission": Color.NAVY_BLUE
		},
	]
	_fader.occluder_opacity = 0.999
	for look: Dictionary in looks:
		var material: StandardMaterial3D = StandardMaterial3D.new() if look else null
		for property: String in look:
			material.set(property, look[property])
		(ball.mesh as SphereMesh).material = material
		_fader.fade_occluders = false
		var own: Image = await _picture()
		_fader.fade_occluders = true
		var faded: Image = await _picture("lit_%d" % looks.find(look))
		var error: float = own.compute_image_metrics(faded, false).mean
		check(error < 0.3, "%s differs by %.2f of 255" % [look.keys(), error])


func test_character_is_faded_only_in_its_own_view() -> void:
	var other: SubViewport = SubViewport.new()
	other.size = SIZE
	other.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var other_camera: Camera3D = Camera3D.new()
	other_camera.position = BODY + Vector3.BACK * 3.0
	other.add_child(other_camera)
	viewport.add_child(other)
	arm.spring_length = 0.9
	arm.min_distance = 3.0
	var shown: float = _share(await _picture("own_view"), HEAD, Color.RED)
	check(arm.get_fade() > 0.5, "the arm asks for a fade")
	check_close(shown, 1.0 - arm.get_fade(), "what its own view shows", 0.1)
	var picture: Image = _kept(other.get_texture().get_image(), "other_view")
	check_equal(_share(picture, BODY, Color.RED, other_camera), 1.0, "what the other view shows")


func _picture(title: String = "") -> Image:
	await cut()
	await frame_drawn
	await RenderingServer.frame_post_draw
	return _kept(viewport.get_texture().get_image(), title)


func _kept(picture: Image, title: String) -> Image:
	if title and OS.has_environment("PICTURES"):
		picture.save_png(OS.get_environment("PICTURES").path_join(title + ".png"))
	return picture


## How many of the pixels round a point have this colour.
func _share(picture: Image, point: Vector3, color: Color, view: Camera3D = camera) -> float:
	var middle: Vector2i = view.unproject_position(point)
	var count: int = 0
	for x: int in range(-5, 5):
		for y: int in range(-5, 5):
			var error: Color = picture.get_pixelv(middle + Vector2i(x, y)) - color
			count += int(Vector3(error.r, error.g, error.b).length() < 0.2)
	return count / 100.0


func _add_screen() -> CollisionObject3D:
	var body: CollisionObject3D = add_shape(
		_slab().create_convex_shape(), HEAD + Vector3.BACK * 2.0
	)
	body.collision_layer = SEE_THROUGH
	return body


func _slab() -> BoxMesh:
	var slab: BoxMesh = BoxMesh.new()
	slab.size = Vector3(1.0, 2.0, 0.2)
	slab.material = _flat(Color.GREEN)
	return slab


func _batch(places: Array[Vector3]) -> MultiMeshInstance3D:
	var batch: MultiMeshInstance3D = MultiMeshInstance3D.new()
	batch.multimesh = MultiMesh.new()
	batch.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	batch.multimesh.mesh = _slab()
	batch.multimesh.instance_count = places.size()
	for index: int in places.size():
		batch.multimesh.set_instance_transform(index, Transform3D(Basis.IDENTITY, places[index]))
	return batch


func _add_mesh(parent: Node, mesh: PrimitiveMesh, color: Color) -> MeshInstance3D:
	var instance: MeshInstance3D = MeshInstance3D.new()
	mesh.material = _flat(color)
	instance.mesh = mesh
	parent.add_child(instance)
	return instance


func _flat(color: Color) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = color
	return material
