/* Builds one world under ever larger limits on memory. It must never abort. Linux only. */
#define _XOPEN_SOURCE 700
#include <sys/resource.h>
#include <unistd.h>

#include "check.h"

/* WHILE_BUILDING is the bytes for each triangle, as the header states them. */
enum { TRIANGLES = 100000, WHILE_BUILDING = 62 };

static float vertices[TRIANGLES + 2][3];
static uint32_t indices[TRIANGLES][3];

static size_t bytes_mapped(void) {
    size_t pages = 0;
    FILE *statistics = fopen("/proc/self/statm", "r");
    IS(fscanf(statistics, "%zu", &pages), 1);
    fclose(statistics);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

static nf_status create_within(size_t bytes, nf_world **world) {
    const nf_mesh strip = {*vertices, TRIANGLES + 2, *indices, TRIANGLES, 1};
    struct rlimit usual, tight;
    nf_status status;
    IS(getrlimit(RLIMIT_AS, &usual), 0);
    tight = (struct rlimit){.rlim_cur = bytes, .rlim_max = usual.rlim_max};
    IS(setrlimit(RLIMIT_AS, &tight), 0);
    status = nf_world_create(world, &strip, 1);
    IS(setrlimit(RLIMIT_AS, &usual), 0);
    return status;
}

static void a_world_is_refused_until_it_fits(void) {
    const size_t before = bytes_mapped();
    size_t allowed = 0;
    nf_world *world = NULL;
    for (uint32_t i = 0; i < TRIANGLES + 2; i++)
        vertices[i][0] = (float)i, vertices[i][1] = (float)(i % 2);
    for (uint32_t i = 0; i < TRIANGLES; i++)
        indices[i][0] = i, indices[i][1] = i + 1, indices[i][2] = i + 2;

    while (create_within(before + allowed * TRIANGLES, &world) == NF_ERROR_OUT_OF_MEMORY) {
        IS(world, NULL);
        allowed += 1;
    }
    printf("built within %zu bytes a triangle\n", allowed);
    IS(world != NULL, 1);
    /* Within a twentieth, since the allocator rounds up. */
    IS(allowed > WHILE_BUILDING * 0.95 && allowed < WHILE_BUILDING * 1.05, 1);
    nf_world_destroy(world);
}

int main(void) {
    const test tests[] = {a_world_is_refused_until_it_fits};
    return RUN(tests);
}
