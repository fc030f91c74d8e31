// Generated from settings.toml by tools/refresh-generated: do not edit.

import { choiceCode, countCode, numberError, switchCode } from '../structs.js';
import { nf_settings } from './abi.js';

export const PRESETS = ['classic', 'adventure', 'shooter', 'vehicle'] as const;
export type Preset = (typeof PRESETS)[number];

export const PRESET_DESCRIPTIONS: Readonly<Record<Preset, string>> = {
  classic: "The defaults. The camera stays on its boom and never turns.",
  adventure: "Slides along walls, rises over low things, dips under ceilings, and fades the body early.",
  shooter: "Swaps shoulders, comes back out promptly, and never turns.",
  vehicle: "A long, calm boom that rises over the ground, dips in tunnels, and does not slide.",
};

const METHOD_CHOICES = ['auto', 'sweep', 'fourRays', 'oneRay'] as const;
const BELOW_MINIMUM_CHOICES = ['comeCloser', 'hold'] as const;

export class SettingValues {
  /**
   * As given to the constructor. It scales presets, and changing it rescales nothing else.
   */
  unitsPerMetre = 1;
  /**
   * How the scene is tested. 'auto': The sweep if the host has box overlaps, else four rays. 'sweep': Sweeps the near
   * face. Exact. 'fourRays': One ray from each corner of the near face. Misses what fits between them. 'oneRay': One
   * ray along the boom, with the eye at the hit. Leaks at the corners. Default 'auto'.
   */
  method: (typeof METHOD_CHOICES)[number] = 'auto';
  /**
   * What happens when a wall is nearer than the minimum distance. 'comeCloser': Stay clear, come closer, and report a
   * fade value for the character. 'hold': Hold the minimum distance, and report that the place is not clear. Default
   * 'comeCloser'.
   */
  belowMinimum: (typeof BELOW_MINIMUM_CHOICES)[number] = 'comeCloser';
  /**
   * Keeps the eye itself out of walls too, at the price of the near distance. Default false.
   */
  keepEyeClear = false;
  /**
   * Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw with the near
   * distance that is returned. Default true.
   */
  allowSmallerNear = true;
  /**
   * Lets the camera move sideways, by up to half of the near face, where no near distance fits. Default true.
   */
  allowStepAside = true;
  /**
   * The most queries in a solve. A camera update may make twice as many. Default 32. It must be from 8 to 32.
   */
  maxQueries = 32;
  /**
   * Clearance kept on every side of the near face. Where the target is too near a wall for it, it shrinks to 20 times
   * the precision. Default 0.01 metres. It must be 0 or more.
   */
  skin = 0.01;
  /**
   * The distance along the boom below which the character is in the way. Default 0.5 metres. It must be 0 or more.
   */
  minDistance = 0.5;
  /**
   * The smallest near distance that may be returned. Default 0.02 metres. It must be above 0.
   */
  minNear = 0.02;
  /**
   * How far the four rays stand outside the near face's corners, on top of the skin. Default 0 metres. It must be 0 or
   * more.
   */
  rayPadding = 0;
  /**
   * How closely a contact is located. Default 0.001 metres. It must be above 0.
   */
  precision = 0.001;
  /**
   * How long the camera waits before it moves back out. Default 0.15 seconds. It must be from 0 to 60.
   */
  holdSeconds = 0.15;
  /**
   * How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A very long way takes a
   * little more, so that it starts gently. 0 is at once. Default 0.25 seconds. It must be from 0 to 60.
   */
  releaseSeconds = 0.25;
  /**
   * How long the shoulder offset takes to cover nine tenths of a change. 0 is at once. Default 0.3 seconds. It must be
   * from 0 to 60.
   */
  shoulderSeconds = 0.3;
  /**
   * How far ahead walls are foreseen. 0 turns look-ahead off. Default 0.3 seconds. It must be from 0 to 60.
   */
  lookAheadSeconds = 0.3;
  /**
   * How long something thin may pass in front of the target before the camera moves in. 0 turns that off. Default 0.38
   * seconds. It must be from 0 to 60.
   */
  occlusionGraceSeconds = 0.38;
  /**
   * The widest thing that counts as a pole rather than a wall. Default 0.6 metres. It must be 0 or more.
   */
  occluderWidth = 0.6;
  /**
   * The top speed of every move along the boom that safety does not force. A move of over 4 m goes faster, so that it
   * takes no longer. Default 14 metres a second. It must be above 0.
   */
  glideSpeed = 14;
  /**
   * How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding off. Default 0
   * degrees. It must be from 0 to 90.
   */
  maxSlideDegrees = 0;
  /**
   * How far the camera may rise round the target, over a low wall or the character's head, to stay farther out. 0 turns
   * rising off. Default 0 degrees. It must be from 0 to 80.
   */
  maxRiseDegrees = 0;
  /**
   * How long a slide, a rise or a dip takes to cover nine tenths of its way. Default 0.35 seconds. It must be from 0 to
   * 60.
   */
  turnSeconds = 0.35;
  /**
   * Lets the camera change to the other shoulder when its own side is cramped and the other is open. Default false.
   */
  swapShoulders = false;
  /**
   * How long its own side must be open before the camera returns to it. Default 1.5 seconds. It must be from 0 to 60.
   */
  swapBackSeconds = 1.5;
  /**
   * The character's height, so that its fade follows its whole body. With 0, the fade follows only the distance along
   * the boom. Default 0 metres. It must be 0 or more.
   */
  bodyHeight = 0;
  /**
   * The radius of the character's body. Default 0.3 metres. It must be 0 or more.
   */
  bodyRadius = 0.3;
  /**
   * How far the target is above the character's feet. Default 1.5 metres. It must be 0 or more.
   */
  targetHeight = 1.5;
  /**
   * How far from the body the character's fade begins. Default 0.6 metres. It must be 0 or more.
   */
  bodyFadeDistance = 0.6;
  /**
   * How long the fade of an occluder or of the body takes. 0 is at once. Default 0.25 seconds. It must be from 0 to 60.
   */
  fadeSeconds = 0.25;
  /**
   * The fastest that slide, rise and dip together may turn the view. Too low, and the camera must zoom in instead. Too
   * high, and the view whips round. Default 90 degrees a second. It must be from 1 to 3600.
   */
  maxTurnRate = 90;
  /**
   * How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther out. It never goes
   * below level. 0 turns dipping off. Default 0 degrees. It must be from 0 to 80.
   */
  maxDipDegrees = 0;
  /**
   * The character's size, against a person's. Every length and speed in these settings is multiplied by it. It may
   * change during play. Default 1. It must be from 0.001 to 1000.
   */
  characterScale = 1;
}

