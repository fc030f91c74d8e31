/* nearface: third-person camera collision. MIT licence.
 *
 * This header is the reference for the C interface. It is generated from src/ffi by
 * tools/refresh-generated: do not edit it.
 *
 * Use any axes and any unit of length. No pointer may be null unless its function says so, and
 * none is kept after a call. There is no global state. A struct with a size field may gain fields
 * at its end: fields that your header lacks take their defaults, and fields that the library lacks
 * are ignored.
 */

#ifndef NEARFACE_H
#define NEARFACE_H

#include <stddef.h>
#include <stdint.h>

// This header's version: major * 1000000 + minor * 1000 + patch.
#define NF_VERSION 1002000

// Box casts are never late or early, never miss, and report a start in contact as a hit at 0.
// They are then not checked, and a solve in the open is one query.
#define NF_PHYSICS_EXACT_CAST 1

// Box overlaps see everything that a cast or a ray would. A free overlap then settles a path.
#define NF_PHYSICS_EXACT_OVERLAP 2

// Box casts may be late or miss, but do not round their distance down. They are then not refined.
#define NF_PHYSICS_FINE_CAST 4

// Something limits the boom. The blocker names it.
#define NF_NOTE_BLOCKED 1

// Something limits the shoulder offset.
#define NF_NOTE_SHOULDER_BLOCKED 2

// The face did not fit at the target.
#define NF_NOTE_TIGHT_START 4

// The near distance is smaller than was asked for.
#define NF_NOTE_SMALLER_NEAR 8

// The camera left the boom to get away from a wall.
#define NF_NOTE_STEPPED_ASIDE 16

// The camera is nearer than the minimum distance.
#define NF_NOTE_BELOW_MINIMUM 32

// The minimum distance was held although a wall is nearer.
#define NF_NOTE_HELD_AT_MINIMUM 64

// Something stands between the camera and the target. The occluder names it.
#define NF_NOTE_OCCLUDED 128

// A query failed or gave an unusable answer.
#define NF_NOTE_QUERY_FAILED 256

// The query cap was reached, so the camera may be nearer than it must be.
#define NF_NOTE_OUT_OF_QUERIES 512

// The target is on or in a surface, so the boom starts from the nearest free place.
#define NF_NOTE_START_MOVED 1024

// The camera has slid or risen, so its forward and up are not the request's.
#define NF_NOTE_TURNED 2048

// The camera has moved along the surface's normal, to stay on its side.
#define NF_NOTE_AT_SURFACE 4096

// The most see-through colliders that a result lists.
#define NF_MAX_OCCLUDERS 8

// A buffer of this many lines holds all that an update draws.
#define NF_MAX_DEBUG_LINES 842

// The layer that nf_world_physics takes as solid.
#define NF_LAYER_SOLID 1

// The layer that nf_world_physics takes as see-through.
#define NF_LAYER_SEE_THROUGH 2

// A budget for nf_world_build_near that takes under half a millisecond on a desktop.
#define NF_FRAME_BUDGET 16000

// Triangles that block from both sides: vertices, and optionally indices. Only the vertices in use are read.
#define NF_SHAPE_MESH 0

// A grid that blocks from both sides: heights, columns and rows. Each height is the point (column, height, row), and
// a cell is cut from its (1, 0) corner to its (0, 1). A height that is NaN or beyond 1e15 makes a hole.
#define NF_SHAPE_HEIGHT_FIELD 1

// A solid box round the origin: half_extents.
#define NF_SHAPE_BOX 2

// A solid sphere round the origin: radius.
#define NF_SHAPE_SPHERE 3

// A solid capsule along y, round the origin: radius, and a half_height that leaves out the round ends.
#define NF_SHAPE_CAPSULE 4

// A solid cylinder along y, round the origin: radius and half_height.
#define NF_SHAPE_CYLINDER 5

// The solid convex hull of the vertices. A query reads them all, so keep to a few hundred.
#define NF_SHAPE_HULL 6

// Everything with y at or below 0.
#define NF_SHAPE_HALF_SPACE 7

// How many boxes nf_conformance_boxes writes.
#define NF_CONFORMANCE_BOX_COUNT 3

// A query failed, or gave a hit with no finite distance.
#define NF_FAULT_FAILED 1

// A query missed a box.
#define NF_FAULT_MISSED 2

// A query hit where there is nothing.
#define NF_FAULT_FALSE_HIT 4

// A fraction was given for a distance.
#define NF_FAULT_FRACTION 8

// Full and half extents, or diameter and radius, were mixed up.
#define NF_FAULT_EXTENTS 16

// The query box's rotation was ignored or misread.
#define NF_FAULT_ROTATION 32

// The contact point's distance was given for the distance travelled.
#define NF_FAULT_CONTACT_POINT 64

// A box or a sphere that starts in contact was not reported.
#define NF_FAULT_START_OVERLAP 128

// A farther hit was given for the nearest.
#define NF_FAULT_NOT_NEAREST 256

// A distance is wrong in some other way.
#define NF_FAULT_DISTANCE 512

// The corners of colliders, or of the query box, are rounded off.
#define NF_FAULT_ROUNDED 1024

