/* A camera in a room with one wall, with a physics engine of a dozen lines.
 * cc -std=c99 -Iinclude examples/minimal.c -Ltarget/release -lnearface -lm */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "nearface.h"

/* Everything beyond this z is solid. */
typedef struct {
    double z;
} wall;

/* One callback is enough: does this box touch anything? */
static nf_answer overlap_box(void *user, const nf_box *box, nf_hit *hit) {
    const wall *back = user;
    double reach = fabs(box->axis_x.z) * box->half_extents.x +
                   fabs(box->axis_y.z) * box->half_extents.y +
                   fabs(box->axis_z.z) * box->half_extents.z;
    if (box->center.z + reach < back->z)
        return NF_MISS;
    hit->collider = 1;
    return NF_HIT;
}

static void check(nf_status status) {
    if (status == NF_OK)
        return;
    fprintf(stderr, "nearface: %s\n", nf_status_message(status));
    exit(EXIT_FAILURE);
}

int main(void) {
    wall back = {2.0};
    nf_physics physics = {.size = sizeof physics, .user = &back, .overlap_box = overlap_box};
    nf_request request = {.size = sizeof request, .target = {0, 1.5, 0}, .up = {0, 1, 0}};
    nf_result result = {.size = sizeof result};
    nf_settings settings;
    nf_camera *camera;

    check(nf_settings_init(&settings, sizeof settings, 1.0));
    check(nf_lens_vertical_fov(&request.lens, 1.047, 16.0 / 9.0, 0.3));
    check(nf_camera_create(&camera));

    /* The player swings the camera from beside the character round to the wall, and lets go. */
    for (int frame = 0; frame <= 120; frame++) {
        double yaw = fmax(90 - frame, 0) * 0.01745;
        request.forward = (nf_vec3){-sin(yaw), 0, -cos(yaw)};
        request.eye = (nf_vec3){4 * sin(yaw), 1.5, 4 * cos(yaw)};
        check(nf_camera_update(camera, &settings, &request, &physics, 1.0 / 60, &result));
        /* Draw from result.eye, with result.near_distance. */
        if (frame % 15 == 0)
            printf("frame %2d: distance %.2f\n", frame, result.distance);
        if (result.verdict != NF_CLEAR)
            return EXIT_FAILURE;
    }

    check(nf_camera_destroy(camera));
    /* The near face ends a skin short of the wall, and the eye a near distance behind it. */
    return fabs(result.eye.z - (back.z - settings.skin + 0.3)) < 0.01 ? EXIT_SUCCESS : EXIT_FAILURE;
}
