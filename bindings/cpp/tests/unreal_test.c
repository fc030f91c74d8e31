/* Unreal's conventions through the C interface: centimetres, left-handed, Z up, X forward, and a
 * horizontal field of view. docs/unreal.md relies on each of these. */
#include <nearface.h>

#include <math.h>
#include <stdio.h>

#define PI 3.14159265358979323846
#define CHECK_NEAR(value, expected) check_near(value, expected, #value, __LINE__)

static int failures = 0;

static void check_near(double value, double expected, const char *what, int line) {
    const double two_millimetres = 0.2;
    if (!(fabs(value - expected) <= two_millimetres)) {
        printf("line %d: %s is %g, not %g\n", line, what, value, expected);
        ++failures;
    }
}

/* Solid where a point's dot product with `inward` is at least `offset`. */
typedef struct {
    nf_vec3 inward;
    double offset;
} wall;

static double dot(nf_vec3 a, nf_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Reads the quaternion and not the axes, as an FQuat would: the formula is the same for both
 * handednesses. */
static nf_vec3 into_box(nf_quat q, nf_vec3 v) {
    const nf_vec3 t = {2 * (v.y * q.z - v.z * q.y), 2 * (v.z * q.x - v.x * q.z),
                       2 * (v.x * q.y - v.y * q.x)};
    const nf_vec3 turned = {v.x + q.w * t.x + t.y * q.z - t.z * q.y,
                            v.y + q.w * t.y + t.z * q.x - t.x * q.z,
                            v.z + q.w * t.z + t.x * q.y - t.y * q.x};
    return turned;
}

static nf_answer overlap_wall(void *user, const nf_box *box, nf_hit *hit) {
    const wall *solid = user;
    const nf_vec3 local = into_box(box->rotation, solid->inward);
    const nf_vec3 size = {fabs(local.x), fabs(local.y), fabs(local.z)};
    hit->collider = 1;
    return dot(box->center, solid->inward) + dot(size, box->half_extents) >= solid->offset
               ? NF_HIT
               : NF_MISS;
}

/* Behind a head 160 cm up, as FRotator(pitch, yaw, 0) looks. Unreal's default lens is 90 degrees
 * wide with a near plane at 10 cm, so its face is 20 cm by 11.25 cm. */
static nf_request behind(double pitch_degrees, double yaw_degrees) {
    const double pitch = pitch_degrees * PI / 180, yaw = yaw_degrees * PI / 180;
    const nf_vec3 forward = {cos(pitch) * cos(yaw), cos(pitch) * sin(yaw), sin(pitch)};
    nf_request request;
    nf_request_init(&request, sizeof request);
    request.left_handed = 1;
    request.target = (nf_vec3){0, 0, 160};
    request.eye = (nf_vec3){-400 * forward.x, -400 * forward.y, 160 - 400 * forward.z};
    request.forward = forward;
    request.up = (nf_vec3){-sin(pitch) * cos(yaw), -sin(pitch) * sin(yaw), cos(pitch)};
    nf_lens_horizontal_fov(&request.lens, PI / 2, 16.0 / 9, 10);
    return request;
}

static nf_settings in_centimetres(void) {
    nf_settings settings;
    nf_settings_init(&settings, sizeof settings, 100);
    return settings;
}

static nf_result place(nf_request request, wall solid, nf_settings settings) {
    nf_physics physics;
    nf_result result;
    nf_physics_init(&physics, sizeof physics);
    nf_result_init(&result, sizeof result);
    physics.user = &solid;
    physics.overlap_box = overlap_wall;
    const nf_status status = nf_solve(&settings, &request, &physics, &result);
    if (status != NF_OK || result.verdict != NF_CLEAR) {
        printf("not clear: %s\n", nf_status_message(status));
        ++failures;
    }
    return result;
}

static void defaults_are_in_centimetres(void) {
    nf_settings metres;
    nf_settings_init(&metres, sizeof metres, 1);
    CHECK_NEAR(in_centimetres().skin, 100 * metres.skin);
    CHECK_NEAR(in_centimetres().min_distance, 100 * metres.min_distance);
    CHECK_NEAR(in_centimetres().glide_speed, 100 * metres.glide_speed);
}

static void a_wall_behind_stops_the_face(void) {
    const nf_settings settings = in_centimetres();
    const nf_result result = place(behind(0, 0), (wall){{-1, 0, 0}, 200}, settings);
    CHECK_NEAR(result.eye.x, -(200 + 10 - settings.skin));
    CHECK_NEAR(result.eye.z, 160);
    CHECK_NEAR(result.near_distance, 10);
}

/* With the boom at 30 degrees to a wall, the face's near edge touches it first. */
static double distance_at_30_degrees(double gap, double half_face, double skin) {
    return (gap - (half_face + skin) * cos(PI / 6)) / sin(PI / 6) - skin + 10;
}

static void the_field_of_view_is_horizontal_and_z_is_up(void) {
    const nf_settings settings = in_centimetres();
    CHECK_NEAR(place(behind(0, 30), (wall){{0, -1, 0}, 100}, settings).distance,
               distance_at_30_degrees(100, 10, settings.skin));
    CHECK_NEAR(place(behind(30, 70), (wall){{0, 0, -1}, 0}, settings).distance,
               distance_at_30_degrees(160, 5.625, settings.skin));
}

static void right_is_positive_y(void) {
    const nf_settings settings = in_centimetres();
    nf_request request = behind(0, 0);
    nf_lens_off_axis(&request.lens, -5, 15, -5, 5, 10);
    request.eye.y = request.shoulder.y = 80;
    CHECK_NEAR(place(request, (wall){{0, 1, 0}, 60}, settings).eye.y, 60 - 15 - settings.skin);
    request.eye.y = request.shoulder.y = -80;
    CHECK_NEAR(place(request, (wall){{0, -1, 0}, 60}, settings).eye.y, -60 + 5 + settings.skin);
}

static void a_fixed_near_plane_steps_aside_instead(void) {
    nf_settings settings = in_centimetres();
    settings.allow_smaller_near = 0;
    const nf_result result = place(behind(0, 0), (wall){{0, 1, 0}, 8}, settings);
    CHECK_NEAR(result.near_distance, 10);
    CHECK_NEAR(fmax(result.eye.y + 10, 8), 8);
}

static void large_worlds_lose_nothing(void) {
    const double far_out = 1e9; /* 10,000 km */
    const nf_settings settings = in_centimetres();
    nf_request request = behind(0, 0);
    request.target.x += far_out;
    request.eye.x += far_out;
    CHECK_NEAR(place(request, (wall){{-1, 0, 0}, 200 - far_out}, settings).eye.x - far_out,
               -(200 + 10 - settings.skin));
}

int main(void) {
    defaults_are_in_centimetres();
    a_wall_behind_stops_the_face();
    the_field_of_view_is_horizontal_and_z_is_up();
    right_is_positive_y();
    a_fixed_near_plane_steps_aside_instead();
    large_worlds_lose_nothing();
    return failures != 0;
}
