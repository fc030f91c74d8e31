/* What the C tests share: a camera 4 m behind its target, a wall between them, and the checks. */
#ifndef CHECK_H
#define CHECK_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nearface.h"

static int failures;
#define IS(actual, expected) expect((actual) == (expected), #actual " is not " #expected, __LINE__)

static inline void expect(int holds, const char *complaint, int line) {
    if (!holds)
        failures++, printf("line %d: %s\n", line, complaint);
}

static nf_settings settings;
static nf_request request;
static nf_physics physics;
static nf_result result;
static nf_camera *camera;

/* A wall at z = 2. */
static inline nf_answer ray_to_wall(void *user, const nf_ray *ray, nf_hit *hit) {
    (void)user;
    hit->distance = (2 - ray->origin.z) / ray->direction.z;
    return hit->distance >= 0 && hit->distance <= ray->length ? NF_HIT : NF_MISS;
}

static inline nf_answer touches_wall(void *user, const nf_box *box, nf_hit *hit) {
    (void)user, (void)hit;
    const double reach = fabs(box->axis_x.z) * box->half_extents.x +
                         fabs(box->axis_y.z) * box->half_extents.y +
                         fabs(box->axis_z.z) * box->half_extents.z;
    return box->center.z + reach >= 2 ? NF_HIT : NF_MISS;
}

static inline void start_afresh(void) {
    nf_settings_init(&settings, sizeof settings, 1);
    request = (nf_request){
        .size = sizeof request, .eye = {0, 0, 4}, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    nf_lens_vertical_fov(&request.lens, 1, 1.5, 0.3);
    physics =
        (nf_physics){.size = sizeof physics, .cast_ray = ray_to_wall, .overlap_box = touches_wall};
    memset(&result, 0x55, sizeof result);
    result.size = sizeof result;
    nf_camera_reset(camera);
}

static inline long centimetres(double metres) {
    return lround(metres * 100);
}

/* A copy on the heap of exactly `size` bytes, so that a sanitizer sees any access past its end. */
static inline void *resized(const void *source, size_t source_size, size_t size) {
    uint32_t field = (uint32_t)size;
    void *copy = malloc(size);
    memset(copy, 0xAB, size);
    memcpy(copy, source, size < source_size ? size : source_size);
    return memcpy(copy, &field, sizeof field);
}

/* Updates the camera sixty times a second. */
static inline void play(double seconds) {
    for (long frame = 0; frame < lround(seconds * 60); frame++)
        IS(nf_camera_update(camera, &settings, &request, &physics, 1.0 / 60, &result), NF_OK);
}

/* Drifts up to the wall with the boom slanting into it, where a slide gains much room. Gives every
 * note that was set on the way. */
static inline uint32_t drift_to_the_wall(void) {
    uint32_t notes = 0;
    request.eye = (nf_vec3){3.2, 0, 2.4};
    request.forward = (nf_vec3){-0.8, 0, -0.6};
    for (int frame = 0; frame < 120; frame++) {
        request.target.z += 0.01, request.eye.z += 0.01;
        play(1.0 / 60);
        notes |= result.notes;
    }
    return notes;
}

#define REFUSES(change, status)                                                                    \
    do {                                                                                           \
        nf_result before;                                                                          \
        start_afresh();                                                                            \
        change;                                                                                    \
        before = result;                                                                           \
        IS(nf_solve(&settings, &request, &physics, &result), status);                              \
        IS(nf_camera_update(camera, &settings, &request, &physics, 0.1, &result), status);         \
        IS(memcmp(&before, &result, sizeof result), 0);                                            \
    } while (0)

typedef void (*test)(void);
#define RUN(tests) run(tests, sizeof tests / sizeof *tests)

static inline int run(const test *tests, size_t count) {
    IS(nf_camera_create(&camera), NF_OK);
    for (size_t i = 0; i < count; i++) {
        start_afresh();
        tests[i]();
    }
    IS(nf_camera_destroy(camera), NF_OK);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
