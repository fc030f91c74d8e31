// Dithers a surface away for the views that ask. Other views, and shadows, get all of it.

// Where each view's camera is, and how much it wants removed.
uniform vec4 nearface_eyes[4];
// The sphere round its character. With a radius of 0, the whole surface is faded.
uniform vec4 nearface_spheres[4];
// The plane that its character stands on. Nothing below that is opened.
uniform vec4 nearface_floors[4];

// How far a point is into the cone from the eye to the sphere, from 0 outside to 1 inside.
float nearface_in_window(vec3 nf_point, vec3 nf_eye, vec4 nf_sphere, vec4 nf_floor) {
	vec3 nf_sight = nf_sphere.xyz - nf_eye;
	float nf_share = dot(nf_point - nf_eye, nf_sight) / max(dot(nf_sight, nf_sight), 1e-9);
	if (nf_share >= 1.0 || dot(nf_point, nf_floor.xyz) <= nf_floor.w) {
		return 0.0;
	}
	float nf_aside = distance(nf_point, nf_eye + nf_sight * nf_share) / max(nf_share, 1e-6);
	return 1.0 - smoothstep(nf_sphere.w, nf_sphere.w * 1.4, nf_aside);
}

bool nearface_is_open(vec3 nf_vertex, mat4 nf_view, vec2 nf_pixel) {
	float nf_amount = 0.0;
	for (int nf_index = 0; nf_index < 4; nf_index++) {
		vec4 nf_eye = nearface_eyes[nf_index];
		vec4 nf_sphere = nearface_spheres[nf_index];
		// A shader is not told which camera draws it, only where that is.
		if (nf_eye.w > 0.0 && distance(nf_eye.xyz, nf_view[3].xyz) < 0.05) {
			vec3 nf_point = (nf_view * vec4(nf_vertex, 1.0)).xyz;
			float nf_inside = nf_sphere.w > 0.0 ? nearface_in_window(nf_point, nf_view[3].xyz, nf_sphere, nearface_floors[nf_index]) : 1.0;
			nf_amount = max(nf_amount, nf_eye.w * nf_inside);
		}
	}
	// The R2 sequence spreads the holes evenly at every amount.
	return nf_amount > fract(dot(floor(nf_pixel), vec2(0.7548777, 0.5698403)));
}
