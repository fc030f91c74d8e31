// The chosen preset, settings, boom and lens, as code for each engine.

import { SETTING_DESCRIPTIONS, Settings } from 'nearface';
import type { Preset, SettingDescription } from 'nearface';

import type { Rig } from '../play/rig.js';

const snake = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const shout = (name: string): string => snake(name).toUpperCase();
const pascal = (name: string): string => name[0].toUpperCase() + name.slice(1);
const decimal = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

type RigLiterals = Record<'distance' | 'shoulder' | 'near' | 'fov', string>;

const AXES_NOTE = "// On each frame, with the view's unit axes:";
const eachAxis = (term: (axis: string) => string): string => ['x', 'y', 'z'].map(term).join(', ');

interface Language {
  preset(preset: Preset): string;
  /** Sets the boom and the lens. The numbers are already literals. */
  rig(rig: RigLiterals): string[];
  assign(name: string, value: string): string;
  choice(name: string, member: string): string;
  number?: (value: number) => string;
  flag?: (value: boolean) => string;
}

const C: Language = {
  preset: (preset) =>
    `nf_settings settings;\nnf_settings_init(&settings, sizeof settings, 1.0);\nnf_settings_preset(&settings, NF_PRESET_${shout(preset)});`,
  assign: (name, value) => `settings.${snake(name)} = ${value};`,
  choice: (name, member) => `NF_${shout(name)}_${shout(member)}`,
  rig: ({ distance, shoulder, near, fov }) => [
    AXES_NOTE,
    `const double distance = ${distance}, shoulder = ${shoulder};`,
    `request.shoulder = (nf_vec3){${eachAxis((axis) => `shoulder * right.${axis}`)}};`,
    `request.eye = (nf_vec3){${eachAxis((axis) => `head.${axis} + request.shoulder.${axis} - distance * forward.${axis}`)}};`,
    `nf_lens_vertical_fov(&request.lens, ${fov} * 3.14159265 / 180, aspect, ${near});`,
  ],
  flag: (value) => String(Number(value)),
};

const LANGUAGES = {
  Web: {
    preset: (preset) => `rig.settings.applyPreset('${preset}');`,
    assign: (name, value) => `rig.settings.${name} = ${value};`,
    choice: (_, member) => `'${member}'`,
    rig: ({ distance, shoulder, near, fov }) => [
      `rig.shoulder = ${shoulder};`,
      `camera.position\n  .sub(controls.target)\n  .setLength(${distance})\n  .add(controls.target);`,
      `camera.near = ${near};`,
      `camera.fov = ${fov};`,
      'camera.updateProjectionMatrix();',
    ],
  },
  Godot: {
    preset: (preset) => `arm.preset = NearfaceArm3D.PRESET_${shout(preset)}`,
    assign: (name, value) => `arm.${name === 'skin' ? 'margin' : snake(name)} = ${value}`,
    choice: (name, member) => `NearfaceArm3D.${shout(name)}_${shout(member)}`,
    rig: ({ distance, shoulder, near, fov }) => [
      `arm.spring_length = ${distance}`,
      `arm.shoulder_offset = Vector3(${shoulder}, 0.0, 0.0)`,
      `camera.near = ${near}`,
      `camera.fov = ${fov}`,
    ],
    number: decimal,
  },
  Unity: {
    preset: (preset) =>
      `var nearface = GetComponent<Nearface.NearfaceCamera>();\nvar settings = nearface.Settings;\nsettings.ApplyPreset(Nearface.Core.Preset.${pascal(preset)});`,
    assign: (name, value) => `settings.${pascal(name)} = ${value};`,
    choice: (name, member) => `Nearface.Core.${pascal(name)}.${pascal(member)}`,
    rig: ({ distance, shoulder, near, fov }) => [
      `nearface.ShoulderOffset = new Vector3(${shoulder}, 0f, 0f);`,
      `GetComponent<Camera>().nearClipPlane = ${near};`,
      `GetComponent<Camera>().fieldOfView = ${fov};`,
      '// On each frame, in your orbit script:',
      `transform.position = head - ${distance} * transform.forward;`,
    ],
    number: (value) => `${value}f`,
  },
  C,
  'C++': {
    ...C,
    preset: (preset) => `nearface::Settings settings;\nsettings.apply_preset(NF_PRESET_${shout(preset)});`,
    rig: ({ distance, shoulder, near, fov }) => [
      AXES_NOTE,
      `const float distance = ${distance}, shoulder = ${shoulder};`,
      'request.shoulder = right * shoulder;',
      'request.eye = head + right * shoulder - forward * distance;',
      `request.lens = nearface::Lens::vertical_fov(${fov} * 3.14159265 / 180, aspect, ${near});`,
    ],
  },
  Rust: {
    preset: (preset) =>
      `let mut settings = nearface::Settings::default();\nsettings.apply_preset(nearface::Preset::${pascal(preset)});`,
    assign: (name, value) => `settings.${snake(name)} = ${value};`,
    choice: (name, member) => `nearface::${pascal(name)}::${pascal(member)}`,
    rig: ({ distance, shoulder, near, fov }) => [
      AXES_NOTE,
      `request.shoulder = right * ${shoulder};`,
      `request.eye = head + request.shoulder - forward * ${distance};`,
      `request.lens = nearface::Lens::vertical_fov(${fov}_f64.to_radians(), aspect, ${near})?;`,
    ],
    number: decimal,
  },
} satisfies Record<string, Language>;

export type Engine = keyof typeof LANGUAGES;
export const ENGINES = Object.keys(LANGUAGES) as Engine[];

function literal(language: Language, { name, kind }: SettingDescription, value: number | boolean | string): string {
  if (typeof value === 'string') return language.choice(name, value);
  if (typeof value === 'boolean') return (language.flag ?? String)(value);
  return kind === 'count' ? String(value) : (language.number ?? String)(value);
}

/** The preset, each setting that differs from it, and then the boom and the lens. */
export function codeFor(engine: Engine, preset: Preset, settings: Settings, rig: Rig): string {
  const language: Language = LANGUAGES[engine];
  const base = new Settings().applyPreset(preset);
  const changes = SETTING_DESCRIPTIONS.filter(({ name }) => settings[name] !== base[name]).map((setting) =>
    language.assign(setting.name, literal(language, setting, settings[setting.name])),
  );
  const [distance, shoulder, near, fov] = [rig.distance, rig.shoulder, rig.near, rig.fov].map(
    language.number ?? String,
  );
  return [language.preset(preset), ...changes, '', ...language.rig({ distance, shoulder, near, fov })].join('\n');
}