// A mesh is seen from one side only.
#define NF_FAULT_ONE_SIDED 2048

// Adds time to nf_solve: easing, look-ahead, and letting thin things pass.
// Use each camera from one thread at a time. Separate cameras share nothing.
typedef struct nf_camera nf_camera;

// Shapes, and instances of them, that answer queries exactly. Threads may query one together, while none changes it.
// After an error, it is as it was. The nf_world_ functions exist only in builds with the "world" feature, which is
// the default.
typedef struct nf_world nf_world;

// NF_OK or an NF_ERROR_ code. After an error, outputs and the camera are as they were.
// When settings are refused, nf_settings_problem names the field.
typedef int32_t nf_status;

// What a callback returns. An unknown value counts as NF_QUERY_FAILED.
typedef int32_t nf_answer;

// A position or direction in the host's own axes and units.
typedef struct nf_vec3 {
  double x;
  double y;
  double z;
} nf_vec3;

// A line segment to test against the scene.
typedef struct nf_ray {
  // Where it starts.
  struct nf_vec3 origin;
  // A unit vector.
  struct nf_vec3 direction;
  // How far it goes, in units. Above 0.
  double length;
} nf_ray;

// What a callback fills in when it answers NF_HIT.
typedef struct nf_hit {
  // How far the ray, box or sphere travelled, from 0 to the length: not a fraction, and not the distance
  // to the contact point. Any other value counts as NF_QUERY_FAILED. Overlaps leave it alone.
  double distance;
  // Your name for the collider, such as a pointer or an entity. Default 0: unnamed.
  uint64_t collider;
} nf_hit;

// Finds the nearest hit along a ray.
typedef nf_answer (*nf_cast_ray_fn)(void *user, const struct nf_ray *ray, struct nf_hit *hit);

// A unit quaternion. w is the real part.
typedef struct nf_quat {
  double x;
  double y;
  double z;
  double w;
} nf_quat;

// A box. Its orientation is given twice: use whichever form your engine takes.
typedef struct nf_box {
  // Its middle.
  struct nf_vec3 center;
  // Half of its size along each of its own axes, in units. Above 0.
  struct nf_vec3 half_extents;
  // Its own x in world space. The axes are unit vectors, and x cross y is z.
  struct nf_vec3 axis_x;
  // Its own y in world space.
  struct nf_vec3 axis_y;
  // Its own z in world space.
  struct nf_vec3 axis_z;
  // The rotation that takes the world's axes to the box's.
  struct nf_quat rotation;
} nf_box;

// A box that moves in a straight line without turning.
typedef struct nf_box_cast {
  // The box where it starts.
  struct nf_box shape;
  // A unit vector.
  struct nf_vec3 direction;
  // How far it goes, in units. Above 0.
  double length;
} nf_box_cast;

// Finds the nearest hit of a moving box.
typedef nf_answer (*nf_cast_box_fn)(void *user, const struct nf_box_cast *cast, struct nf_hit *hit);

// Finds any one collider that touches a box.
typedef nf_answer (*nf_overlap_box_fn)(void *user, const struct nf_box *shape, struct nf_hit *hit);

// Finds the see-through colliders that touch a box. It writes up to capacity of your names for them, sets
// count to how many it wrote, and returns NF_HIT, NF_MISS or NF_QUERY_FAILED.
typedef nf_answer (*nf_overlap_see_through_fn)(void *user,
                                               const struct nf_box *shape,
                                               uint64_t *colliders,
                                               uint32_t capacity,
                                               uint32_t *count);

// A sphere that moves in a straight line.
typedef struct nf_sphere_cast {
  // Its middle, where it starts.
  struct nf_vec3 center;
  // In units. Above 0.
  double radius;
  // A unit vector.
  struct nf_vec3 direction;
  // How far it goes, in units. Above 0.
  double length;
} nf_sphere_cast;

// Finds the nearest hit of a moving sphere. A start in contact must be a hit.
typedef nf_answer (*nf_cast_sphere_fn)(void *user, const struct nf_sphere_cast *cast, struct nf_hit *hit);

// The host's scene. It is used only during the call that it is passed to.
//
// Callbacks run on the calling thread, and their pointers last until they return. They must not
// throw or longjmp. Filtering is yours: leave out triggers and the followed character.
typedef struct nf_physics {
  // sizeof(nf_physics).
  uint32_t size;
  // NF_PHYSICS_ flags, which save queries. Default 0, which is safe on every engine.
  uint32_t flags;
  // Passed to each callback. Default null.
  void *user;
  // The ray methods need it. The sweep uses it for checks and look-ahead. Default null.
  nf_cast_ray_fn cast_ray;
  // Without it, the sweep bisects with overlaps. Without overlap_box, it must report a start in contact as a hit.
  // Default null.
  nf_cast_box_fn cast_box;
  // The sweep needs this, cast_box or cast_sphere. Default null.
  nf_overlap_box_fn overlap_box;
  // Optional: a second set of colliders, which are faded and never push the camera. The other
  // callbacks must leave them out. Default null. Since 1.1.
  nf_overlap_see_through_fn overlap_see_through;
  // For an engine that has no box queries. Default null. Since 1.2.
  nf_cast_sphere_fn cast_sphere;
} nf_physics;

