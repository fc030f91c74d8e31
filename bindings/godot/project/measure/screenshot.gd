extends SceneTree
## Draws one moment of the demo through both arms, side by side. Run by bindings/godot/screenshot.

const SIZE: Vector2i = Vector2i(640, 360)
## Against the hall's wall, with the camera's shoulder toward it.
const PLAYER_POSITION: Vector3 = Vector3(-7.39, 0.05, -15.0)
const VIEW_ANGLES: Vector3 = Vector3(-0.12, PI - 0.02, 0.0)


func _initialize() -> void:
	root.size = SIZE
	var demo: Node = preload("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	var player: Node3D = demo.get_node("Player")
	player.position = PLAYER_POSITION
	(player.get_node("Pivot") as Node3D).rotation = VIEW_ANGLES

	var picture: Image = Image.create_empty(2 * SIZE.x + 8, SIZE.y, false, Image.FORMAT_RGBA8)
	picture.fill(Color.WHITE)
	for corner: Vector2i in [Vector2i(SIZE.x + 8, 0), Vector2i.ZERO]:
		(demo.get_node("Help") as Label).max_lines_visible = 1
		await create_timer(1.0).timeout
		await RenderingServer.frame_post_draw
		var view: Image = root.get_texture().get_image()
		view.convert(picture.get_format())
		picture.blit_rect(view, Rect2i(Vector2i.ZERO, SIZE), corner)
		var switch: InputEventAction = InputEventAction.new()
		switch.action = "switch_arm"
		switch.pressed = true
		Input.parse_input_event(switch)
	picture.save_png("res://screenshot.png")
	quit()
