#include <nearface.hpp>

#if !__has_include(<nearface/jolt.hpp>) || !__has_include(<nearface/detail/bullet_cast.hpp>)
#error "the adapters must come with the library"
#endif

int main() {
    const auto wall_at_2 = [](const nearface::Ray &ray) {
        const double distance = (2 - ray.origin.z) / ray.direction.z;
        return distance >= 0 && distance <= ray.length ? nearface::Answer::hit(distance)
                                                       : nearface::Answer::miss();
    };
    const auto lens = nearface::Lens::vertical_fov(1, 2, 0.3);
    nearface::Camera camera;
    const nearface::Result result =
        camera.update({{0, 0, 0}, {0, 0, 4}, {0, 0, -1}, {0, 1, 0}, lens}, wall_at_2, 0);
    return result.ok() && result.eye.z > 2.2 && result.eye.z <= 2.3 ? 0 : 1;
}
