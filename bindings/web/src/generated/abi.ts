// Generated from settings.toml by tools/refresh-generated: do not edit.

export const NF_OK = 0;
export const NF_ERROR_NULL_POINTER = 1;
export const NF_ERROR_STRUCT_SIZE = 2;
export const NF_ERROR_UNKNOWN_VALUE = 3;
export const NF_ERROR_BUSY = 4;
export const NF_ERROR_INTERNAL = 5;
export const NF_ERROR_POSITION = 10;
export const NF_ERROR_ORIENTATION = 11;
export const NF_ERROR_LENS = 12;
export const NF_ERROR_FIELD_OF_VIEW = 13;
export const NF_ERROR_CORNERS = 14;
export const NF_ERROR_TIME_STEP = 15;
export const NF_ERROR_MISSING_QUERY = 16;
export const NF_ERROR_WORLD_UP = 17;
export const NF_ERROR_UNITS = 20;
export const NF_ERROR_LENGTH_SETTING = 21;
export const NF_ERROR_POSITIVE_SETTING = 22;
export const NF_ERROR_TIME_SETTING = 23;
export const NF_ERROR_QUERY_CAP = 24;
export const NF_ERROR_ANGLE_SETTING = 25;
export const NF_ERROR_UNKNOWN_PRESET = 26;
export const NF_ERROR_BODY_OFFSET = 50;
export const NF_ERROR_FOCUS = 51;
export const NF_ERROR_SURFACE = 52;
export const NF_ERROR_MESH_INDEX = 30;
export const NF_ERROR_MESH_VERTEX = 31;
export const NF_ERROR_WORLD_TOO_LARGE = 32;
export const NF_ERROR_OUT_OF_MEMORY = 33;
export const NF_ERROR_STALE_HANDLE = 34;
export const NF_ERROR_TRANSFORM = 35;
export const NF_ERROR_SHAPE_SIZE = 36;
export const NF_ERROR_SHAPE_LAYOUT = 37;
export const NF_MISS = 0;
export const NF_HIT = 1;
export const NF_QUERY_FAILED = 2;
export const NF_PHYSICS_EXACT_CAST = 1;
export const NF_PHYSICS_EXACT_OVERLAP = 2;
export const NF_PHYSICS_FINE_CAST = 4;
export const NF_METHOD_AUTO = 0;
export const NF_METHOD_SWEEP = 1;
export const NF_METHOD_FOUR_RAYS = 2;
export const NF_METHOD_ONE_RAY = 3;
export const NF_BELOW_MINIMUM_COME_CLOSER = 0;
export const NF_BELOW_MINIMUM_HOLD = 1;
export const NF_PRESET_CLASSIC = 0;
export const NF_PRESET_ADVENTURE = 1;
export const NF_PRESET_SHOOTER = 2;
export const NF_PRESET_VEHICLE = 3;
export const NF_SIDE_LOCK_NONE = 0;
export const NF_SIDE_LOCK_IN_USE = 1;
export const NF_SIDE_LOCK_OWN = 2;
export const NF_SIDE_LOCK_OTHER = 3;
export const NF_NO_CLEAR_PLACE = 0;
export const NF_CLEAR = 1;
export const NF_APPROXIMATE = 2;
export const NF_NOTE_BLOCKED = 1;
export const NF_NOTE_SHOULDER_BLOCKED = 2;
export const NF_NOTE_TIGHT_START = 4;
export const NF_NOTE_SMALLER_NEAR = 8;
export const NF_NOTE_STEPPED_ASIDE = 16;
export const NF_NOTE_BELOW_MINIMUM = 32;
export const NF_NOTE_HELD_AT_MINIMUM = 64;
export const NF_NOTE_OCCLUDED = 128;
export const NF_NOTE_QUERY_FAILED = 256;
export const NF_NOTE_OUT_OF_QUERIES = 512;
export const NF_NOTE_START_MOVED = 1024;
export const NF_NOTE_TURNED = 2048;
export const NF_NOTE_AT_SURFACE = 4096;
export const NF_MAX_OCCLUDERS = 8;
export const NF_LINE_BOOM = 0;
export const NF_LINE_FACE = 1;
export const NF_LINE_LIMIT = 2;
export const NF_LINE_QUERY_MISS = 3;
export const NF_LINE_QUERY_HIT = 4;
export const NF_LINE_QUERY_FAILED = 5;
export const NF_LINE_CHOICE = 6;
export const NF_MAX_DEBUG_LINES = 842;
export const NF_LAYER_SOLID = 1;
export const NF_LAYER_SEE_THROUGH = 2;
export const NF_FRAME_BUDGET = 16000;
export const NF_SHAPE_MESH = 0;
export const NF_SHAPE_HEIGHT_FIELD = 1;
export const NF_SHAPE_BOX = 2;
export const NF_SHAPE_SPHERE = 3;
export const NF_SHAPE_CAPSULE = 4;
export const NF_SHAPE_CYLINDER = 5;
export const NF_SHAPE_HULL = 6;
export const NF_SHAPE_HALF_SPACE = 7;
export const NF_CONFORMANCE_BOX_COUNT = 3;
export const NF_FAULT_FAILED = 1;
export const NF_FAULT_MISSED = 2;
export const NF_FAULT_FALSE_HIT = 4;
export const NF_FAULT_FRACTION = 8;
export const NF_FAULT_EXTENTS = 16;
export const NF_FAULT_ROTATION = 32;
export const NF_FAULT_CONTACT_POINT = 64;
export const NF_FAULT_START_OVERLAP = 128;
export const NF_FAULT_NOT_NEAREST = 256;
export const NF_FAULT_DISTANCE = 512;
export const NF_FAULT_ROUNDED = 1024;
export const NF_FAULT_ONE_SIDED = 2048;

