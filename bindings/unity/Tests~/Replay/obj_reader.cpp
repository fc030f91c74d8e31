// Hands tinyobjloader's triangles to the replay, since .NET has no OBJ reader.
#include <tiny_obj_loader.h>

#include <cstdint>

// Calls `corner` three times for each triangle. Returns null, or why the file could not be read.
extern "C" const char *read_obj(const char *path, void (*corner)(float x, float y, float z)) {
    static tinyobj::ObjReader reader;
    if (!reader.ParseFromFile(path))
        return reader.Error().c_str();
    const auto &coordinates = reader.GetAttrib().vertices;
    for (const tinyobj::shape_t &shape : reader.GetShapes()) {
        for (const tinyobj::index_t &index : shape.mesh.indices) {
            if (size_t(index.vertex_index) >= coordinates.size() / 3)
                return "a face names a vertex that is not there";
            const auto *point = &coordinates[3 * size_t(index.vertex_index)];
            corner(float(point[0]), float(point[1]), float(point[2]));
        }
    }
    return nullptr;
}