// The near face: its edges as signed offsets from the view axis, in units. Use an nf_lens_ helper.
typedef struct nf_lens {
  // The left edge. Negative unless the lens is far off axis.
  double left;
  // The right edge. Above left.
  double right;
  // The bottom edge. Negative unless the lens is far off axis.
  double bottom;
  // The top edge. Above bottom.
  double top;
  // From the eye to the face, along forward. Above 0 in perspective.
  double near_distance;
  // 1 if the face keeps its size when the near distance changes, else 0.
  uint32_t orthographic;
  // 0.
  uint32_t reserved;
} nf_lens;

// How the scene is tested.
typedef uint32_t nf_method;

// What happens when a wall is nearer than the minimum distance.
typedef uint32_t nf_below_minimum;

// How the camera behaves. Start from nf_settings_init. Any field may change between frames.
//
// Lengths are in your units; their defaults are given here in metres. A switch is 1 for on and 0 for
// off. nf_solve checks every field, even those that only a camera uses.
typedef struct nf_settings {
  // sizeof(nf_settings).
  uint32_t size;
  // How the scene is tested. Default NF_METHOD_AUTO.
  nf_method method;
  // As given to nf_settings_init, from 1e-6 to 1e6. It scales presets, and the defaults of fields
  // that the library has and your header lacks. Changing it later rescales nothing else.
  double units_per_metre;
  // What happens when a wall is nearer than the minimum distance. Default
  // NF_BELOW_MINIMUM_COME_CLOSER.
  nf_below_minimum below_minimum;
  // Keeps the eye itself out of walls too, at the price of the near distance. Default 0.
  uint32_t keep_eye_clear;
  // Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw
  // with the near distance that is returned. Default 1.
  uint32_t allow_smaller_near;
  // Lets the camera move sideways, by up to half of the near face, where no near distance fits.
  // Default 1.
  uint32_t allow_step_aside;
  // The most queries in a solve. A camera update may make twice as many. It must be from 8 to 32.
  // Default 32.
  uint32_t max_queries;
  // 0.
  uint32_t reserved;
  // Clearance kept on every side of the near face. Where the target is too near a wall for it, it
  // shrinks to 20 times the precision. It must be 0 or more. Default 0.01 metres.
  double skin;
  // The distance along the boom below which the character is in the way. It must be 0 or more.
  // Default 0.5 metres.
  double min_distance;
  // The smallest near distance that may be returned. It must be above 0. Default 0.02 metres.
  double min_near;
  // How far the four rays stand outside the near face's corners, on top of the skin. It must be 0 or
  // more. Default 0 metres.
  double ray_padding;
  // How closely a contact is located. It must be above 0. Default 0.001 metres.
  double precision;
  // How long the camera waits before it moves back out. It must be from 0 to 60. Default 0.15. Only
  // a camera uses it.
  double hold_seconds;
  // How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A
  // very long way takes a little more, so that it starts gently. 0 is at once. It must be from 0 to
  // 60. Default 0.25. Only a camera uses it.
  double release_seconds;
  // How long the shoulder offset takes to cover nine tenths of a change. 0 is at once. It must be
  // from 0 to 60. Default 0.3. Only a camera uses it.
  double shoulder_seconds;
  // How far ahead walls are foreseen. 0 turns look-ahead off. It must be from 0 to 60. Default 0.3.
  // Only a camera uses it.
  double look_ahead_seconds;
  // How long something thin may pass in front of the target before the camera moves in. 0 turns that
  // off. It must be from 0 to 60. Default 0.38. Only a camera uses it.
  double occlusion_grace_seconds;
  // The widest thing that counts as a pole rather than a wall. It must be 0 or more. Default 0.6
  // metres. Only a camera uses it.
  double occluder_width;
  // The top speed of every move along the boom that safety does not force. A move of over 4 m goes
  // faster, so that it takes no longer. It must be above 0. Default 14 metres a second. Only a
  // camera uses it.
  double glide_speed;
  // How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding
  // off. It must be from 0 to 90. Default 0. Only a camera uses it. Since 1.1.
  double max_slide_degrees;
  // How far the camera may rise round the target, over a low wall or the character's head, to stay
  // farther out. 0 turns rising off. It must be from 0 to 80. Default 0. Only a camera uses it.
  // Since 1.1.
  double max_rise_degrees;
  // How long a slide, a rise or a dip takes to cover nine tenths of its way. It must be from 0 to
  // 60. Default 0.35. Only a camera uses it. Since 1.1.
  double turn_seconds;
  // Lets the camera change to the other shoulder when its own side is cramped and the other is open.
  // Default 0. Only a camera uses it. Since 1.1.
  uint32_t swap_shoulders;
  // 0.
  uint32_t reserved_2;
  // How long its own side must be open before the camera returns to it. It must be from 0 to 60.
  // Default 1.5. Only a camera uses it. Since 1.1.
  double swap_back_seconds;
  // The character's height, so that its fade follows its whole body. With 0, the fade follows only
  // the distance along the boom. It must be 0 or more. Default 0 metres. Since 1.1.
  double body_height;
  // The radius of the character's body. It must be 0 or more. Default 0.3 metres. Since 1.1.
  double body_radius;
  // How far the target is above the character's feet. It must be 0 or more. Default 1.5 metres.
  // Since 1.1.
  double target_height;
  // How far from the body the character's fade begins. It must be 0 or more. Default 0.6 metres.
  // Since 1.1.
  double body_fade_distance;
  // How long the fade of an occluder or of the body takes. 0 is at once. It must be from 0 to 60.
  // Default 0.25. Only a camera uses it. Since 1.1.
  double fade_seconds;
  // The fastest that slide, rise and dip together may turn the view. Too low, and the camera must
  // zoom in instead. Too high, and the view whips round. It must be from 1 to 3600. Default 90
  // degrees a second. Only a camera uses it. Since 1.2.
  double max_turn_rate;
  // How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther
  // out. It never goes below level. 0 turns dipping off. It must be from 0 to 80. Default 0. Only a
  // camera uses it. Since 1.2.
  double max_dip_degrees;
  // The character's size, against a person's. Every length and speed in these settings is multiplied
  // by it. It may change during play. It must be from 0.001 to 1000. Default 1. Since 1.2.
  double character_scale;
} nf_settings;

