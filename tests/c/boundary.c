/* The rules of the boundary: sizes from other versions, bad input, and re-entry. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nearface.h"

static int failures;
#define IS(actual, expected)                                                                       \
    ((actual) == (expected)                                                                        \
         ? 0                                                                                       \
         : (failures++, printf("line %d: %s is not %s\n", __LINE__, #actual, #expected)))

static nf_settings settings;
static nf_request request;
static nf_physics physics;
static nf_result result;
static nf_camera *camera;

/* A wall at z = 2, for boxes that face it. */
static nf_answer ray_to_wall(void *user, const nf_ray *ray, nf_hit *hit) {
    (void)user;
    hit->distance = (2 - ray->origin.z) / ray->direction.z;
    return hit->distance >= 0 && hit->distance <= ray->length ? NF_HIT : NF_MISS;
}

static nf_answer touches_wall(void *user, const nf_box *box, nf_hit *hit) {
    (void)user, (void)hit;
    return box->center.z + box->half_extents.z >= 2 ? NF_HIT : NF_MISS;
}

static void start_afresh(void) {
    nf_settings_init(&settings, sizeof settings, 1);
    request = (nf_request){
        .size = sizeof request, .eye = {0, 0, 4}, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    nf_lens_vertical_fov(&request.lens, 1, 1.5, 0.3);
    physics =
        (nf_physics){.size = sizeof physics, .cast_ray = ray_to_wall, .overlap_box = touches_wall};
    memset(&result, 0x55, sizeof result);
    result.size = sizeof result;
}

static long centimetres(double metres) {
    return lround(metres * 100);
}

/* A copy on the heap of exactly `size` bytes, so that a sanitizer sees any access past its end. */
static void *resized(const void *source, size_t source_size, size_t size) {
    uint32_t field = (uint32_t)size;
    void *copy = malloc(size);
    memset(copy, 0xAB, size);
    memcpy(copy, source, size < source_size ? size : source_size);
    return memcpy(copy, &field, sizeof field);
}

static void smaller_structs(void) {
    nf_settings *old_settings = resized(&settings, sizeof settings, offsetof(nf_settings, skin));
    nf_request *old_request = resized(&request, sizeof request, offsetof(nf_request, shoulder));
    nf_physics *old_physics = resized(&physics, sizeof physics, offsetof(nf_physics, cast_box));
    nf_result answer = result;
    answer.size = offsetof(nf_result, distance);
    IS(nf_settings_init(old_settings, offsetof(nf_settings, skin), 10), NF_OK);
    IS(nf_solve(old_settings, old_request, old_physics, &answer), NF_OK);
    /* The missing overlap callback leaves four rays, and the missing skin is 1 cm at 10 units a
     * metre. */
    IS(answer.verdict, NF_APPROXIMATE);
    IS(centimetres(answer.eye.z), 220);
    IS(answer.size, offsetof(nf_result, distance));
    IS(memcmp(&answer.distance, &result.distance, sizeof result - answer.size), 0);
    free(old_settings), free(old_request), free(old_physics);
}

static void larger_structs(void) {
    nf_settings *new_settings = resized(&settings, sizeof settings, sizeof settings + 16);
    nf_request *new_request = resized(&request, sizeof request, sizeof request + 16);
    nf_physics *new_physics = resized(&physics, sizeof physics, sizeof physics + 16);
    nf_result *new_result = resized(&result, sizeof result, sizeof result + 16);
    IS(nf_solve(new_settings, new_request, new_physics, new_result), NF_OK);
    IS(centimetres(new_result->eye.z), 229);
    IS(new_result->size, sizeof result + 16);
    IS(*(unsigned char *)(new_result + 1), 0xAB);
    IS(nf_settings_init(new_settings, sizeof settings + 16, 1), NF_OK);
    IS(new_settings->size, sizeof settings + 16);
    IS(*(unsigned char *)(new_settings + 1), 0);
    free(new_settings), free(new_request), free(new_physics), free(new_result);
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

static void bad_values(void) {
    REFUSES(settings.size = 8, NF_ERROR_STRUCT_SIZE);
    REFUSES(request.size = 0, NF_ERROR_STRUCT_SIZE);
    REFUSES(physics.size = sizeof physics + 1, NF_ERROR_STRUCT_SIZE);
    REFUSES(result.size = 0x55555555, NF_ERROR_STRUCT_SIZE);
    REFUSES(settings.method = 4, NF_ERROR_UNKNOWN_VALUE);
    REFUSES(settings.below_minimum = 2, NF_ERROR_UNKNOWN_VALUE);
    REFUSES(settings.keep_eye_clear = 2, NF_ERROR_UNKNOWN_VALUE);
    REFUSES(physics.flags = 8, NF_ERROR_UNKNOWN_VALUE);
    REFUSES(request.target.y = NAN, NF_ERROR_POSITION);
    REFUSES(request.shoulder.x = INFINITY, NF_ERROR_POSITION);
    REFUSES(request.up = request.forward, NF_ERROR_ORIENTATION);
    REFUSES(request.forward.z = 0, NF_ERROR_ORIENTATION);
    REFUSES(request.lens.near_distance = 0, NF_ERROR_LENS);
    REFUSES((physics.overlap_box = NULL, settings.method = NF_METHOD_SWEEP),
            NF_ERROR_MISSING_QUERY);
    REFUSES(settings.units_per_metre = 0, NF_ERROR_UNITS);
    REFUSES(settings.skin = -0.01, NF_ERROR_LENGTH_SETTING);
    REFUSES(settings.precision = 0, NF_ERROR_POSITIVE_SETTING);
    REFUSES(settings.hold_seconds = NAN, NF_ERROR_TIME_SETTING);
    REFUSES(settings.max_queries = 33, NF_ERROR_QUERY_CAP);
}

static void null_pointers(void) {
    size_t count;
    IS(nf_solve(NULL, &request, &physics, &result), NF_ERROR_NULL_POINTER);
    IS(nf_solve(&settings, NULL, &physics, &result), NF_ERROR_NULL_POINTER);
    IS(nf_solve(&settings, &request, NULL, &result), NF_ERROR_NULL_POINTER);
    IS(nf_solve(&settings, &request, &physics, NULL), NF_ERROR_NULL_POINTER);
    IS(nf_camera_update(NULL, &settings, &request, &physics, 0, &result), NF_ERROR_NULL_POINTER);
    IS(nf_camera_create(NULL), NF_ERROR_NULL_POINTER);
    IS(nf_camera_shift_origin(camera, NULL), NF_ERROR_NULL_POINTER);
    IS(nf_camera_debug_lines(camera, NULL, 1, &count), NF_ERROR_NULL_POINTER);
    IS(nf_settings_init(NULL, sizeof settings, 1), NF_ERROR_NULL_POINTER);
    IS(nf_lens_orthographic(NULL, 1, 1, 1), NF_ERROR_NULL_POINTER);
    IS(nf_camera_destroy(NULL), NF_OK);
    IS(nf_world_destroy(NULL), NF_OK);
}

static void bad_meshes(void) {
    const float good[] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, bad[] = {0, 0, 0, 1, 0, 0, 0, NAN, 0};
    const uint32_t inside[] = {0, 1, 2}, outside[] = {0, 1, 3};
    nf_world *world = NULL;
    IS(nf_world_create(&world, &(nf_mesh){good, 3, outside, 1, 0}, 1), NF_ERROR_MESH_INDEX);
    IS(nf_world_create(&world, &(nf_mesh){bad, 3, inside, 1, 0}, 1), NF_ERROR_MESH_VERTEX);
    IS(nf_world_create(&world, &(nf_mesh){NULL, 3, inside, 1, 0}, 1), NF_ERROR_NULL_POINTER);
    IS(nf_world_create(&world, &(nf_mesh){good, 3, inside, 16000001, 0}, 1),
       NF_ERROR_WORLD_TOO_LARGE);
    IS(world, NULL);
}

static nf_answer meddle(void *user, const nf_box *box, nf_hit *hit) {
    nf_result inner = {.size = sizeof inner};
    ++*(int *)user;
    IS(nf_camera_update(camera, &settings, &request, &physics, 0, &inner), NF_ERROR_BUSY);
    IS(nf_camera_reset(camera), NF_ERROR_BUSY);
    IS(nf_camera_destroy(camera), NF_ERROR_BUSY);
    return touches_wall(NULL, box, hit);
}

static void re_entry(void) {
    int calls = 0;
    physics.user = &calls;
    physics.overlap_box = meddle;
    IS(nf_camera_update(camera, &settings, &request, &physics, 0, &result), NF_OK);
    IS(calls > 0, 1);
    IS(centimetres(result.eye.z), 229);
}

static nf_answer babble(void *user, const nf_box *box, nf_hit *hit) {
    (void)user, (void)box, (void)hit;
    return -7;
}

static void unknown_answers(void) {
    physics.overlap_box = babble;
    IS(nf_solve(&settings, &request, &physics, &result), NF_OK);
    IS(result.verdict, NF_NO_CLEAR_PLACE);
    IS(result.notes & NF_NOTE_QUERY_FAILED, NF_NOTE_QUERY_FAILED);
    IS(centimetres(result.distance), 30);
}

int main(void) {
    void (*tests[])(void) = {smaller_structs, larger_structs, bad_values,     null_pointers,
                             bad_meshes,      re_entry,       unknown_answers};
    IS(nf_camera_create(&camera), NF_OK);
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        start_afresh();
        tests[i]();
    }
    IS(nf_camera_destroy(camera), NF_OK);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
