extends "case.gd"
## Meshes that have no collider, and are named by a group.


func _init() -> void:
	super()
	turn_off_easing()


func test_mesh_blocks_only_while_it_is_in_the_group_and_visible() -> void:
	var crown: MeshInstance3D = _add_block(viewport, 2.5)
	await check_becomes(4.0)
	crown.add_to_group("nearface_solid")
	await frame_drawn
	check_length(AT_WALL)
	check_equal(arm.get_blocker(), crown, "the blocker")
	crown.hide()
	await check_becomes(4.0)
	crown.show()
	await check_becomes(AT_WALL)
	crown.remove_from_group("nearface_solid")
	await check_becomes(4.0)


func test_mesh_is_moved_edited_swapped_and_freed() -> void:
	var crown: MeshInstance3D = _add_block(viewport, 2.5)
	crown.add_to_group("nearface_solid")
	await check_becomes(AT_WALL)
	crown.position.z += 1.0
	await check_becomes(AT_WALL + 1.0)
	(crown.mesh as BoxMesh).size.z = 3.0
	await check_becomes(AT_WALL)
	crown.mesh = BoxMesh.new()
	await check_becomes(AT_WALL + 1.0)
	crown.free()
	await check_becomes(4.0)


func test_group_on_a_level_reaches_its_new_meshes_but_not_its_characters() -> void:
	var level: Node3D = Node3D.new()
	level.add_to_group("nearface_solid")
	viewport.add_child(level)
	var walker: CharacterBody3D = CharacterBody3D.new()
	level.add_child(walker)
	_add_block(walker, 1.0)
	await check_becomes(4.0)
	_add_block(level, 2.5)
	await frame_drawn
	check_length(AT_WALL)


func test_see_through_mesh_is_listed_and_never_pushes() -> void:
	viewport.add_to_group("nearface_solid")
	var crown: MeshInstance3D = _add_block(viewport, 2.5)
	crown.add_to_group("nearface_see_through")
	await wait(1.0)
	check_length(4.0)
	check_equal(arm.get_see_through(), {crown: 1.0}, "the listed fades")


func _add_block(parent: Node, z: float) -> MeshInstance3D:
	var block: MeshInstance3D = MeshInstance3D.new()
	block.mesh = BoxMesh.new()
	block.position = HEAD + Vector3.BACK * z
	parent.add_child(block)
	return block
