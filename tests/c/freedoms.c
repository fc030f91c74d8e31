/* What a camera gained in 1.1 reaches a C program: turning, shoulders, shake, fades and occluders.
 */
#include "check.h"

#define NEAR(actual, expected) IS(fabs((actual) - (expected)) < 0.01, 1)

static double dot(nf_vec3 a, nf_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void use_preset(nf_preset preset) {
    IS(nf_settings_preset(&settings, preset), NF_OK);
}

static void classic_reports_the_requested_view(void) {
    request.up = (nf_vec3){0.8, 2, 0.6};
    IS(drift_to_the_wall() & NF_NOTE_TURNED, 0);
    NEAR(result.forward.z, -0.6), NEAR(result.up.y, 1), NEAR(result.up.z, 0);
    IS(result.swapped + result.occluder_count, 0);
}

static int draws(nf_line_kind kind) {
    static nf_line lines[NF_MAX_DEBUG_LINES];
    size_t count = 0;
    IS(nf_camera_debug_lines(camera, lines, NF_MAX_DEBUG_LINES, &count), NF_OK);
    while (count > 0 && lines[count - 1].kind != kind)
        count--;
    return count > 0;
}

static void adventure_turns_away_from_a_wall(void) {
    nf_vec3 to_target;
    use_preset(NF_PRESET_ADVENTURE);
    drift_to_the_wall();
    IS(result.verdict, NF_CLEAR);
    IS(result.notes & NF_NOTE_TURNED, NF_NOTE_TURNED);
    IS(dot(result.forward, request.forward) < 0.99, 1);
    NEAR(dot(result.forward, result.forward), 1), NEAR(dot(result.up, result.up), 1);
    NEAR(dot(result.forward, result.up), 0);
    /* The target is still in the middle of the screen. */
    to_target = (nf_vec3){-result.eye.x, -result.eye.y, request.target.z - result.eye.z};
    NEAR(dot(to_target, result.forward), sqrt(dot(to_target, to_target)));
    IS(draws(NF_LINE_CHOICE), 1);
}

static void the_side_can_be_locked_and_read(void) {
    const nf_side_lock locks[] = {NF_SIDE_LOCK_OTHER, NF_SIDE_LOCK_IN_USE, NF_SIDE_LOCK_OWN};
    const uint32_t swapped[] = {1, 1, 0};
    use_preset(NF_PRESET_SHOOTER);
    request.shoulder.x = request.eye.x = 0.6;
    for (int i = 0; i < 3; i++) {
        request.side_lock = locks[i];
        play(3);
        IS(result.swapped, swapped[i]);
        NEAR(result.eye.x, swapped[i] ? -0.6 : 0.6), NEAR(result.forward.z, -1);
    }
}

static void shake_is_applied_at_once_and_swept(void) {
    play(1);
    request.shake = (nf_vec3){0.1, 0, 0};
    play(1.0 / 60);
    NEAR(result.eye.x, 0.1);
    request.shake.z = 1;
    play(1.0 / 60);
    IS(result.verdict, NF_CLEAR);
    IS(result.eye.z - result.near_distance < 2, 1);
}

static void the_fade_can_follow_the_body(void) {
    request.eye.z = 0.9;
    play(1);
    IS(result.fade, 0);
    settings.body_height = 1.8, settings.body_fade_distance = 1;
    play(1);
    IS(result.fade > 0, 1);
}

/* A thicket of *user bushes. Like some engines, it counts those that did not fit too. */
static nf_answer thicket(void *user, const nf_box *box, uint64_t *colliders, uint32_t capacity,
                         uint32_t *count) {
    (void)box;
    *count = *(uint32_t *)user;
    for (uint32_t i = 0; i < *count && i < capacity; i++)
        colliders[i] = UINT64_MAX - i;
    return *count > 0 ? NF_HIT : NF_MISS;
}

static void occluders_fade_in_and_out(void) {
    uint32_t bushes = 3;
    physics.user = &bushes, physics.overlap_see_through = thicket;
    play(1);
    IS(centimetres(result.distance), 229);
    IS(result.occluder_count, 3);
    for (int i = 0; i < 3; i++) {
        IS(result.occluders[i].collider > UINT64_MAX - 3, 1);
        NEAR(result.occluders[i].fade, 1);
    }
    bushes = 0;
    play(0.1);
    IS(result.occluder_count == 3 && result.occluders[0].fade < 1, 1);
    play(2);
    IS(result.occluder_count, 0);
    IS(result.occluders[0].collider, 0);
}

static void the_list_of_occluders_is_bounded(void) {
    uint32_t bushes = 1000;
    physics.user = &bushes, physics.overlap_see_through = thicket;
    play(1);
    IS(result.occluder_count, NF_MAX_OCCLUDERS);
    IS(result.verdict, NF_CLEAR);
}

static void the_surface_and_the_aim_are_used(void) {
    request.surface_point.y = request.target.y, request.surface_normal.y = 1;
    play(0.1);
    IS(result.notes & NF_NOTE_AT_SURFACE, NF_NOTE_AT_SURFACE);
    IS(result.eye.y > request.target.y + 0.17, 1);
    NEAR(result.aim_origin.z, request.target.z);
    request.focus_radius = -1;
    IS(nf_camera_update(camera, &settings, &request, &physics, 0.01, &result), NF_ERROR_FOCUS);
}

static void an_offset_is_split(void) {
    nf_vec3 offset = {0.5, 0, 0}, shoulder;
    IS(nf_camera_split_offset(camera, &settings, &offset, 0.01, &shoulder), NF_OK);
    offset.x = 0.6;
    IS(nf_camera_split_offset(camera, &settings, &offset, 0.01, &shoulder), NF_OK);
    IS(centimetres(shoulder.x), 50);
    IS(nf_camera_split_offset(camera, &settings, &offset, 0.01, NULL), NF_ERROR_NULL_POINTER);
}

int main(void) {
    const test tests[] = {classic_reports_the_requested_view,
                          adventure_turns_away_from_a_wall,
                          the_side_can_be_locked_and_read,
                          shake_is_applied_at_once_and_swept,
                          the_fade_can_follow_the_body,
                          occluders_fade_in_and_out,
                          the_list_of_occluders_is_bounded,
                          the_surface_and_the_aim_are_used,
                          an_offset_is_split};
    return RUN(tests);
}
