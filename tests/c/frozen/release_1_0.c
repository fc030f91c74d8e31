/* A program as written for version 1.0, against that version's header. Every later library
 * must link with it and give it the same answers. It calls every function, and pins nothing that
 * docs/stability.md leaves free. Never change it to suit the library, and never change the header.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nearface.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == NF_OK)
/* Later versions may add notes above the last of these. */
#define KNOWN_NOTES (2 * NF_NOTE_OUT_OF_QUERIES - 1)

static void expect(int holds, const char *what, int line) {
    if (holds)
        return;
    fprintf(stderr, "line %d: %s\n", line, what);
    exit(EXIT_FAILURE);
}

static int about(double value, double expected) {
    return fabs(value - expected) < 0.002;
}

/* Callbacks of our own in front of the world's, so that every query struct is read on this side. */
static nf_answer cast_ray(void *user, const nf_ray *ray, nf_hit *hit) {
    const nf_physics *inner = user;
    EXPECT(ray->length > 0 &&
           about(hypot(hypot(ray->direction.x, ray->direction.y), ray->direction.z), 1));
    return inner->cast_ray(inner->user, ray, hit);
}

static nf_answer cast_box(void *user, const nf_box_cast *cast, nf_hit *hit) {
    const nf_physics *inner = user;
    const nf_quat *q = &cast->shape.rotation;
    EXPECT(cast->length > 0 && about(2 * (q->x * q->z + q->w * q->y), cast->shape.axis_z.x));
    return inner->cast_box(inner->user, cast, hit);
}

static nf_answer overlap_box(void *user, const nf_box *box, nf_hit *hit) {
    const nf_physics *inner = user;
    EXPECT(box->half_extents.x > 0 && box->half_extents.y > 0 && box->half_extents.z > 0);
    return inner->overlap_box(inner->user, box, hit);
}

static void lenses(const nf_request *request) {
    const nf_vec3 corners[4] = {
        {-0.2, 1.4, 3.7}, {0.4, 1.4, 3.7}, {0.4, 1.6, 3.7}, {-0.2, 1.6, 3.7}};
    nf_lens lens;
    OK(nf_lens_horizontal_fov(&lens, 1.5708, 2, 0.3));
    EXPECT(about(lens.right, 0.3) && about(lens.bottom, -0.15) && lens.orthographic == 0);
    OK(nf_lens_orthographic(&lens, 2, 1.5, 0.1));
    EXPECT(about(lens.left, -1.5) && about(lens.top, 1) && lens.orthographic == 1);
    OK(nf_lens_off_axis(&lens, -1, 2, -3, 4, 5));
    EXPECT(lens.left == -1 && lens.right == 2 && lens.bottom == -3 && lens.top == 4 &&
           lens.near_distance == 5);
    OK(nf_lens_from_corners(&lens, request, corners, 0));
    EXPECT(about(lens.left, -0.2) && about(lens.right, 0.4) && about(lens.near_distance, 0.3));
    EXPECT(nf_lens_vertical_fov(&lens, 60, 1, 1) == NF_ERROR_FIELD_OF_VIEW);
    EXPECT(strlen(nf_status_message(NF_ERROR_FIELD_OF_VIEW)) > 0);
}

static void solves(nf_settings settings, nf_request request, const nf_physics *physics) {
    nf_result result;
    OK(nf_result_init(&result, sizeof result));
    OK(nf_solve(&settings, &request, physics, &result));
    EXPECT(result.verdict == NF_CLEAR && (result.notes & KNOWN_NOTES) == NF_NOTE_BLOCKED &&
           result.blocker == 7 && result.queries > 0);
    EXPECT(about(result.eye.z, 2.28) && about(result.distance, 2.28) &&
           result.near_distance == 0.3 && result.fade == 0);

    settings.method = NF_METHOD_FOUR_RAYS;
    settings.keep_eye_clear = 1;
    request.shoulder.x = request.eye.x = 0.5;
    OK(nf_solve(&settings, &request, physics, &result));
    EXPECT(result.verdict == NF_APPROXIMATE && about(result.eye.z, 1.98) &&
           about(result.shoulder.x, 0.5));

    settings.method = NF_METHOD_SWEEP;
    settings.min_distance = 3;
    settings.below_minimum = NF_BELOW_MINIMUM_HOLD;
    OK(nf_solve(&settings, &request, physics, &result));
    EXPECT(result.verdict == NF_NO_CLEAR_PLACE && (result.notes & NF_NOTE_HELD_AT_MINIMUM) &&
           about(result.distance, 3));
}

static void follows(const nf_settings *settings, const nf_request *request,
                    const nf_physics *physics) {
    static nf_line lines[NF_MAX_DEBUG_LINES];
    const nf_vec3 offset = {0, 0, 0};
    nf_result result = {.size = sizeof result};
    nf_camera *camera;
    size_t count;
    OK(nf_camera_create(&camera));
    OK(nf_camera_update(camera, settings, request, physics, 0.01, &result));
    EXPECT(about(result.distance, 2.28) && result.occluder == 0);
    EXPECT(nf_camera_update(camera, settings, request, physics, -1, &result) == NF_ERROR_TIME_STEP);
    OK(nf_camera_debug_lines(camera, lines, NF_MAX_DEBUG_LINES, &count));
    EXPECT(count > 10 && lines[1].kind == NF_LINE_BOOM && about(lines[1].to.z, 4) &&
           lines[2].kind == NF_LINE_FACE);
    OK(nf_camera_shift_origin(camera, &offset));
    OK(nf_camera_reset(camera));
    OK(nf_camera_destroy(camera));
}

int main(void) {
    const float vertices[] = {-9, -9, 2, 9, -9, 2, 0, 9, 2};
    const uint32_t indices[] = {0, 1, 2};
    const nf_mesh wall = {vertices, 3, indices, 1, 7};
    nf_box boxes[NF_CONFORMANCE_BOX_COUNT];
    nf_physics inner, physics;
    nf_settings settings;
    nf_request request;
    nf_world *world;
    uint32_t faults;
    char advice[1024];

    EXPECT(nf_version() >= NF_VERSION && NF_VERSION == 1000000);
    OK(nf_world_create(&world, &wall, 1));
    OK(nf_world_physics(world, &inner, sizeof inner));
    OK(nf_physics_init(&physics, sizeof physics));
    physics.user = &inner;
    physics.cast_ray = cast_ray;
    physics.cast_box = cast_box;
    physics.overlap_box = overlap_box;
    OK(nf_settings_init(&settings, sizeof settings, 1));
    settings.skin = 0.02;
    OK(nf_request_init(&request, sizeof request));
    request.target = (nf_vec3){0, 1.5, 0};
    request.eye = (nf_vec3){0, 1.5, 4};
    request.forward = (nf_vec3){0, 0, -1};
    request.up = (nf_vec3){0, 1, 0};
    OK(nf_lens_vertical_fov(&request.lens, 1.0472, 16.0 / 9, 0.3));

    lenses(&request);
    solves(settings, request, &physics);
    follows(&settings, &request, &physics);

    /* The boxes are not in this world, so the check must complain. */
    OK(nf_conformance_boxes(boxes, 100));
    EXPECT(boxes[0].half_extents.x > 10 && boxes[0].rotation.w == 1);
    OK(nf_conformance_check(&physics, 100, &faults, advice, sizeof advice));
    EXPECT((faults & NF_FAULT_MISSED) && strlen(advice) > 0);
    OK(nf_world_destroy(world));
    puts("the 1.0 interface holds");
    return EXIT_SUCCESS;
}