// A ready-made kind of camera, for nf_settings_preset.
typedef uint32_t nf_preset;

// Which shoulder the camera must use.
typedef uint32_t nf_side_lock;

// Where the game wants its camera on one frame. All vectors are in world space.
typedef struct nf_request {
  // sizeof(nf_request).
  uint32_t size;
  // 1 if right is up cross forward (Unity, Unreal), 0 if it is forward cross up. Only off-axis
  // lenses care. Default 0.
  uint32_t left_handed;
  // The point followed, such as the character's head. It should be in open space.
  struct nf_vec3 target;
  // Where the eye would be with nothing in the way, shoulder offset included.
  struct nf_vec3 eye;
  // The way the camera looks, of any length. It need not point at the target.
  struct nf_vec3 forward;
  // Roughly the top of the screen, of any length, not parallel to forward.
  struct nf_vec3 up;
  // The near face. It may change on every frame.
  struct nf_lens lens;
  // From the target to where the boom is hinged, in units. It is swept too. Default 0, 0, 0.
  struct nf_vec3 shoulder;
  // An offset for shake, recoil or a rig's own lag. It is not part of eye, but added on top. It is
  // swept, and never eased. Default 0, 0, 0. This field and those below are here since 1.1.
  struct nf_vec3 shake;
  // The velocity, in units a second, of the lift or train that the target rides. It is optional help
  // for look-ahead. Default 0, 0, 0.
  struct nf_vec3 carrier_velocity;
  // The vertical for slide, rise and the body, of any length. The default, 0, 0, 0, means up: set it
  // if up tilts with the camera.
  struct nf_vec3 world_up;
  // Default NF_SIDE_LOCK_NONE.
  nf_side_lock side_lock;
  // 0.
  uint32_t reserved;
  // From the target to a point inside the character's own collider. The boom starts from there, as far
  // toward the target as is free, so a head that leans into a wall never takes the camera through it.
  // Default 0, 0, 0. This field and those below are here since 1.2.
  struct nf_vec3 body_offset;
  // A second thing to keep in the picture, such as a locked-on enemy. While the wanted view shows it,
  // slide, rise, dip and swap keep it in view. There is none if this and its radius are both zero.
  struct nf_vec3 focus;
  // The size of the focus, in units. Default 0.
  double focus_radius;
  // A point on a plane, such as water, that the face never cuts.
  struct nf_vec3 surface_point;
  // The side of that plane on which the face stays, of any length. The camera meets the plane by moving
  // along this, and keeps its distance. The default, 0, 0, 0, means that there is no plane.
  struct nf_vec3 surface_normal;
} nf_request;

// What a result promises.
typedef uint32_t nf_verdict;

// A see-through collider that hides the character or cuts the near face, or did a moment ago.
typedef struct nf_occluder {
  // Your name for it.
  uint64_t collider;
  // How much to fade it. It eases from 0 (solid) to 1, and is listed until it is back at 0.
  double fade;
} nf_occluder;

// Where the camera goes. Set size before the call.
typedef struct nf_result {
  // sizeof(nf_result).
  uint32_t size;
  // What is promised.
  nf_verdict verdict;
  // Where to put the eye.
  struct nf_vec3 eye;
  // The near distance to draw with, at most the request's. The promise holds only if it is used.
  // The field of view stays the same, so scale an off-axis lens's edges with it.
  double near_distance;
  // The eye's distance along the boom, in units.
  double distance;
  // The shoulder offset that was used.
  struct nf_vec3 shoulder;
  // How much to fade the character: 0 at the minimum distance, 1 with the face at the target.
  double fade;
  // What limits the boom, or else the shoulder, or 0.
  uint64_t blocker;
  // The solid thing that is passing between the camera and the target, or 0. Only a camera sets it.
  uint64_t occluder;
  // NF_NOTE_ flags: what was met and what was adapted. Later versions may add flags.
  uint32_t notes;
  // How many queries were made.
  uint32_t queries;
  // The way to look, as a unit vector. It is the request's unless NF_NOTE_TURNED is set.
  // This field and those below are here since 1.1.
  struct nf_vec3 forward;
  // The top of the screen, as a unit vector square to forward.
  struct nf_vec3 up;
  // 1 if the other shoulder is in use, else 0.
  uint32_t swapped;
  // How many of the occluders are in use. Only a camera lists any.
  uint32_t occluder_count;
  // The see-through colliders to fade. Those past the count are zero.
  struct nf_occluder occluders[NF_MAX_OCCLUDERS];
  // Where a crosshair's ray starts: on the view's axis, level with the character. Cast it along
  // forward, and it never hits what is behind the character. Since 1.2.
  struct nf_vec3 aim_origin;
  // The last solid occluder, with an eased fade, for games that fade it too. It is named until its
  // fade is back at 0. Only a camera sets it. Since 1.2.
  struct nf_occluder passing;
} nf_result;