export function readSettings(view: DataView, at: number, settings: SettingValues): void {
  settings.method = METHOD_CHOICES[view.getUint32(at + nf_settings.method, true)];
  settings.unitsPerMetre = view.getFloat64(at + nf_settings.units_per_metre, true);
  settings.belowMinimum = BELOW_MINIMUM_CHOICES[view.getUint32(at + nf_settings.below_minimum, true)];
  settings.keepEyeClear = view.getUint32(at + nf_settings.keep_eye_clear, true) === 1;
  settings.allowSmallerNear = view.getUint32(at + nf_settings.allow_smaller_near, true) === 1;
  settings.allowStepAside = view.getUint32(at + nf_settings.allow_step_aside, true) === 1;
  settings.maxQueries = view.getUint32(at + nf_settings.max_queries, true);
  settings.skin = view.getFloat64(at + nf_settings.skin, true);
  settings.minDistance = view.getFloat64(at + nf_settings.min_distance, true);
  settings.minNear = view.getFloat64(at + nf_settings.min_near, true);
  settings.rayPadding = view.getFloat64(at + nf_settings.ray_padding, true);
  settings.precision = view.getFloat64(at + nf_settings.precision, true);
  settings.holdSeconds = view.getFloat64(at + nf_settings.hold_seconds, true);
  settings.releaseSeconds = view.getFloat64(at + nf_settings.release_seconds, true);
  settings.shoulderSeconds = view.getFloat64(at + nf_settings.shoulder_seconds, true);
  settings.lookAheadSeconds = view.getFloat64(at + nf_settings.look_ahead_seconds, true);
  settings.occlusionGraceSeconds = view.getFloat64(at + nf_settings.occlusion_grace_seconds, true);
  settings.occluderWidth = view.getFloat64(at + nf_settings.occluder_width, true);
  settings.glideSpeed = view.getFloat64(at + nf_settings.glide_speed, true);
  settings.maxSlideDegrees = view.getFloat64(at + nf_settings.max_slide_degrees, true);
  settings.maxRiseDegrees = view.getFloat64(at + nf_settings.max_rise_degrees, true);
  settings.turnSeconds = view.getFloat64(at + nf_settings.turn_seconds, true);
  settings.swapShoulders = view.getUint32(at + nf_settings.swap_shoulders, true) === 1;
  settings.swapBackSeconds = view.getFloat64(at + nf_settings.swap_back_seconds, true);
  settings.bodyHeight = view.getFloat64(at + nf_settings.body_height, true);
  settings.bodyRadius = view.getFloat64(at + nf_settings.body_radius, true);
  settings.targetHeight = view.getFloat64(at + nf_settings.target_height, true);
  settings.bodyFadeDistance = view.getFloat64(at + nf_settings.body_fade_distance, true);
  settings.fadeSeconds = view.getFloat64(at + nf_settings.fade_seconds, true);
  settings.maxTurnRate = view.getFloat64(at + nf_settings.max_turn_rate, true);
  settings.maxDipDegrees = view.getFloat64(at + nf_settings.max_dip_degrees, true);
  settings.characterScale = view.getFloat64(at + nf_settings.character_scale, true);
}

