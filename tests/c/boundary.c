/* The rules of the boundary: sizes from other versions, bad input, and re-entry. */
#include "check.h"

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
    REFUSES(request.shake.z = NAN, NF_ERROR_POSITION);
    REFUSES(request.carrier_velocity.x = 2e15, NF_ERROR_POSITION);
    REFUSES(request.world_up.y = INFINITY, NF_ERROR_WORLD_UP);
    REFUSES(request.side_lock = 4, NF_ERROR_UNKNOWN_VALUE);
    REFUSES(request.reserved = 1, NF_ERROR_UNKNOWN_VALUE);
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
    IS(nf_settings_preset(NULL, NF_PRESET_CLASSIC), NF_ERROR_NULL_POINTER);
    IS(nf_settings_problem(NULL), nf_status_message(NF_ERROR_NULL_POINTER));
    IS(nf_lens_orthographic(NULL, 1, 1, 1), NF_ERROR_NULL_POINTER);
    IS(nf_camera_destroy(NULL), NF_OK);
    IS(nf_world_destroy(NULL), NF_OK);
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
    const test tests[] = {smaller_structs, larger_structs, bad_values,
                          null_pointers,   re_entry,       unknown_answers};
    return RUN(tests);
}