// What a debug line shows. Later versions may add kinds.
typedef uint32_t nf_line_kind;

// A debug line in world space.
typedef struct nf_line {
  // One end.
  struct nf_vec3 from;
  // The other end.
  struct nf_vec3 to;
  // What it shows.
  nf_line_kind kind;
  // 0.
  uint32_t reserved;
} nf_line;

// Triangles to build a world from. They block from both sides.
typedef struct nf_mesh {
  // x, y and z in world space for each vertex, tightly packed.
  const float *vertices;
  // The number of vertices, not of floats.
  size_t vertex_count;
  // Three indices into vertices for each triangle, from 0.
  const uint32_t *indices;
  // The number of triangles, not of indices.
  size_t triangle_count;
  // Reported as the blocker or occluder.
  uint64_t collider;
} nf_mesh;

// Geometry for nf_world_add_shape. Each kind reads only the fields that it names. All default to 0.
typedef struct nf_shape {
  // sizeof(nf_shape).
  uint32_t size;
  // An NF_SHAPE_ value.
  uint32_t kind;
  // Half of the size along each axis. 0 or more.
  struct nf_vec3 half_extents;
  // 0 or more.
  double radius;
  // 0 or more.
  double half_height;
  // The x of the first vertex, which its y and z follow.
  const float *vertices;
  // The number of vertices, not of floats.
  size_t vertex_count;
  // The bytes from one vertex to the next: a multiple of 4, from 12. 0 means 12.
  size_t vertex_stride;
  // Three for each triangle, from 0.
  const void *indices;
  // The number of indices, not of triangles.
  size_t index_count;
  // The bytes in an index: 2 or 4. With 0 and no indices, every three vertices are a triangle.
  size_t index_size;
  // One row after another.
  const float *heights;
  // The heights in a row.
  size_t columns;
  // The number of rows.
  size_t rows;
  // Leave it 0.
  size_t reserved;
} nf_shape;

// Names a shape in the world that made it. It is never 0, and never used again once the shape is removed.
typedef uint64_t nf_shape_id;

// Takes the point (x, y, z) to origin + x * axis_x + y * axis_y + z * axis_z. It may scale, shear and mirror, but
// not flatten.
typedef struct nf_transform {
  struct nf_vec3 axis_x;
  struct nf_vec3 axis_y;
  struct nf_vec3 axis_z;
  struct nf_vec3 origin;
} nf_transform;

// A shape at a place.
typedef struct nf_instance {
  // sizeof(nf_instance).
  uint32_t size;
  // 0 hides it from every query. Default 1.
  uint32_t enabled;
  // Any number of instances can share one. Default 0, which is none and is refused.
  nf_shape_id shape;
  // A bit for each layer that it is on. Default NF_LAYER_SOLID.
  uint64_t layers;
  // Reported as the blocker or occluder. Default 0.
  uint64_t collider;
  // From the shape's space to the world's. Default: no change.
  struct nf_transform transform;
} nf_instance;

// Names an instance in the world that made it. It is never 0, and never used again once the instance is removed.
typedef uint64_t nf_instance_id;

// Sets point to a convex shape's farthest point along a unit direction. Both are in world space.
typedef void (*nf_farthest_fn)(void *user, const struct nf_vec3 *direction, struct nf_vec3 *point);

// The call worked.
#define NF_OK 0

// A pointer is null or misaligned.
#define NF_ERROR_NULL_POINTER 1

// A struct's size is too small, over 4096, or not a multiple of its alignment.
#define NF_ERROR_STRUCT_SIZE 2

// An enumeration, switch, flag or reserved field holds an unknown value.
#define NF_ERROR_UNKNOWN_VALUE 3

// The camera is in the middle of an update: this call came from a callback or a second thread.
#define NF_ERROR_BUSY 4

// A fault in nearface itself was caught.
#define NF_ERROR_INTERNAL 5

// A position, offset or velocity is not finite, or is beyond 1e15.
#define NF_ERROR_POSITION 10

// Forward or up is zero or not finite, or they are parallel.
#define NF_ERROR_ORIENTATION 11

// The lens has no area, or no usable near distance.
#define NF_ERROR_LENS 12

// A field of view or an aspect ratio is out of range.
#define NF_ERROR_FIELD_OF_VIEW 13

