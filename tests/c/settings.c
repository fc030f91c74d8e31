/* Presets, units, and settings that are refused by name. */
#include "check.h"

#define SAME(a, b) IS(memcmp(&(a), &(b), sizeof(a)), 0)

static const nf_preset presets[] = {NF_PRESET_CLASSIC, NF_PRESET_ADVENTURE, NF_PRESET_SHOOTER,
                                    NF_PRESET_VEHICLE};
enum { PRESET_COUNT = sizeof presets / sizeof *presets };

static nf_settings made(nf_preset preset, double units_per_metre) {
    nf_settings fresh;
    IS(nf_settings_init(&fresh, sizeof fresh, units_per_metre), NF_OK);
    IS(nf_settings_preset(&fresh, preset), NF_OK);
    IS(nf_settings_problem(&fresh), NULL);
    return fresh;
}

static int says(const char *text, const char *part) {
    return text != NULL && strstr(text, part) != NULL;
}

static void each_preset_allows_what_it_is_for(void) {
    const nf_settings classic = made(0, 1), adventure = made(1, 1), shooter = made(2, 1),
                      vehicle = made(3, 1);
    for (nf_preset i = 0; i < PRESET_COUNT; i++)
        IS(presets[i], i);
    SAME(classic, settings);
    IS(classic.max_slide_degrees + classic.max_rise_degrees + classic.swap_shoulders, 0);
    IS(adventure.max_slide_degrees > 0 && adventure.max_rise_degrees > 0, 1);
    IS(adventure.body_height > 0, 1);
    IS(shooter.swap_shoulders, 1);
    IS(shooter.max_slide_degrees + shooter.max_rise_degrees, 0);
    IS(vehicle.max_slide_degrees, 0);
    IS(vehicle.max_rise_degrees > 0 && vehicle.release_seconds > classic.release_seconds, 1);
}

static void presets_scale_lengths_and_nothing_else(void) {
    for (int i = 0; i < PRESET_COUNT; i++) {
        const nf_settings metres = made(presets[i], 1);
        nf_settings expected = metres, scaled = made(presets[i], 100);
        double *lengths[] = {
            &expected.units_per_metre, &expected.skin,          &expected.min_distance,
            &expected.min_near,        &expected.ray_padding,   &expected.precision,
            &expected.occluder_width,  &expected.glide_speed,   &expected.body_height,
            &expected.body_radius,     &expected.target_height, &expected.body_fade_distance};
        for (size_t j = 0; j < sizeof lengths / sizeof *lengths; j++)
            *lengths[j] *= 100;
        SAME(scaled, expected);
    }
}

static void a_preset_undoes_the_last_and_keeps_other_changes(void) {
    for (int from = 0; from < PRESET_COUNT; from++) {
        for (int to = 0; to < PRESET_COUNT; to++) {
            nf_settings switched = made(presets[from], 100), direct = made(presets[to], 100);
            switched.skin = direct.skin = 3;
            switched.method = direct.method = NF_METHOD_FOUR_RAYS;
            IS(nf_settings_preset(&switched, presets[to]), NF_OK);
            SAME(switched, direct);
        }
    }
}

#define PRESET_REFUSES(change, preset, status)                                                     \
    do {                                                                                           \
        nf_settings before;                                                                        \
        settings = made(NF_PRESET_VEHICLE, 1);                                                     \
        change;                                                                                    \
        before = settings;                                                                         \
        IS(nf_settings_preset(&settings, preset), status);                                         \
        SAME(settings, before);                                                                    \
    } while (0)

static void a_refused_preset_changes_nothing(void) {
    PRESET_REFUSES((void)0, PRESET_COUNT, NF_ERROR_UNKNOWN_PRESET);
    PRESET_REFUSES((void)0, UINT32_MAX, NF_ERROR_UNKNOWN_PRESET);
    PRESET_REFUSES(settings.size = 0, NF_PRESET_CLASSIC, NF_ERROR_STRUCT_SIZE);
    PRESET_REFUSES(settings.units_per_metre = NAN, NF_PRESET_CLASSIC, NF_ERROR_UNITS);
    IS(says(nf_status_message(NF_ERROR_UNKNOWN_PRESET), "preset"), 1);
    IS(says(nf_status_message(NF_ERROR_UNKNOWN_PRESET), "vehicle (3)"), 1);
}

#define NAMES(field, value, status, range)                                                         \
    do {                                                                                           \
        REFUSES(settings.field = value, status);                                                   \
        IS(says(nf_settings_problem(&settings), #field " must be " range), 1);                     \
    } while (0)

static void bad_settings_are_refused_by_name(void) {
    NAMES(max_slide_degrees, 90.5, NF_ERROR_ANGLE_SETTING, "from 0 to 90");
    NAMES(max_slide_degrees, NAN, NF_ERROR_ANGLE_SETTING, "from 0 to 90");
    NAMES(max_rise_degrees, -1, NF_ERROR_ANGLE_SETTING, "from 0 to 80");
    NAMES(turn_seconds, 61, NF_ERROR_TIME_SETTING, "from 0 to 60");
    NAMES(swap_shoulders, 2, NF_ERROR_UNKNOWN_VALUE, "0 or 1");
    NAMES(swap_back_seconds, -1, NF_ERROR_TIME_SETTING, "from 0 to 60");
    NAMES(body_height, -1, NF_ERROR_LENGTH_SETTING, "0 or more");
    NAMES(body_radius, INFINITY, NF_ERROR_LENGTH_SETTING, "0 or more");
    NAMES(target_height, NAN, NF_ERROR_LENGTH_SETTING, "0 or more");
    NAMES(body_fade_distance, -1, NF_ERROR_LENGTH_SETTING, "0 or more");
    NAMES(fade_seconds, INFINITY, NF_ERROR_TIME_SETTING, "from 0 to 60");
    NAMES(reserved_2, 1, NF_ERROR_UNKNOWN_VALUE, "0");
    NAMES(method, 4, NF_ERROR_UNKNOWN_VALUE, "0 (auto)");
    NAMES(precision, 0, NF_ERROR_POSITIVE_SETTING, "above 0");
    NAMES(max_queries, 7, NF_ERROR_QUERY_CAP, "from 8 to 32");
    NAMES(units_per_metre, 0, NF_ERROR_UNITS, "from 1e-6 to 1e6");
}

/* The camera is on its way back out from the wall, so any lost time or memory would show. */
static nf_result released(int with_refusals) {
    start_afresh();
    settings = made(NF_PRESET_ADVENTURE, 1);
    play(0.5);
    request.target.z -= 3, request.eye.z -= 3;
    for (int frame = 0; frame < 20; frame++) {
        nf_settings bad = settings;
        bad.max_rise_degrees = 81;
        if (with_refusals)
            IS(nf_camera_update(camera, &bad, &request, &physics, 1, &result),
               NF_ERROR_ANGLE_SETTING);
        play(1.0 / 60);
    }
    return result;
}

static void a_refused_limit_leaves_the_camera_as_it_was(void) {
    const nf_result undisturbed = released(0), disturbed = released(1);
    IS(undisturbed.distance < 4, 1);
    SAME(disturbed, undisturbed);
}

int main(void) {
    const test tests[] = {each_preset_allows_what_it_is_for,
                          presets_scale_lengths_and_nothing_else,
                          a_preset_undoes_the_last_and_keeps_other_changes,
                          a_refused_preset_changes_nothing,
                          bad_settings_are_refused_by_name,
                          a_refused_limit_leaves_the_camera_as_it_was};
    return RUN(tests);
}
