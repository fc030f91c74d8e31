/* A game with no physics engine: a level with a door and a lift, on ground that streams in chunks.
 * cc -std=c99 -Iinclude examples/world.c -Ltarget/release -lnearface -lm */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "nearface.h"

enum { LEVEL = 1, DOOR, LIFT, GROUND };
enum { CHUNK_METRES = 32, CHUNK_POINTS = CHUNK_METRES + 1, CHUNKS_LOADED = 3 };

static nf_world *world;

static void check(nf_status status) {
    if (status == NF_OK)
        return;
    fprintf(stderr, "nearface: %s\n", nf_status_message(status));
    exit(EXIT_FAILURE);
}

static nf_transform turned_at(double radians, nf_vec3 place) {
    const double c = cos(radians), s = sin(radians);
    return (nf_transform){{c, 0, -s}, {0, 1, 0}, {s, 0, c}, place};
}

/* Each shape here has one instance. Keep a shape's id instead if you will place it again. */
static nf_instance_id place(const nf_shape *shape, nf_vec3 where, uint64_t collider) {
    nf_instance instance;
    nf_instance_id id;
    check(nf_instance_init(&instance, sizeof instance));
    check(nf_world_add_shape(world, shape, &instance.shape));
    instance.transform.origin = where;
    instance.collider = collider;
    check(nf_world_add_instance(world, &instance, &id));
    check(nf_world_remove_shape(world, instance.shape)); /* It is freed with its last instance. */
    return id;
}

/* A wall across z = 0, with a doorway from x = -1 to 1. */
static void load_level(void) {
    static const float corners[][3] = {{-9, 0, 0}, {-1, 0, 0}, {-1, 3, 0}, {-9, 3, 0},
                                       {1, 0, 0},  {9, 0, 0},  {9, 3, 0},  {1, 3, 0}};
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    nf_shape mesh = {.size = sizeof mesh, .kind = NF_SHAPE_MESH};
    mesh.vertices = corners[0], mesh.vertex_count = 8;
    mesh.indices = indices, mesh.index_count = 12, mesh.index_size = sizeof *indices;
    place(&mesh, (nf_vec3){0, 0, 0}, LEVEL);
    check(nf_world_build_all(world)); /* A loading screen has the time. */
}

static nf_instance_id place_box(nf_vec3 half_extents, nf_vec3 where, uint64_t collider) {
    const nf_shape box = {.size = sizeof box, .kind = NF_SHAPE_BOX, .half_extents = half_extents};
    return place(&box, where, collider);
}

/* Flat as far as the lift, and a slope down after it. */
static double ground_height(double z) {
    return fmin(0, (z + 10) / 2);
}

/* Keeps the chunk under the character loaded, and one on either side. */
static void stream_ground(double z) {
    static nf_instance_id loaded[CHUNKS_LOADED];
    static int numbers[CHUNKS_LOADED];
    const int first = (int)floor(z / CHUNK_METRES) - CHUNKS_LOADED / 2;
    for (int number = first; number < first + CHUNKS_LOADED; number++) {
        const int slot = (number % CHUNKS_LOADED + CHUNKS_LOADED) % CHUNKS_LOADED;
        float heights[CHUNK_POINTS * CHUNK_POINTS];
        nf_shape field = {.size = sizeof field, .kind = NF_SHAPE_HEIGHT_FIELD, .heights = heights};
        if (loaded[slot] && numbers[slot] == number)
            continue;
        if (loaded[slot])
            check(nf_world_remove_instance(world, loaded[slot]));
        field.columns = field.rows = CHUNK_POINTS;
        for (int i = 0; i < CHUNK_POINTS * CHUNK_POINTS; i++)
            heights[i] = (float)ground_height(number * CHUNK_METRES + i / CHUNK_POINTS);
        loaded[slot] =
            place(&field, (nf_vec3){-CHUNK_METRES / 2, 0, number * CHUNK_METRES}, GROUND);
        numbers[slot] = number;
    }
}

/* Goes from 0 to 1 between two times. */
static double progress(double time, double from, double until) {
    return fmin(fmax((time - from) / (until - from), 0), 1);
}

int main(void) {
    static const char *const names[] = {"nothing", "the level", "the door", "the lift",
                                        "the ground"};
    /* What stands behind the character at the end of each five seconds. */
    static const uint64_t expected[] = {DOOR, LIFT, GROUND};
    nf_request request = {.size = sizeof request, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    nf_result result = {.size = sizeof result};
    nf_settings settings;
    nf_physics physics;
    nf_camera *camera;

    check(nf_world_create(&world, NULL, 0));
    check(nf_world_layer_physics(world, NF_LAYER_SOLID, 0, &physics, sizeof physics));
    load_level();
    const nf_instance_id door = place_box((nf_vec3){1, 1.5, 0.05}, (nf_vec3){0, 1.5, 0}, DOOR);
    const nf_instance_id lift = place_box((nf_vec3){1, 1.5, 1}, (nf_vec3){0, -1.5, -5}, LIFT);

    check(nf_settings_init(&settings, sizeof settings, 1.0));
    check(nf_lens_vertical_fov(&request.lens, 1.047, 16.0 / 9.0, 0.3));
    check(nf_camera_create(&camera));

    /* The character walks through the door, which shuts. It walks over the lift, which rises behind
     * it. Then it runs down the slope. */
    for (int frame = 1; frame <= 900; frame++) {
        const double time = frame / 60.0;
        const double z =
            2 - 4 * progress(time, 0, 2) - 6 * progress(time, 5, 7) - 80 * progress(time, 10, 14);
        const double swing = 1.57 * (1 - progress(time, 2, 4)); /* About a hinge at x = -1. */
        const nf_transform door_pose =
            turned_at(swing, (nf_vec3){cos(swing) - 1, 1.5, -sin(swing)});
        const nf_transform lift_pose =
            turned_at(0, (nf_vec3){0, 3 * progress(time, 7, 9) - 1.5, -5});
        check(nf_world_move_instance(world, door, &door_pose));
        check(nf_world_move_instance(world, lift, &lift_pose));
        stream_ground(z);

        request.target = (nf_vec3){0, ground_height(z) + 1.5, z};
        request.eye = (nf_vec3){0, request.target.y, z + 4};
        check(nf_world_build_near(world, &request.target, 30, NF_FRAME_BUDGET, NULL));
        check(nf_camera_update(camera, &settings, &request, &physics, 1.0 / 60, &result));
        /* Draw from result.eye, with result.near_distance. */
        if (frame % 60 == 0)
            printf("%2.0f s: distance %.2f, stopped by %s\n", time, result.distance,
                   names[result.blocker]);
        if (result.verdict != NF_CLEAR ||
            (frame % 300 == 0 && result.blocker != expected[frame / 300 - 1]))
            return EXIT_FAILURE;
    }

    check(nf_camera_destroy(camera));
    check(nf_world_destroy(world));
    return EXIT_SUCCESS;
}
