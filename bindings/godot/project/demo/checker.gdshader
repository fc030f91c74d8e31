// Half-metre checks in world space, so that distances and cuts are easy to see.
shader_type spatial;

uniform vec3 tint : source_color;

varying vec3 world_position;

void vertex() {
	world_position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

void fragment() {
	// The shift keeps faces that lie on the grid from flickering between two cells.
	vec3 cell = floor(world_position * 2.0 + 0.013);
	ALBEDO = tint * (0.9 + 0.1 * mod(cell.x + cell.y + cell.z, 2.0));
}
