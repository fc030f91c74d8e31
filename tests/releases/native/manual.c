// What the manuals' C examples take for granted: a game where all from z = 2 on is solid.
#include <nearface.h>

#undef NDEBUG
#include <assert.h>
#include <math.h>
#include <stdio.h>

enum { MY_FOLIAGE_LAYER = 1, BUSH = 5, WALL = 7 };

typedef struct {
    double fraction;
    uint64_t entity;
} my_hit;

static const nf_vec3 head = {0, 1.5, 0}, wanted_eye = {0, 1.5, 4};
static const nf_vec3 forward = {0, 0, -1}, up = {0, 1, 0};
static const double fov_radians = 1, aspect = 1.5, dt = 1.0 / 60;
static void *const scene = NULL, *const my_scene = NULL;
static double drawn_z, bush_opacity;
static int solids_added;

#define draw(eye, near) (drawn_z = (eye).z)
#define my_set_view(eye, forward, up, near) (drawn_z = (eye).z)
#define my_scene_is_locked(user) ((user) != NULL)
#define my_add_box(scene, center, half_extents) ((void)(center), solids_added++)
#define my_add_triangle_mesh(scene, corners) ((void)(corners), solids_added++)
#define my_make_all_solid() (bush_opacity = 1)
#define my_set_opacity(collider, opacity) (bush_opacity = (collider) == BUSH ? (opacity) : 1)
#define my_overlap_all(user, box, layer, found, room) ((found)[0] = BUSH, 1)
#define my_sweep(user, center, half, rotation, way, length, found)                                 \
    sweep(&cast->shape, way, length, found)

static double reach(const nf_box *box) {
    return box->center.z + fabs(box->axis_x.z) * box->half_extents.x +
           fabs(box->axis_y.z) * box->half_extents.y + fabs(box->axis_z.z) * box->half_extents.z;
}

static int sweep(const nf_box *box, nf_vec3 way, double length, my_hit *found) {
    const double gap = 2 - reach(box);
    *found = (my_hit){gap > 0 ? gap / (way.z * length) : 0, WALL};
    return gap <= 0 || gap <= way.z * length;
}

static nf_answer overlap_box(void *user, const nf_box *box, nf_hit *hit) {
    return reach(box) >= 2 ? NF_HIT : NF_MISS;
}
#define my_overlap_box overlap_box

// EXAMPLE 1.1/docs/callbacks.md:31 1

// EXAMPLE 1.1/docs/callbacks.md:110

static void expect_eye_at_the_wall(void) {
    assert(fabs(drawn_z - 2.29) < 0.01);
    drawn_z = 0;
}

static void first_example(void) {
    // EXAMPLE 1.1/README.md:32
    expect_eye_at_the_wall();
    nf_camera_destroy(camera);
}

// Plays for a second, with a lens of 0.3 m.
static void play(nf_physics physics) {
    const nf_vec3 wanted_forward = forward, wanted_up = up;
    nf_camera *camera;
    nf_result result = {.size = sizeof result};
    // EXAMPLE 1.1/docs/settings.md:6
    // EXAMPLE 1.1/docs/stability.md:29
    nf_camera_create(&camera);
    nf_lens_vertical_fov(&request.lens, fov_radians, aspect, 0.3);
    settings.max_slide_degrees = settings.max_rise_degrees = 0;
    for (int frame = 0; frame < 60; frame++) {
        // EXAMPLE 1.1/docs/callbacks.md:85
        // EXAMPLE 1.1/docs/callbacks.md:122
    }
    expect_eye_at_the_wall();
    nf_camera_destroy(camera);
}

static void own_physics(void) {
    // EXAMPLE 1.1/docs/callbacks.md:31 2
    physics.overlap_see_through = overlap_see_through;
    play(physics);
    assert(bush_opacity < 0.1);

    // This game ignores the solids that it is given, which the check must notice.
    {
        // EXAMPLE 1.0/docs/callbacks.md:59
        assert(faults != 0);
    }
    {
        // EXAMPLE 1.1/docs/callbacks.md:65
        assert(status == NF_OK && faults != 0);
    }
    assert(solids_added == 2 * NF_CONFORMANCE_BOX_COUNT + 1);
}

static void built_in_world(void) {
    const float vertices[] = {-9, -9, 2, 9, -9, 2, 0, 19, 2};
    const uint32_t indices[] = {0, 1, 2}, vertex_count = 3, triangle_count = 1;
    // EXAMPLE 1.1/docs/callbacks.md:144
    play(physics);
    nf_world_destroy(world);
}

int main(void) {
    first_example();
    own_physics();
    built_in_world();
    return 0;
}
