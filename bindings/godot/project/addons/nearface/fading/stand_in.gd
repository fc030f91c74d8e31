extends RefCounted
## A material that looks like another, and that each view can fade for itself.

const StandIn := preload("stand_in.gd")
const Opening := preload("opening.gd")
const ShaderCode := preload("shader_code.gd")
## The length of the arrays in opening.gdshaderinc.
const MOST_VIEWS: int = 4

## Kept, since compiling a shader takes far longer than a frame.
static var _shaders: Dictionary[String, Shader] = {}

var material: ShaderMaterial = ShaderMaterial.new()
var _source: Material
var _recipe: Array = []
var _uniforms: Array = []
var _next_pass: StandIn


## The game may edit or replace `source` at any time, so this runs for every frame.
func imitate(source: Material, openings: Array[Opening]) -> void:
	var custom: ShaderMaterial = source as ShaderMaterial
	var recipe: Array = ShaderCode.recipe_of(source)
	if source != _source or recipe != _recipe:
		_source = source
		_recipe = recipe
		_use_shader(ShaderCode.with_opening(source))
	for uniform: StringName in _uniforms:
		var value: Variant = custom.get_shader_parameter(uniform) if custom else source.get(uniform)
		if value == null and custom:
			value = custom.shader.get_default_texture_parameter(uniform)
		material.set_shader_parameter(uniform, value)
	material.render_priority = source.render_priority
	_open(openings)
	if ShaderCode.can_open(source.next_pass):
		_next_pass = _next_pass if _next_pass else StandIn.new()
		_next_pass.imitate(source.next_pass, openings)
		material.next_pass = _next_pass.material
	else:
		material.next_pass = null


func _use_shader(code: String) -> void:
	if code not in _shaders:
		_shaders[code] = Shader.new()
		_shaders[code].code = code
	material.shader = _shaders[code]
	_uniforms = []
	for uniform: Dictionary in material.shader.get_shader_uniform_list():
		if not str(uniform.name).begins_with("nearface_"):
			_uniforms.append(StringName(uniform.name))


func _open(openings: Array[Opening]) -> void:
	for field: String in ["eye", "sphere", "floor"]:
		var values: PackedVector4Array = []
		values.resize(MOST_VIEWS)
		values.fill(Vector4.ZERO)
		for index: int in mini(openings.size(), MOST_VIEWS):
			values[index] = openings[index].get("packed_" + field)
		material.set_shader_parameter("nearface_%ss" % field, values)
