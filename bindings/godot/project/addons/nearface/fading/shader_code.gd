extends RefCounted
## The shader of a material, with opening.gdshaderinc added to it.

const OPENING: ShaderInclude = preload("opening.gdshaderinc")
const STANDARD: ShaderInclude = preload("standard.gdshaderinc")
const DISCARD: String = "if (nearface_is_open(VERTEX, INV_VIEW_MATRIX, FRAGCOORD.xy)) { discard; }"
## The properties of BaseMaterial3D that standard.gdshaderinc tests for, in capitals.
const FEATURES: Array[StringName] = [
	"transparency",
	"vertex_color_use_as_albedo",
	"vertex_color_is_srgb",
	"uv1_triplanar",
	"uv1_world_triplanar",
	"normal_enabled",
	"emission_enabled",
	"ao_enabled",
	"rim_enabled",
	"clearcoat_enabled",
	"backlight_enabled",
	"subsurf_scatter_enabled",
	"detail_enabled",
	"grow",
	"billboard_mode",
	"distance_fade_mode",
]
## The render mode for each value of a property.
const MODES: Dictionary[StringName, Array] = {
	"blend_mode": ["blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha"],
	"cull_mode": ["cull_back", "cull_front", "cull_disabled"],
	"depth_draw_mode": ["depth_draw_opaque", "depth_draw_always", "depth_draw_never"],
	"diffuse_mode": ["diffuse_burley", "diffuse_lambert", "diffuse_lambert_wrap", "diffuse_toon"],
	"specular_mode": ["specular_schlick_ggx", "specular_toon", "specular_disabled"],
	"shading_mode": ["unshaded", "", "vertex_lighting"],
	"transparency": ["", "", "", "", "depth_prepass_alpha"],
	"no_depth_test": ["", "depth_test_disabled"],
	"disable_ambient_light": ["", "ambient_light_disabled"],
	"disable_receive_shadows": ["", "shadows_disabled"],
	"disable_fog": ["", "fog_disabled"],
}
const FILTERS: Array[String] = [
	"nearest",
	"linear",
	"nearest_mipmap",
	"linear_mipmap",
	"nearest_mipmap_anisotropic",
	"linear_mipmap_anisotropic",
]
const STENCIL_TESTS: Array[String] = [
	"always", "less", "equal", "less_or_equal", "greater", "not_equal", "greater_or_equal"
]


static func can_open(material: Material) -> bool:
	var custom: ShaderMaterial = material as ShaderMaterial
	if custom:
		return custom.shader != null and custom.shader.get_mode() == Shader.MODE_SPATIAL
	return material is BaseMaterial3D


## Stays equal for as long as the material's shader does, and is far quicker to make.
static func recipe_of(material: Material) -> Array:
	if material is ShaderMaterial:
		return [(material as ShaderMaterial).shader.code]
	return (MODES.keys() + FEATURES + ["texture_filter", "texture_repeat"]).map(material.get)


static func with_opening(material: Material) -> String:
	var code: String
	if material is ShaderMaterial:
		var shader: Shader = (material as ShaderMaterial).shader
		code = _flattened(shader.code, shader.resource_path.get_base_dir())
	else:
		code = _standard(material as BaseMaterial3D)
	var fragment: RegEx = RegEx.create_from_string(r"void\s+fragment\s*\(\s*\)\s*\{")
	if not fragment.search(code):
		code += "\nvoid fragment() {}"
	code = fragment.sub(code, "$0 " + DISCARD, true)
	return code.insert(code.find(";", code.find("shader_type")) + 1, "\n" + OPENING.code)


## Without comments and with its includes written out, so that its fragment() can be found.
static func _flattened(code: String, folder: String) -> String:
	code = RegEx.create_from_string(r'("[^"\n]*")|//[^\n]*|/\*[\s\S]*?\*/').sub(code, "$1", true)
	for line: RegExMatch in RegEx.create_from_string(r'#include\s+"([^"]+)"').search_all(code):
		var path: String = line.get_string(1)
		var include: ShaderInclude = load(
			path if path.is_absolute_path() else folder.path_join(path)
		)
		var text: String = _flattened(include.code, include.resource_path.get_base_dir())
		# Godot reads each include once.
		var at: int = code.find(line.get_string())
		if at >= 0:
			var guard: String = (
				"NEARFACE_INCLUDED_%d" % include.resource_path.simplify_path().hash()
			)
			text = "#ifndef %s\n#define %s\n%s\n#endif\n" % [guard, guard, text]
			code = code.erase(at, line.get_string().length()).insert(at, text)
	return code


static func _standard(material: BaseMaterial3D) -> String:
	var modes: PackedStringArray = []
	for property: StringName in MODES:
		var mode: String = MODES[property][int(material.get(property))]
		if mode:
			modes.append(mode)
	var repeat: String = "enable" if material.texture_repeat else "disable"
	var lines: PackedStringArray = [
		"shader_type spatial;",
		"render_mode %s;" % ", ".join(modes),
		_stencil(material),
		"#define SAMPLING filter_%s, repeat_%s" % [FILTERS[material.texture_filter], repeat],
		"#define ORM" if material is ORMMaterial3D else "",
	]
	for feature: StringName in FEATURES:
		if material.get(feature):
			lines.append("#define %s %d" % [feature.to_upper(), int(material.get(feature))])
	return "\n".join(lines) + "\n" + STANDARD.code


## By name, because Godot 4.4 has no stencil.
static func _stencil(material: BaseMaterial3D) -> String:
	if not material.get("stencil_mode"):
		return ""
	var words: PackedStringArray = ["compare_" + STENCIL_TESTS[material.get("stencil_compare")]]
	for bit: int in 3:
		if material.get("stencil_flags") & (1 << bit):
			words.append(["read", "write", "write_depth_fail"][bit])
	return "stencil_mode %s, %d;" % [", ".join(words), material.get("stencil_reference")]