// Four corners do not lie in one plane square to forward.
#define NF_ERROR_CORNERS 14

// The time step is negative or not finite.
#define NF_ERROR_TIME_STEP 15

// The physics lacks a callback that the method needs.
#define NF_ERROR_MISSING_QUERY 16

// The request's world_up is neither zero nor a usable direction.
#define NF_ERROR_WORLD_UP 17

// The units in a metre are out of range.
#define NF_ERROR_UNITS 20

// A length setting is negative or not finite.
#define NF_ERROR_LENGTH_SETTING 21

// A setting that must be above 0 is not.
#define NF_ERROR_POSITIVE_SETTING 22

// A setting in seconds is out of range.
#define NF_ERROR_TIME_SETTING 23

// The query cap is out of range.
#define NF_ERROR_QUERY_CAP 24

// A setting in degrees is out of range.
#define NF_ERROR_ANGLE_SETTING 25

// No preset has this number.
#define NF_ERROR_UNKNOWN_PRESET 26

// The request's body_offset is not finite, or is beyond 1e15.
#define NF_ERROR_BODY_OFFSET 50

// The request's focus is not finite, or its focus_radius is negative or not finite.
#define NF_ERROR_FOCUS 51

// The request's surface_point is not finite, or its surface_normal is neither zero nor a usable direction.
#define NF_ERROR_SURFACE 52

// A triangle's index is past the end of its mesh's vertices.
#define NF_ERROR_MESH_INDEX 30

// A mesh vertex is not finite, or is beyond 1e15.
#define NF_ERROR_MESH_VERTEX 31

// The built-in world is past its size limit.
#define NF_ERROR_WORLD_TOO_LARGE 32

// There is not enough memory to build the world.
#define NF_ERROR_OUT_OF_MEMORY 33

// A shape or an instance has been removed, or never was.
#define NF_ERROR_STALE_HANDLE 34

// An instance's transform is not finite, or is flat.
#define NF_ERROR_TRANSFORM 35

// A shape's size is negative or not finite.
#define NF_ERROR_SHAPE_SIZE 36

// A shape's counts, stride or index size do not fit together.
#define NF_ERROR_SHAPE_LAYOUT 37

// Nothing is there.
#define NF_MISS 0

// Something is there, and the nf_hit describes it.
#define NF_HIT 1

// The scene could not be queried. This never lets the camera move out.
#define NF_QUERY_FAILED 2

// The sweep if the host has box overlaps, else four rays.
#define NF_METHOD_AUTO 0

// Sweeps the near face. Exact.
#define NF_METHOD_SWEEP 1

// One ray from each corner of the near face. Misses what fits between them.
#define NF_METHOD_FOUR_RAYS 2

// One ray along the boom, with the eye at the hit. Leaks at the corners.
#define NF_METHOD_ONE_RAY 3

// Stay clear, come closer, and report a fade value for the character.
#define NF_BELOW_MINIMUM_COME_CLOSER 0

// Hold the minimum distance, and report that the place is not clear.
#define NF_BELOW_MINIMUM_HOLD 1

// The defaults. The camera stays on its boom and never turns.
#define NF_PRESET_CLASSIC 0

// Slides along walls, rises over low things, dips under ceilings, and fades the body early.
#define NF_PRESET_ADVENTURE 1

// Swaps shoulders, comes back out promptly, and never turns.
#define NF_PRESET_SHOOTER 2

// A long, calm boom that rises over the ground, dips in tunnels, and does not slide.
#define NF_PRESET_VEHICLE 3

// The camera chooses, if swap_shoulders is on.
#define NF_SIDE_LOCK_NONE 0

// Stay on the present side, as while aiming.
#define NF_SIDE_LOCK_IN_USE 1

// Use the side that the request gives.
#define NF_SIDE_LOCK_OWN 2

// Use the opposite side.
#define NF_SIDE_LOCK_OTHER 3

// No promise. The notes say why: TIGHT_START, HELD_AT_MINIMUM, QUERY_FAILED or OUT_OF_QUERIES.
// The eye is still finite, and the least bad place known.
#define NF_NO_CLEAR_PLACE 0

// The near face touches nothing, and got there from the target without passing through anything.
#define NF_CLEAR 1

// A ray method found this place, and may have missed something.
#define NF_APPROXIMATE 2

// From the target to the shoulder, and on to the wanted eye.
#define NF_LINE_BOOM 0

// The near face where the camera was put.
#define NF_LINE_FACE 1

// The near face at the farthest place known to be clear.
#define NF_LINE_LIMIT 2

// A query that hit nothing.
#define NF_LINE_QUERY_MISS 3

// A query that hit. A cast is drawn up to its hit.
#define NF_LINE_QUERY_HIT 4

// A query that failed.
#define NF_LINE_QUERY_FAILED 5

// Where the camera is heading.
#define NF_LINE_CHOICE 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, in the form of NF_VERSION. Never 0.
uint32_t nf_version(void);

// A status in words. The text is static, and never null.
const char *nf_status_message(nf_status status);

// Sets the size, with no callbacks. Pass sizeof(nf_physics).
nf_status nf_physics_init(struct nf_physics *physics, size_t size);

