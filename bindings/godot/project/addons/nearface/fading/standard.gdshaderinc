// What a BaseMaterial3D draws. Godot does not let a script read that material's own shader.
// Each uniform has the name of a property. stand_in.gd defines SAMPLING and the features in use.

uniform vec4 albedo_color : source_color;
uniform sampler2D albedo_texture : source_color, SAMPLING;
uniform float alpha_scissor_threshold;
uniform float alpha_hash_scale;
uniform float metallic;
uniform float metallic_specular;
uniform float roughness;
uniform vec3 uv1_scale;
uniform vec3 uv1_offset;
uniform vec3 uv2_scale;
uniform vec3 uv2_offset;

#ifdef UV1_TRIPLANAR
uniform float uv1_triplanar_sharpness;
varying vec3 place;
varying vec3 weights;
#define READ(map) (texture(map, place.xy) * weights.z + texture(map, place.xz) * weights.y + texture(map, vec2(-place.z, place.y)) * weights.x)
#else
#define READ(map) texture(map, uv)
#endif

#ifdef ORM
uniform sampler2D orm_texture : SAMPLING;
#else
uniform sampler2D metallic_texture : SAMPLING;
uniform sampler2D roughness_texture : SAMPLING;
uniform int metallic_texture_channel;
uniform int roughness_texture_channel;
#endif
#ifdef NORMAL_ENABLED
uniform sampler2D normal_texture : hint_normal, SAMPLING;
uniform float normal_scale;
#endif
#ifdef EMISSION_ENABLED
uniform sampler2D emission_texture : source_color, hint_default_black, SAMPLING;
uniform vec4 emission : source_color;
uniform float emission_energy_multiplier;
uniform int emission_operator;
uniform bool emission_on_uv2;
#endif
#ifdef AO_ENABLED
uniform sampler2D ao_texture : SAMPLING;
uniform int ao_texture_channel;
uniform float ao_light_affect;
uniform bool ao_on_uv2;
#endif
#ifdef RIM_ENABLED
uniform sampler2D rim_texture : SAMPLING;
uniform float rim;
uniform float rim_tint;
#endif
#ifdef CLEARCOAT_ENABLED
uniform sampler2D clearcoat_texture : SAMPLING;
uniform float clearcoat;
uniform float clearcoat_roughness;
#endif
#ifdef BACKLIGHT_ENABLED
uniform sampler2D backlight_texture : hint_default_black, SAMPLING;
uniform vec4 backlight : source_color;
#endif
#ifdef SUBSURF_SCATTER_ENABLED
uniform sampler2D subsurf_scatter_texture : SAMPLING;
uniform float subsurf_scatter_strength;
#endif
#ifdef DETAIL_ENABLED
uniform sampler2D detail_albedo : source_color, SAMPLING;
uniform sampler2D detail_normal : hint_normal, SAMPLING;
uniform sampler2D detail_mask : SAMPLING;
uniform int detail_blend_mode;
uniform int detail_uv_layer;
#endif
#ifdef GROW
uniform float grow_amount;
#endif
#ifdef BILLBOARD_MODE
uniform int billboard_mode;
uniform bool billboard_keep_scale;
#endif
#ifdef DISTANCE_FADE_MODE
uniform float distance_fade_min_distance;
uniform float distance_fade_max_distance;
#endif

// The fifth channel is grey.
float channel_of(vec4 texel, int channel) {
	return channel == 4 ? (texel.r + texel.g + texel.b) / 3.0 : texel[channel];
}

