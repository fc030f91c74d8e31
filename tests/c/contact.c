/* What an adapter can borrow: casts against one shape, and the repair of an early hit. Also the
 * hosts that have only one kind of cast. */
#include "check.h"

/* A cube of 1 m, from the origin to z = 4. */
static const nf_box_cast cube = {
    {{0, 0, 0}, {0.5, 0.5, 0.5}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0, 1}}, {0, 0, 1}, 4};

static void a_triangle_is_hit_or_missed(void) {
    nf_vec3 corners[] = {{-9, -9, 2}, {9, -9, 2}, {0, 9, 2}};
    nf_box_cast cast = cube;
    nf_hit hit = {NAN, 7};
    IS(nf_cast_box_at_triangle(&cast, corners, &hit), NF_HIT);
    IS(hit.distance == 1.5 && hit.collider == 7, 1);
    cast.length = 1;
    IS(nf_cast_box_at_triangle(&cast, corners, &hit), NF_MISS);
    cast.length = -1;
    IS(nf_cast_box_at_triangle(&cast, corners, &hit), NF_QUERY_FAILED);
    IS(nf_cast_box_at_triangle(&cube, NULL, &hit), NF_QUERY_FAILED);
    corners[1].y = NAN;
    IS(nf_cast_box_at_triangle(&cube, corners, &hit), NF_QUERY_FAILED);
    IS(hit.distance, 1.5);
}

static void farthest_of_a_ball(void *user, const nf_vec3 *direction, nf_vec3 *point) {
    *point = (nf_vec3){direction->x, direction->y, direction->z + *(double *)user};
}

static void a_convex_solid_is_hit_or_missed(void) {
    double z = 3;
    nf_hit hit = {NAN, 0};
    IS(nf_cast_box_at_convex(&cube, farthest_of_a_ball, &z, &hit), NF_HIT);
    IS(centimetres(hit.distance), 150);
    z = 6;
    IS(nf_cast_box_at_convex(&cube, farthest_of_a_ball, &z, &hit), NF_MISS);
    z = NAN;
    IS(nf_cast_box_at_convex(&cube, farthest_of_a_ball, &z, &hit), NF_QUERY_FAILED);
    IS(nf_cast_box_at_convex(&cube, NULL, &z, &hit), NF_QUERY_FAILED);
}

static void an_early_hit_is_carried_on(void) {
    nf_box_cast cast = cube;
    nf_hit hit;
    for (double claim = 0; claim <= 1.5; claim += 0.125) {
        hit.distance = claim;
        IS(nf_close_gap(&cast, &physics, &hit), NF_HIT);
        IS(hit.distance <= 1.5 && hit.distance >= 1.499, 1);
    }
    cast.length = 1.4, hit.distance = 1.3;
    IS(nf_close_gap(&cast, &physics, &hit), NF_MISS);
    physics.overlap_box = NULL;
    IS(nf_close_gap(&cast, &physics, &hit), NF_QUERY_FAILED);
}

static nf_answer sphere_to_wall(void *user, const nf_sphere_cast *cast, nf_hit *hit) {
    const nf_ray front = {{0, 0, cast->center.z + cast->radius}, cast->direction, cast->length};
    hit->distance = 0;
    return front.origin.z >= 2 ? NF_HIT : ray_to_wall(user, &front, hit);
}

static void a_sphere_cast_alone_keeps_the_promise(void) {
    physics = (nf_physics){.size = sizeof physics, .cast_sphere = sphere_to_wall};
    play(1);
    IS(result.verdict, NF_CLEAR);
    IS(centimetres(result.distance), 199);
}

int main(void) {
    const test tests[] = {a_triangle_is_hit_or_missed, a_convex_solid_is_hit_or_missed,
                          an_early_hit_is_carried_on, a_sphere_cast_alone_keeps_the_promise};
    return RUN(tests);
}