// A lens from the full vertical angle in radians, and width over height.
nf_status nf_lens_vertical_fov(struct nf_lens *lens, double radians, double aspect, double near_distance);

// A lens from the full horizontal angle in radians, and width over height.
nf_status nf_lens_horizontal_fov(struct nf_lens *lens, double radians, double aspect, double near_distance);

// A lens from the full height of an orthographic view, and width over height.
nf_status nf_lens_orthographic(struct nf_lens *lens, double height, double aspect, double near_distance);

// A perspective lens from its edges on the near plane.
nf_status nf_lens_off_axis(struct nf_lens *lens,
                           double left,
                           double right,
                           double bottom,
                           double top,
                           double near_distance);

// Fills in the defaults. Pass sizeof(nf_settings), and 1 for metres or 100 for centimetres.
nf_status nf_settings_init(struct nf_settings *settings, size_t size, double units_per_metre);

// Applies a preset to initialised settings, in their own units. It sets every field that any preset
// governs, so you can switch back and forth, and leaves the others alone. Make your own changes after it.
nf_status nf_settings_preset(struct nf_settings *settings, nf_preset preset);

// Says why these settings would be refused: it names the first bad field and its range. The text is
// static. It is null if the settings are good.
const char *nf_settings_problem(const struct nf_settings *settings);

// Sets the size, and zeroes the rest. Pass sizeof(nf_request).
nf_status nf_request_init(struct nf_request *request, size_t size);

// A lens from the four world-space corners of the near face, in any order, as they are at the
// request's wanted eye. Only the request's eye, forward, up and left_handed are used, and lens may
// be the request's own. orthographic is 0 or 1.
nf_status nf_lens_from_corners(struct nf_lens *lens,
                               const struct nf_request *request,
                               const struct nf_vec3 *corners,
                               uint32_t orthographic);

// Sets the size, and zeroes the rest. Pass sizeof(nf_result).
nf_status nf_result_init(struct nf_result *result, size_t size);

// Places the camera for one frame, as far out as the promise allows. It remembers nothing, so the
// result jumps when obstacles do: for a camera that the player sees, use nf_camera_update.
nf_status nf_solve(const struct nf_settings *settings,
                   const struct nf_request *request,
                   const struct nf_physics *physics,
                   struct nf_result *result);

// Makes a camera, whose first update goes straight to its place. No later call on it allocates.
nf_status nf_camera_create(struct nf_camera **camera);

// Places the camera for a frame that comes dt seconds (0 or more) after the last. Call it once for
// each frame drawn, with the pose that will be drawn. Never feed the result back into the request.
nf_status nf_camera_update(struct nf_camera *camera,
                           const struct nf_settings *settings,
                           const struct nf_request *request,
                           const struct nf_physics *physics,
                           double dt,
                           struct nf_result *result);

// For a game that puts both a shoulder and shake into one offset, in the view's axes. Gives the part
// that is the shoulder, and the rest is shake. Call it once a frame. Since 1.2.
nf_status nf_camera_split_offset(struct nf_camera *camera,
                                 const struct nf_settings *settings,
                                 const struct nf_vec3 *offset,
                                 double dt,
                                 struct nf_vec3 *shoulder);

// Forgets the past, for a teleport or a cut. The next update goes straight to its place.
nf_status nf_camera_reset(struct nf_camera *camera);

// Tells the camera that offset has been added to every position in the world.
nf_status nf_camera_shift_origin(struct nf_camera *camera, const struct nf_vec3 *offset);

// Draws the last update: the boom, the face, the limit and then each query. Writes at most capacity
// lines, and sets count to how many it wrote.
nf_status nf_camera_debug_lines(const struct nf_camera *camera, struct nf_line *lines, size_t capacity, size_t *count);

// Frees a camera. Like free, it accepts null.
nf_status nf_camera_destroy(struct nf_camera *camera);

// Makes a world with a copy of the meshes on NF_LAYER_SOLID, and builds its trees. With no meshes, it is empty.
// They hold at most 16 million triangles in all, and may share a vertex buffer. Triangles with no area do not
// block. A triangle needs 62 bytes; if the allocator refuses that much, the status is NF_ERROR_OUT_OF_MEMORY.
nf_status nf_world_create(struct nf_world **world, const struct nf_mesh *meshes, size_t mesh_count);

// Like nf_world_create, with a second set of meshes, such as foliage, on NF_LAYER_SEE_THROUGH.
// An array may be null if its count is 0.
nf_status nf_world_create_with_see_through(struct nf_world **world,
                                           const struct nf_mesh *solid,
                                           size_t solid_count,
                                           const struct nf_mesh *see_through,
                                           size_t see_through_count);

// Builds the trees of meshes within radius of center, nearest first. Call it before each camera update, with a radius
// of a few booms and a second of travel. Queries are exact without it, but slower. The budget counts triangles
// sorted, and is exceeded only by as much time as queries since the last call have lost for want of a tree.
// done may be null. It is set to 1 if nothing is left to build there, and otherwise to 0.
nf_status nf_world_build_near(struct nf_world *world,
                              const struct nf_vec3 *center,
                              double radius,
                              size_t budget,
                              uint32_t *done);