/** The flags in a placement's `notes`. */
export const Note = {
  /**
   * Something limits the boom. The blocker names it.
   */
  blocked: NF_NOTE_BLOCKED,
  /**
   * Something limits the shoulder offset.
   */
  shoulderBlocked: NF_NOTE_SHOULDER_BLOCKED,
  /**
   * The face did not fit at the target.
   */
  tightStart: NF_NOTE_TIGHT_START,
  /**
   * The near distance is smaller than was asked for.
   */
  smallerNear: NF_NOTE_SMALLER_NEAR,
  /**
   * The camera left the boom to get away from a wall.
   */
  steppedAside: NF_NOTE_STEPPED_ASIDE,
  /**
   * The camera is nearer than the minimum distance.
   */
  belowMinimum: NF_NOTE_BELOW_MINIMUM,
  /**
   * The minimum distance was held although a wall is nearer.
   */
  heldAtMinimum: NF_NOTE_HELD_AT_MINIMUM,
  /**
   * Something stands between the camera and the target. The occluder names it.
   */
  occluded: NF_NOTE_OCCLUDED,
  /**
   * A query failed or gave an unusable answer.
   */
  queryFailed: NF_NOTE_QUERY_FAILED,
  /**
   * The query cap was reached, so the camera may be nearer than it must be.
   */
  outOfQueries: NF_NOTE_OUT_OF_QUERIES,
  /**
   * The target is on or in a surface, so the boom starts from the nearest free place.
   */
  startMoved: NF_NOTE_START_MOVED,
  /**
   * The camera has slid or risen, so its forward and up are not the request's.
   */
  turned: NF_NOTE_TURNED,
  /**
   * The camera has moved along the surface's normal, to stay on its side.
   */
  atSurface: NF_NOTE_AT_SURFACE,
} as const;

/** What a debug line shows. */
export const LineKind = {
  /**
   * From the target to the shoulder, and on to the wanted eye.
   */
  boom: NF_LINE_BOOM,
  /**
   * The near face where the camera was put.
   */
  face: NF_LINE_FACE,
  /**
   * The near face at the farthest place known to be clear.
   */
  limit: NF_LINE_LIMIT,
  /**
   * A query that hit nothing.
   */
  queryMiss: NF_LINE_QUERY_MISS,
  /**
   * A query that hit. A cast is drawn up to its hit.
   */
  queryHit: NF_LINE_QUERY_HIT,
  /**
   * A query that failed.
   */
  queryFailed: NF_LINE_QUERY_FAILED,
  /**
   * Where the camera is heading.
   */
  choice: NF_LINE_CHOICE,
} as const;

