/* The built-in world: what it refuses, shared vertices, and its see-through meshes. */
#include "check.h"

/* Three sheets across the boom, at z = 1, 1.5 and 3. */
static const float sheets[] = {-9,  -9, 1, 9,   -9, 1,  0, 9, 1,  -9, -9, 1.5, 9, -9,
                               1.5, 0,  9, 1.5, -9, -9, 3, 9, -9, 3,  0,  9,   3};
static const uint32_t indices[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
static const nf_mesh leaves[] = {{sheets, 9, indices, 1, 11}, {sheets, 9, indices + 3, 1, 12}};
static const nf_mesh wall = {sheets, 9, indices + 6, 1, 7};

static void refused_in_either_set(nf_mesh mesh, nf_status status) {
    nf_world *world = NULL;
    IS(nf_world_create(&world, &mesh, 1), status);
    IS(nf_world_create_with_see_through(&world, &wall, 1, &mesh, 1), status);
    IS(world, NULL);
}

static void bad_meshes(void) {
    const float bad[] = {0, 0, 0, 1, 0, 0, 0, NAN, 0};
    refused_in_either_set((nf_mesh){sheets, 2, indices, 1, 0}, NF_ERROR_MESH_INDEX);
    refused_in_either_set((nf_mesh){bad, 3, indices, 1, 0}, NF_ERROR_MESH_VERTEX);
    refused_in_either_set((nf_mesh){NULL, 3, indices, 1, 0}, NF_ERROR_NULL_POINTER);
    refused_in_either_set((nf_mesh){sheets, 3, indices, 16000001, 0}, NF_ERROR_WORLD_TOO_LARGE);
    refused_in_either_set((nf_mesh){sheets, SIZE_MAX, indices, 1, 0}, NF_ERROR_WORLD_TOO_LARGE);
}

static void a_thousand_meshes_share_one_vertex_buffer(void) {
    enum { MESHES = 1000, VERTICES = 100000 };
    static float buffer[3 * VERTICES];
    static nf_mesh meshes[MESHES];
    nf_world *world = NULL;
    memcpy(buffer, sheets, sizeof sheets);
    for (int i = 0; i < MESHES; i++)
        meshes[i] = (nf_mesh){buffer, VERTICES, indices + 6, 1, 7};
    IS(nf_world_create(&world, meshes, MESHES), NF_OK);
    IS(nf_world_physics(world, &physics, sizeof physics), NF_OK);
    IS(physics.overlap_see_through, NULL);
    IS(nf_solve(&settings, &request, &physics, &result), NF_OK);
    IS(centimetres(result.distance), 329);
    nf_world_destroy(world);
}

static void see_through_meshes_are_listed_and_never_block(void) {
    nf_box box = {{0, 0, 2}, {0.1, 0.1, 2}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0, 1}};
    uint64_t found[3] = {0};
    uint32_t count = 9;
    nf_world *world = NULL;
    IS(nf_world_create_with_see_through(&world, &wall, 1, leaves, 2), NF_OK);
    IS(nf_world_physics(world, &physics, sizeof physics), NF_OK);
    IS(nf_solve(&settings, &request, &physics, &result), NF_OK);
    IS(centimetres(result.distance), 329);
    IS(result.blocker, 7);

    IS(physics.overlap_see_through(physics.user, &box, found, 1, &count), NF_HIT);
    IS(count == 1 && found[1] == 0, 1);
    IS(physics.overlap_see_through(physics.user, &box, found, 3, &count), NF_HIT);
    IS(count == 2 && found[0] * found[1] == 11 * 12, 1);
    box.center.z = 4;
    IS(physics.overlap_see_through(physics.user, &box, found, 3, &count), NF_MISS);
    IS(count, 0);
    nf_world_destroy(world);
}

static void shapes_and_instances_are_checked(void) {
    nf_world *world = NULL;
    nf_shape shape = {.size = sizeof shape, .vertices = sheets, .vertex_count = 9};
    nf_instance instance;
    nf_instance_id id = 0;
    IS(nf_world_create(&world, NULL, 0), NF_OK);
    IS(nf_instance_init(&instance, sizeof instance), NF_OK);
    IS(nf_world_add_instance(world, &instance, &id), NF_ERROR_STALE_HANDLE);
    shape.vertex_stride = 14;
    IS(nf_world_add_shape(world, &shape, &instance.shape), NF_ERROR_SHAPE_LAYOUT);
    shape.vertex_stride = 0, shape.indices = indices, shape.index_count = 9;
    IS(nf_world_add_shape(world, &shape, &instance.shape), NF_ERROR_SHAPE_LAYOUT);
    shape.index_size = 4, shape.kind = 99;
    IS(nf_world_add_shape(world, &shape, &instance.shape), NF_ERROR_UNKNOWN_VALUE);
    IS(id | instance.shape, 0);

    shape.kind = NF_SHAPE_MESH;
    IS(nf_world_add_shape(world, &shape, &instance.shape), NF_OK);
    IS(nf_world_add_instance(world, &instance, NULL), NF_ERROR_NULL_POINTER);
    IS(nf_world_layer_physics(world, NF_LAYER_SOLID, 0, &physics, sizeof physics), NF_OK);
    IS(nf_solve(&settings, &request, &physics, &result), NF_OK);
    IS(result.distance, 4);
    IS(nf_world_add_instance(world, &instance, &id), NF_OK);
    IS(nf_world_remove_shape(world, id), NF_ERROR_STALE_HANDLE);
    IS(nf_world_remove_instance(world, instance.shape), NF_ERROR_STALE_HANDLE);
    IS(nf_world_enable_instance(world, id, 2), NF_ERROR_UNKNOWN_VALUE);
    IS(nf_world_build_near(world, &request.target, NAN, 1, NULL), NF_ERROR_POSITION);
    IS(nf_solve(&settings, &request, &physics, &result), NF_OK);
    IS(centimetres(result.distance), 129);
    nf_world_destroy(world);
}

int main(void) {
    const test tests[] = {bad_meshes, a_thousand_meshes_share_one_vertex_buffer,
                          see_through_meshes_are_listed_and_never_block,
                          shapes_and_instances_are_checked};
    return RUN(tests);
}