// Builds the tree of every mesh, as for a loading screen. If memory runs out, queries are still exact.
nf_status nf_world_build_all(struct nf_world *world);

// Frees a world. Like free, it accepts null.
nf_status nf_world_destroy(struct nf_world *world);

// Sets the size, and makes an empty mesh. Pass sizeof(nf_shape).
nf_status nf_shape_init(struct nf_shape *shape, size_t size);

// Copies a shape into the world. A mesh holds at most 16 million triangles. Each takes 41 bytes at once, and 62 once
// nf_world_build_near has come to the mesh.
nf_status nf_world_add_shape(struct nf_world *world, const struct nf_shape *shape, nf_shape_id *id);

// Ends a shape's handle. Its instances stay, and its memory is freed with the last of them.
nf_status nf_world_remove_shape(struct nf_world *world, nf_shape_id id);

// Sets the size and the defaults. Pass sizeof(nf_instance).
nf_status nf_instance_init(struct nf_instance *instance, size_t size);

// Puts a shape in the world. The next query sees it.
nf_status nf_world_add_instance(struct nf_world *world, const struct nf_instance *instance, nf_instance_id *id);

// Changes anything about an instance, its shape too.
nf_status nf_world_set_instance(struct nf_world *world, nf_instance_id id, const struct nf_instance *instance);

// Gives an instance a new transform.
nf_status nf_world_move_instance(struct nf_world *world, nf_instance_id id, const struct nf_transform *transform);

// Hides an instance from queries with 0, or shows it again with 1.
nf_status nf_world_enable_instance(struct nf_world *world, nf_instance_id id, uint32_t enabled);

// Takes an instance out of the world.
nf_status nf_world_remove_instance(struct nf_world *world, nf_instance_id id);

// Initialises physics with callbacks that query a still level. The world must outlive their use.
// Pass sizeof(nf_physics). Your own callbacks may call these.
// overlap_see_through is null if nothing has been on NF_LAYER_SEE_THROUGH yet.
nf_status nf_world_physics(const struct nf_world *world, struct nf_physics *physics, size_t size);

// Initialises physics in which the solid layers stop the camera, and the see_through ones are faded. An instance that
// is on both is see-through. The physics sees every later change, and lasts as long as the world. This call counts
// as a change. Pass sizeof(nf_physics). overlap_see_through is null if see_through is 0.
nf_status nf_world_layer_physics(struct nf_world *world,
                                 uint64_t solid,
                                 uint64_t see_through,
                                 struct nf_physics *physics,
                                 size_t size);

// Lists the collider of each instance on the layers that touches a box, whose rotation field is not read. It writes up
// to capacity of them, and sets count to how many there are. colliders may be null if capacity is 0.
nf_status nf_world_touching(const struct nf_world *world,
                            const struct nf_box *shape,
                            uint64_t layers,
                            uint64_t *colliders,
                            size_t capacity,
                            size_t *count);

// Writes NF_CONFORMANCE_BOX_COUNT unrotated boxes. Add them to an empty scene as solid colliders,
// then call nf_conformance_check.
nf_status nf_conformance_boxes(struct nf_box *boxes, double units_per_metre);

// Tries your callbacks against those boxes. NF_OK means that the check ran: they pass if it sets
// faults, a set of NF_FAULT_ flags, to 0. It also writes a line of advice for each fault to text,
// cut to capacity and zero-terminated. text may be null if capacity is 0.
nf_status nf_conformance_check(const struct nf_physics *physics,
                               double units_per_metre,
                               uint32_t *faults,
                               char *text,
                               size_t capacity);

// Writes the three corners of a triangle. Add it to the scene that holds the boxes, as a mesh
// collider made in the way that your levels are. Its winding does not matter.
nf_status nf_conformance_triangle(struct nf_vec3 *corners, double units_per_metre);

// Does all that nf_conformance_check does, and tries your callbacks against both sides of that
// triangle. Use this one if your game has mesh colliders.
nf_status nf_conformance_check_with_triangle(const struct nf_physics *physics,
                                             double units_per_metre,
                                             uint32_t *faults,
                                             char *text,
                                             size_t capacity);

// For an engine that can list the triangles near a query, but has no exact cast. Tests a moving box against three
// corners, from both sides. The box and the length may be 0. NF_HIT sets the hit's distance, and leaves its collider.
// A null pointer or a number that is not finite gives NF_QUERY_FAILED.
nf_answer nf_cast_box_at_triangle(const struct nf_box_cast *cast, const struct nf_vec3 *corners, struct nf_hit *hit);

// Like nf_cast_box_at_triangle, for a convex solid. The answer can be early by rounding, but never late.
nf_answer nf_cast_box_at_convex(const struct nf_box_cast *cast,
                                nf_farthest_fn farthest,
                                void *user,
                                struct nf_hit *hit);

// For an engine whose casts can stop short, where its overlaps are exact. Call it from cast_box with the engine's hit,
// and return its answer. It moves the hit on to the real contact, or finds a miss, by the physics' overlap_box alone.
// A hit that was right takes one overlap, and none takes more than 48.
nf_answer nf_close_gap(const struct nf_box_cast *cast, const struct nf_physics *physics, struct nf_hit *hit);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NEARFACE_H */