void vertex() {
	UV = UV * uv1_scale.xy + uv1_offset.xy;
	UV2 = UV2 * uv2_scale.xy + uv2_offset.xy;
#ifdef VERTEX_COLOR_IS_SRGB
	if (!OUTPUT_IS_SRGB) {
		COLOR.rgb = mix(COLOR.rgb / 12.92, pow((COLOR.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, COLOR.rgb));
	}
#endif
#ifdef BILLBOARD_MODE
	mat4 facing = MAIN_CAM_INV_VIEW_MATRIX;
	if (billboard_mode == 2) {
		vec3 across = normalize(cross(vec3(0.0, 1.0, 0.0), facing[2].xyz));
		facing = mat4(vec4(across, 0.0), vec4(0.0, 1.0, 0.0, 0.0), vec4(-across.z, 0.0, across.x, 0.0), vec4(0.0));
	}
	for (int axis = 0; axis < 3; axis++) {
		facing[axis] *= billboard_keep_scale ? length(MODEL_MATRIX[axis].xyz) : 1.0;
	}
	facing[3] = MODEL_MATRIX[3];
	MODELVIEW_MATRIX = VIEW_MATRIX * facing;
	MODELVIEW_NORMAL_MATRIX = mat3(MODELVIEW_MATRIX);
#endif
#ifdef UV1_TRIPLANAR
#ifdef UV1_WORLD_TRIPLANAR
	mat3 to_planes = MODEL_NORMAL_MATRIX;
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
#else
	mat3 to_planes = mat3(1.0);
	place = VERTEX;
#endif
	vec3 lean = abs(to_planes * NORMAL);
	TANGENT = inverse(to_planes) * normalize(vec3(lean.y + lean.z, 0.0, -lean.x));
	BINORMAL = inverse(to_planes) * normalize(vec3(0.0, lean.x + lean.z, -lean.y));
	weights = pow(lean, vec3(uv1_triplanar_sharpness));
	weights /= weights.x + weights.y + weights.z;
	place = (place * uv1_scale + uv1_offset) * vec3(1.0, -1.0, 1.0);
#endif
#ifdef GROW
	VERTEX += NORMAL * grow_amount;
#endif
}

void fragment() {
	vec2 uv = UV;
	vec4 color = albedo_color * READ(albedo_texture);
#ifdef VERTEX_COLOR_USE_AS_ALBEDO
	color *= COLOR;
#endif
#ifdef DISTANCE_FADE_MODE
	float kept = smoothstep(distance_fade_min_distance, distance_fade_max_distance, length(VERTEX));
	if (kept <= fract(dot(floor(FRAGCOORD.xy), vec2(0.5698403, 0.7548777)))) {
		discard;
	}
#endif
	ALBEDO = color.rgb;
	SPECULAR = metallic_specular;
#ifdef TRANSPARENCY
	ALPHA = color.a;
#if TRANSPARENCY == 2
	ALPHA_SCISSOR_THRESHOLD = alpha_scissor_threshold;
#elif TRANSPARENCY == 3
	ALPHA_HASH_SCALE = alpha_hash_scale;
#endif
#endif
#ifdef ORM
	vec4 orm = READ(orm_texture);
	ROUGHNESS = orm.g;
	METALLIC = orm.b;
#else
	ROUGHNESS = roughness * channel_of(READ(roughness_texture), roughness_texture_channel);
	METALLIC = metallic * channel_of(READ(metallic_texture), metallic_texture_channel);
#endif
#ifdef NORMAL_ENABLED
	NORMAL_MAP = READ(normal_texture).rgb;
	NORMAL_MAP_DEPTH = normal_scale;
#endif
#ifdef EMISSION_ENABLED
	vec3 glow = emission_on_uv2 ? texture(emission_texture, UV2).rgb : READ(emission_texture).rgb;
	EMISSION = (emission_operator == 0 ? emission.rgb + glow : emission.rgb * glow) * emission_energy_multiplier;
#endif
#ifdef AO_ENABLED
#ifdef ORM
	AO = orm.r;
#else
	AO = channel_of(ao_on_uv2 ? texture(ao_texture, UV2) : READ(ao_texture), ao_texture_channel);
#endif
	AO_LIGHT_AFFECT = ao_light_affect;
#endif
#ifdef RIM_ENABLED
	RIM = rim * READ(rim_texture).r;
	RIM_TINT = rim_tint * READ(rim_texture).g;
#endif
#ifdef CLEARCOAT_ENABLED
	CLEARCOAT = clearcoat * READ(clearcoat_texture).r;
	CLEARCOAT_ROUGHNESS = clearcoat_roughness * READ(clearcoat_texture).g;
#endif
#ifdef BACKLIGHT_ENABLED
	BACKLIGHT = backlight.rgb + READ(backlight_texture).rgb;
#endif
#ifdef SUBSURF_SCATTER_ENABLED
	SSS_STRENGTH = subsurf_scatter_strength * READ(subsurf_scatter_texture).r;
#endif
#ifdef DETAIL_ENABLED
	vec4 detail = detail_uv_layer == 1 ? texture(detail_albedo, UV2) : READ(detail_albedo);
	vec3 bumps = detail_uv_layer == 1 ? texture(detail_normal, UV2).rgb : READ(detail_normal).rgb;
	vec3 blends[4] = { detail.rgb, ALBEDO + detail.rgb, ALBEDO - detail.rgb, ALBEDO * detail.rgb };
	float cover = detail.a * READ(detail_mask).r;
	ALBEDO = mix(ALBEDO, blends[detail_blend_mode], cover);
	NORMAL_MAP = mix(NORMAL_MAP, bumps, cover);
#endif
}
