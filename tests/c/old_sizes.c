/* Structs that end where they did in release 1.0, followed by bytes that must not be touched. */
#include "check.h"

#define OLD_SETTINGS offsetof(nf_settings, max_slide_degrees)
#define OLD_REQUEST offsetof(nf_request, shake)
#define OLD_PHYSICS offsetof(nf_physics, overlap_see_through)
#define OLD_RESULT offsetof(nf_result, forward)

/* Read as any field, these bytes are refused or crash. */
#define POISON 0xFF
#define SHORTEN(object, old_size)                                                                  \
    (memset((char *)&(object) + (old_size), POISON, sizeof(object) - (old_size)),                  \
     (object).size = (old_size))
#define IS_STILL_SHORT(object, old_size)                                                           \
    IS((object).size == (old_size) &&                                                              \
           is_poison((char *)&(object) + (old_size), sizeof(object) - (old_size)),                 \
       1)

static int is_poison(const char *bytes, size_t count) {
    while (count > 0 && (unsigned char)bytes[count - 1] == POISON)
        count--;
    return count == 0;
}

static void new_fields_come_after_the_old(void) {
    IS(OLD_SETTINGS, 136);
    IS(OLD_REQUEST, 176);
    IS(OLD_PHYSICS, 8 + 4 * sizeof(void *));
    IS(OLD_RESULT, 104);
}

static void missing_fields_take_their_defaults(void) {
    nf_result whole;
    play(0.5);
    whole = result;
    start_afresh();
    SHORTEN(settings, OLD_SETTINGS), SHORTEN(request, OLD_REQUEST);
    SHORTEN(physics, OLD_PHYSICS), SHORTEN(result, OLD_RESULT);
    IS(nf_settings_problem(&settings), NULL);
    play(0.5);
    IS_STILL_SHORT(result, OLD_RESULT);
    whole.size = OLD_RESULT;
    IS(memcmp(&result, &whole, OLD_RESULT), 0);
}

static void init_functions_stop_at_the_size(void) {
    SHORTEN(settings, OLD_SETTINGS), SHORTEN(request, OLD_REQUEST);
    SHORTEN(physics, OLD_PHYSICS), SHORTEN(result, OLD_RESULT);
    IS(nf_settings_init(&settings, OLD_SETTINGS, 1), NF_OK);
    IS(nf_request_init(&request, OLD_REQUEST), NF_OK);
    IS(nf_physics_init(&physics, OLD_PHYSICS), NF_OK);
    IS(nf_result_init(&result, OLD_RESULT), NF_OK);
    IS_STILL_SHORT(settings, OLD_SETTINGS), IS_STILL_SHORT(request, OLD_REQUEST);
    IS_STILL_SHORT(physics, OLD_PHYSICS), IS_STILL_SHORT(result, OLD_RESULT);
}

static void a_preset_sets_the_fields_that_fit(void) {
    nf_settings whole = settings;
    IS(nf_settings_preset(&whole, NF_PRESET_VEHICLE), NF_OK);
    SHORTEN(settings, OLD_SETTINGS);
    IS(nf_settings_preset(&settings, NF_PRESET_VEHICLE), NF_OK);
    IS_STILL_SHORT(settings, OLD_SETTINGS);
    whole.size = OLD_SETTINGS;
    IS(memcmp(&settings, &whole, OLD_SETTINGS), 0);
}

static void a_result_with_no_forward_never_turns(void) {
    IS(nf_settings_preset(&settings, NF_PRESET_ADVENTURE), NF_OK);
    SHORTEN(result, OLD_RESULT);
    IS(drift_to_the_wall() & NF_NOTE_TURNED, 0);
    REFUSES((result.size = OLD_RESULT, settings.max_slide_degrees = -1), NF_ERROR_ANGLE_SETTING);
}

int main(void) {
    const test tests[] = {new_fields_come_after_the_old, missing_fields_take_their_defaults,
                          init_functions_stop_at_the_size, a_preset_sets_the_fields_that_fit,
                          a_result_with_no_forward_never_turns};
    return RUN(tests);
}