export function writeSettings(view: DataView, at: number, settings: SettingValues): void {
  view.setUint32(at + nf_settings.method, choiceCode('method', settings.method, METHOD_CHOICES), true);
  if (typeof settings.unitsPerMetre !== 'number') throw numberError('unitsPerMetre', settings.unitsPerMetre);
  view.setFloat64(at + nf_settings.units_per_metre, settings.unitsPerMetre, true);
  view.setUint32(at + nf_settings.below_minimum, choiceCode('belowMinimum', settings.belowMinimum, BELOW_MINIMUM_CHOICES), true);
  view.setUint32(at + nf_settings.keep_eye_clear, switchCode('keepEyeClear', settings.keepEyeClear), true);
  view.setUint32(at + nf_settings.allow_smaller_near, switchCode('allowSmallerNear', settings.allowSmallerNear), true);
  view.setUint32(at + nf_settings.allow_step_aside, switchCode('allowStepAside', settings.allowStepAside), true);
  view.setUint32(at + nf_settings.max_queries, countCode('maxQueries', settings.maxQueries), true);
  if (typeof settings.skin !== 'number') throw numberError('skin', settings.skin);
  view.setFloat64(at + nf_settings.skin, settings.skin, true);
  if (typeof settings.minDistance !== 'number') throw numberError('minDistance', settings.minDistance);
  view.setFloat64(at + nf_settings.min_distance, settings.minDistance, true);
  if (typeof settings.minNear !== 'number') throw numberError('minNear', settings.minNear);
  view.setFloat64(at + nf_settings.min_near, settings.minNear, true);
  if (typeof settings.rayPadding !== 'number') throw numberError('rayPadding', settings.rayPadding);
  view.setFloat64(at + nf_settings.ray_padding, settings.rayPadding, true);
  if (typeof settings.precision !== 'number') throw numberError('precision', settings.precision);
  view.setFloat64(at + nf_settings.precision, settings.precision, true);
  if (typeof settings.holdSeconds !== 'number') throw numberError('holdSeconds', settings.holdSeconds);
  view.setFloat64(at + nf_settings.hold_seconds, settings.holdSeconds, true);
  if (typeof settings.releaseSeconds !== 'number') throw numberError('releaseSeconds', settings.releaseSeconds);
  view.setFloat64(at + nf_settings.release_seconds, settings.releaseSeconds, true);
  if (typeof settings.shoulderSeconds !== 'number') throw numberError('shoulderSeconds', settings.shoulderSeconds);
  view.setFloat64(at + nf_settings.shoulder_seconds, settings.shoulderSeconds, true);
  if (typeof settings.lookAheadSeconds !== 'number') throw numberError('lookAheadSeconds', settings.lookAheadSeconds);
  view.setFloat64(at + nf_settings.look_ahead_seconds, settings.lookAheadSeconds, true);
  if (typeof settings.occlusionGraceSeconds !== 'number') throw numberError('occlusionGraceSeconds', settings.occlusionGraceSeconds);
  view.setFloat64(at + nf_settings.occlusion_grace_seconds, settings.occlusionGraceSeconds, true);
  if (typeof settings.occluderWidth !== 'number') throw numberError('occluderWidth', settings.occluderWidth);
  view.setFloat64(at + nf_settings.occluder_width, settings.occluderWidth, true);
  if (typeof settings.glideSpeed !== 'number') throw numberError('glideSpeed', settings.glideSpeed);
  view.setFloat64(at + nf_settings.glide_speed, settings.glideSpeed, true);
  if (typeof settings.maxSlideDegrees !== 'number') throw numberError('maxSlideDegrees', settings.maxSlideDegrees);
  view.setFloat64(at + nf_settings.max_slide_degrees, settings.maxSlideDegrees, true);
  if (typeof settings.maxRiseDegrees !== 'number') throw numberError('maxRiseDegrees', settings.maxRiseDegrees);
  view.setFloat64(at + nf_settings.max_rise_degrees, settings.maxRiseDegrees, true);
  if (typeof settings.turnSeconds !== 'number') throw numberError('turnSeconds', settings.turnSeconds);
  view.setFloat64(at + nf_settings.turn_seconds, settings.turnSeconds, true);
  view.setUint32(at + nf_settings.swap_shoulders, switchCode('swapShoulders', settings.swapShoulders), true);
  if (typeof settings.swapBackSeconds !== 'number') throw numberError('swapBackSeconds', settings.swapBackSeconds);
  view.setFloat64(at + nf_settings.swap_back_seconds, settings.swapBackSeconds, true);
  if (typeof settings.bodyHeight !== 'number') throw numberError('bodyHeight', settings.bodyHeight);
  view.setFloat64(at + nf_settings.body_height, settings.bodyHeight, true);
  if (typeof settings.bodyRadius !== 'number') throw numberError('bodyRadius', settings.bodyRadius);
  view.setFloat64(at + nf_settings.body_radius, settings.bodyRadius, true);
  if (typeof settings.targetHeight !== 'number') throw numberError('targetHeight', settings.targetHeight);
  view.setFloat64(at + nf_settings.target_height, settings.targetHeight, true);
  if (typeof settings.bodyFadeDistance !== 'number') throw numberError('bodyFadeDistance', settings.bodyFadeDistance);
  view.setFloat64(at + nf_settings.body_fade_distance, settings.bodyFadeDistance, true);
  if (typeof settings.fadeSeconds !== 'number') throw numberError('fadeSeconds', settings.fadeSeconds);
  view.setFloat64(at + nf_settings.fade_seconds, settings.fadeSeconds, true);
  if (typeof settings.maxTurnRate !== 'number') throw numberError('maxTurnRate', settings.maxTurnRate);
  view.setFloat64(at + nf_settings.max_turn_rate, settings.maxTurnRate, true);
  if (typeof settings.maxDipDegrees !== 'number') throw numberError('maxDipDegrees', settings.maxDipDegrees);
  view.setFloat64(at + nf_settings.max_dip_degrees, settings.maxDipDegrees, true);
  if (typeof settings.characterScale !== 'number') throw numberError('characterScale', settings.characterScale);
  view.setFloat64(at + nf_settings.character_scale, settings.characterScale, true);
}

