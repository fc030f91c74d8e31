// A character with its back to a wall, in Bullet of either precision.
#include <nearface/bullet.hpp>

#include <cstdio>

// This is all that a game adds. Call it on each frame drawn.
static bool follow(nearface::Camera &camera, const btCollisionWorld &world,
                   const btCollisionObject &player, float dt) {
    const btVector3 head = player.getWorldTransform().getOrigin() + btVector3(0, 0.5, 0);
    const btVector3 forward(0, 0, -1);
    const auto lens = nearface::Lens::vertical_fov(btRadians(60), 16.0 / 9, 0.3);

    const nearface::Result result =
        camera.update({head, head - 4 * forward, forward, btVector3(0, 1, 0), lens},
                      nearface::BulletAdapter(world, &player), dt);
    if (!result.ok()) {
        std::puts(result.message());
        return false;
    }
    const auto eye = nearface::to<btVector3>(result.eye);
    std::printf("eye at z = %.1f, near plane %.1f\n", double{eye.z()}, result.near_distance);
    return true;
}

int main() {
    btBoxShape wall_shape(btVector3(5, 5, 0.5));
    btCollisionObject wall;
    wall.setCollisionShape(&wall_shape);
    wall.getWorldTransform().setOrigin(btVector3(0, 0, 2.5));

    btCapsuleShape player_shape(0.5, 1);
    btCollisionObject player;
    player.setCollisionShape(&player_shape);
    player.getWorldTransform().setOrigin(btVector3(0, 1, 0));

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btCollisionWorld world(&dispatcher, &broad_phase, &configuration);
    world.addCollisionObject(&wall);
    world.addCollisionObject(&player);

    nearface::Camera camera;
    return follow(camera, world, player, 1.0f / 60) ? 0 : 1;
}