export const nf_vec3 = {
  x: 0,
  y: 8,
  z: 16,
} as const;

export const nf_ray = {
  origin: 0,
  direction: 24,
  length: 48,
} as const;

export const nf_hit = {
  distance: 0,
  collider: 8,
} as const;

export const nf_quat = {
  x: 0,
  y: 8,
  z: 16,
  w: 24,
} as const;

export const nf_box = {
  center: 0,
  half_extents: 24,
  axis_x: 48,
  axis_y: 72,
  axis_z: 96,
  rotation: 120,
} as const;

export const nf_box_cast = {
  shape: 0,
  direction: 152,
  length: 176,
} as const;

export const nf_sphere_cast = {
  center: 0,
  radius: 24,
  direction: 32,
  length: 56,
} as const;

export const nf_physics = {
  size: 0,
  flags: 4,
  user: 8,
  cast_ray: 12,
  cast_box: 16,
  overlap_box: 20,
  overlap_see_through: 24,
  cast_sphere: 28,
} as const;

export const nf_lens = {
  left: 0,
  right: 8,
  bottom: 16,
  top: 24,
  near_distance: 32,
  orthographic: 40,
  reserved: 44,
} as const;

export const nf_settings = {
  size: 0,
  method: 4,
  units_per_metre: 8,
  below_minimum: 16,
  keep_eye_clear: 20,
  allow_smaller_near: 24,
  allow_step_aside: 28,
  max_queries: 32,
  reserved: 36,
  skin: 40,
  min_distance: 48,
  min_near: 56,
  ray_padding: 64,
  precision: 72,
  hold_seconds: 80,
  release_seconds: 88,
  shoulder_seconds: 96,
  look_ahead_seconds: 104,
  occlusion_grace_seconds: 112,
  occluder_width: 120,
  glide_speed: 128,
  max_slide_degrees: 136,
  max_rise_degrees: 144,
  turn_seconds: 152,
  swap_shoulders: 160,
  reserved_2: 164,
  swap_back_seconds: 168,
  body_height: 176,
  body_radius: 184,
  target_height: 192,
  body_fade_distance: 200,
  fade_seconds: 208,
  max_turn_rate: 216,
  max_dip_degrees: 224,
  character_scale: 232,
} as const;

export const nf_request = {
  size: 0,
  left_handed: 4,
  target: 8,
  eye: 32,
  forward: 56,
  up: 80,
  lens: 104,
  shoulder: 152,
  shake: 176,
  carrier_velocity: 200,
  world_up: 224,
  side_lock: 248,
  reserved: 252,
  body_offset: 256,
  focus: 280,
  focus_radius: 304,
  surface_point: 312,
  surface_normal: 336,
} as const;

export const nf_occluder = {
  collider: 0,
  fade: 8,
} as const;

export const nf_result = {
  size: 0,
  verdict: 4,
  eye: 8,
  near_distance: 32,
  distance: 40,
  shoulder: 48,
  fade: 72,
  blocker: 80,
  occluder: 88,
  notes: 96,
  queries: 100,
  forward: 104,
  up: 128,
  swapped: 152,
  occluder_count: 156,
  occluders: 160,
  aim_origin: 288,
  passing: 312,
} as const;

export const nf_line = {
  from: 0,
  to: 24,
  kind: 48,
  reserved: 52,
} as const;

export const nf_mesh = {
  vertices: 0,
  vertex_count: 4,
  indices: 8,
  triangle_count: 12,
  collider: 16,
} as const;

export const nf_shape = {
  size: 0,
  kind: 4,
  half_extents: 8,
  radius: 32,
  half_height: 40,
  vertices: 48,
  vertex_count: 52,
  vertex_stride: 56,
  indices: 60,
  index_count: 64,
  index_size: 68,
  heights: 72,
  columns: 76,
  rows: 80,
  reserved: 84,
} as const;

export const nf_transform = {
  axis_x: 0,
  axis_y: 24,
  axis_z: 48,
  origin: 72,
} as const;