/** What a settings panel needs to know of one setting. Lengths are in metres. */
export interface SettingDescription {
  readonly name: Exclude<keyof SettingValues, 'unitsPerMetre'>;
  readonly kind: 'number' | 'count' | 'switch' | 'choice';
  readonly group: string;
  readonly description: string;
  readonly unit?: 'length' | 'speed' | 'seconds' | 'degrees' | 'turn_rate' | 'factor';
  readonly min?: number;
  readonly max?: number;
  /** Where a slider should end. */
  readonly usualMax?: number;
  readonly choices?: readonly string[];
}

/** Every setting, in the order of its group. */
export const SETTING_DESCRIPTIONS: readonly SettingDescription[] = [
  {
    name: 'belowMinimum', group: "Collision", kind: 'choice', choices: BELOW_MINIMUM_CHOICES,
    description: "What happens when a wall is nearer than the minimum distance.",
  },
  {
    name: 'keepEyeClear', group: "Collision", kind: 'switch',
    description: "Keeps the eye itself out of walls too, at the price of the near distance.",
  },
  {
    name: 'allowSmallerNear', group: "Collision", kind: 'switch',
    description: "Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw with the near distance that is returned.",
  },
  {
    name: 'allowStepAside', group: "Collision", kind: 'switch',
    description: "Lets the camera move sideways, by up to half of the near face, where no near distance fits.",
  },
  {
    name: 'skin', group: "Collision", kind: 'number', min: 0.0, max: 1e15, usualMax: 0.5, unit: 'length',
    description: "Clearance kept on every side of the near face. Where the target is too near a wall for it, it shrinks to 20 times the precision.",
  },
  {
    name: 'minDistance', group: "Collision", kind: 'number', min: 0.0, max: 1e15, usualMax: 5, unit: 'length',
    description: "The distance along the boom below which the character is in the way.",
  },
  {
    name: 'minNear', group: "Collision", kind: 'number', min: 1e-15, max: 1e15, usualMax: 0.5, unit: 'length',
    description: "The smallest near distance that may be returned.",
  },
  {
    name: 'characterScale', group: "Collision", kind: 'number', min: 0.001, max: 1e3, usualMax: 10, unit: 'factor',
    description: "The character's size, against a person's. Every length and speed in these settings is multiplied by it. It may change during play.",
  },
  {
    name: 'holdSeconds', group: "Motion", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How long the camera waits before it moves back out.",
  },
  {
    name: 'releaseSeconds', group: "Motion", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A very long way takes a little more, so that it starts gently. 0 is at once.",
  },
  {
    name: 'lookAheadSeconds', group: "Motion", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How far ahead walls are foreseen. 0 turns look-ahead off.",
  },
  {
    name: 'glideSpeed', group: "Motion", kind: 'number', min: 1e-15, max: 1e15, usualMax: 50, unit: 'speed',
    description: "The top speed of every move along the boom that safety does not force. A move of over 4 m goes faster, so that it takes no longer.",
  },
  {
    name: 'occlusionGraceSeconds', group: "Occlusion", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How long something thin may pass in front of the target before the camera moves in. 0 turns that off.",
  },
  {
    name: 'occluderWidth', group: "Occlusion", kind: 'number', min: 0.0, max: 1e15, usualMax: 5, unit: 'length',
    description: "The widest thing that counts as a pole rather than a wall.",
  },
  {
    name: 'maxSlideDegrees', group: "Slide and rise", kind: 'number', min: 0.0, max: 9e1, usualMax: 90, unit: 'degrees',
    description: "How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding off.",
  },
  {
    name: 'maxRiseDegrees', group: "Slide and rise", kind: 'number', min: 0.0, max: 8e1, usualMax: 80, unit: 'degrees',
    description: "How far the camera may rise round the target, over a low wall or the character's head, to stay farther out. 0 turns rising off.",
  },
  {
    name: 'turnSeconds', group: "Slide and rise", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How long a slide, a rise or a dip takes to cover nine tenths of its way.",
  },
  {
    name: 'maxTurnRate', group: "Slide and rise", kind: 'number', min: 1.0, max: 3.6e3, usualMax: 360, unit: 'turn_rate',
    description: "The fastest that slide, rise and dip together may turn the view. Too low, and the camera must zoom in instead. Too high, and the view whips round.",
  },
  {
    name: 'maxDipDegrees', group: "Slide and rise", kind: 'number', min: 0.0, max: 8e1, usualMax: 80, unit: 'degrees',
    description: "How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther out. It never goes below level. 0 turns dipping off.",
  },
  {
    name: 'shoulderSeconds', group: "Shoulder", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How long the shoulder offset takes to cover nine tenths of a change. 0 is at once.",
  },
  {
    name: 'swapShoulders', group: "Shoulder", kind: 'switch',
    description: "Lets the camera change to the other shoulder when its own side is cramped and the other is open.",
  },
  {
    name: 'swapBackSeconds', group: "Shoulder", kind: 'number', min: 0.0, max: 6e1, usualMax: 5, unit: 'seconds',
    description: "How long its own side must be open before the camera returns to it.",
  },
  {
    name: 'bodyHeight', group: "Fade", kind: 'number', min: 0.0, max: 1e15, usualMax: 5, unit: 'length',
    description: "The character's height, so that its fade follows its whole body. With 0, the fade follows only the distance along the boom.",
  },
  {
    name: 'bodyRadius', group: "Fade", kind: 'number', min: 0.0, max: 1e15, usualMax: 2, unit: 'length',
    description: "The radius of the character's body.",
  },
  {
    name: 'targetHeight', group: "Fade", kind: 'number', min: 0.0, max: 1e15, usualMax: 5, unit: 'length',
    description: "How far the target is above the character's feet.",
  },
  {
    name: 'bodyFadeDistance', group: "Fade", kind: 'number', min: 0.0, max: 1e15, usualMax: 3, unit: 'length',
    description: "How far from the body the character's fade begins.",
  },
  {
    name: 'fadeSeconds', group: "Fade", kind: 'number', min: 0.0, max: 6e1, usualMax: 2, unit: 'seconds',
    description: "How long the fade of an occluder or of the body takes. 0 is at once.",
  },
  {
    name: 'method', group: "Queries", kind: 'choice', choices: METHOD_CHOICES,
    description: "How the scene is tested.",
  },
  {
    name: 'maxQueries', group: "Queries", kind: 'count', min: 8.0, max: 3.2e1, usualMax: 32,
    description: "The most queries in a solve. A camera update may make twice as many.",
  },
  {
    name: 'rayPadding', group: "Queries", kind: 'number', min: 0.0, max: 1e15, usualMax: 0.5, unit: 'length',
    description: "How far the four rays stand outside the near face's corners, on top of the skin.",
  },
  {
    name: 'precision', group: "Queries", kind: 'number', min: 1e-15, max: 1e15, usualMax: 0.05, unit: 'length',
    description: "How closely a contact is located.",
  },
];