export const nf_instance = {
  size: 0,
  enabled: 4,
  shape: 8,
  layers: 16,
  collider: 24,
  transform: 32,
} as const;

export const SIZE_OF = {
  nf_vec3: 24,
  nf_ray: 56,
  nf_hit: 16,
  nf_quat: 32,
  nf_box: 152,
  nf_box_cast: 184,
  nf_sphere_cast: 64,
  nf_physics: 32,
  nf_lens: 48,
  nf_settings: 240,
  nf_request: 360,
  nf_occluder: 16,
  nf_result: 328,
  nf_line: 56,
  nf_mesh: 24,
  nf_shape: 88,
  nf_transform: 96,
  nf_instance: 128,
} as const;

export interface Functions {
  nf_version(): number;
  nf_status_message(status: number): number;
  nf_physics_init(physics: number, size: number): number;
  nf_lens_vertical_fov(lens: number, radians: number, aspect: number, near_distance: number): number;
  nf_lens_horizontal_fov(lens: number, radians: number, aspect: number, near_distance: number): number;
  nf_lens_orthographic(lens: number, height: number, aspect: number, near_distance: number): number;
  nf_lens_off_axis(lens: number, left: number, right: number, bottom: number, top: number, near_distance: number): number;
  nf_settings_init(settings: number, size: number, units_per_metre: number): number;
  nf_settings_preset(settings: number, preset: number): number;
  nf_settings_problem(settings: number): number;
  nf_request_init(request: number, size: number): number;
  nf_lens_from_corners(lens: number, request: number, corners: number, orthographic: number): number;
  nf_result_init(result: number, size: number): number;
  nf_solve(settings: number, request: number, physics: number, result: number): number;
  nf_camera_create(camera: number): number;
  nf_camera_update(camera: number, settings: number, request: number, physics: number, dt: number, result: number): number;
  nf_camera_split_offset(camera: number, settings: number, offset: number, dt: number, shoulder: number): number;
  nf_camera_reset(camera: number): number;
  nf_camera_shift_origin(camera: number, offset: number): number;
  nf_camera_debug_lines(camera: number, lines: number, capacity: number, count: number): number;
  nf_camera_destroy(camera: number): number;
  nf_world_create(world: number, meshes: number, mesh_count: number): number;
  nf_world_create_with_see_through(world: number, solid: number, solid_count: number, see_through: number, see_through_count: number): number;
  nf_world_build_near(world: number, center: number, radius: number, budget: number, done: number): number;
  nf_world_build_all(world: number): number;
  nf_world_destroy(world: number): number;
  nf_shape_init(shape: number, size: number): number;
  nf_world_add_shape(world: number, shape: number, id: number): number;
  nf_world_remove_shape(world: number, id: bigint): number;
  nf_instance_init(instance: number, size: number): number;
  nf_world_add_instance(world: number, instance: number, id: number): number;
  nf_world_set_instance(world: number, id: bigint, instance: number): number;
  nf_world_move_instance(world: number, id: bigint, transform: number): number;
  nf_world_enable_instance(world: number, id: bigint, enabled: number): number;
  nf_world_remove_instance(world: number, id: bigint): number;
  nf_world_physics(world: number, physics: number, size: number): number;
  nf_world_layer_physics(world: number, solid: bigint, see_through: bigint, physics: number, size: number): number;
  nf_world_touching(world: number, shape: number, layers: bigint, colliders: number, capacity: number, count: number): number;
  nf_conformance_boxes(boxes: number, units_per_metre: number): number;
  nf_conformance_check(physics: number, units_per_metre: number, faults: number, text: number, capacity: number): number;
  nf_conformance_triangle(corners: number, units_per_metre: number): number;
  nf_conformance_check_with_triangle(physics: number, units_per_metre: number, faults: number, text: number, capacity: number): number;
  nf_cast_box_at_triangle(cast: number, corners: number, hit: number): number;
  nf_cast_box_at_convex(cast: number, farthest: number, user: number, hit: number): number;
  nf_close_gap(cast: number, physics: number, hit: number): number;
}
