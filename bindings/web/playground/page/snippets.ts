// The chosen preset and settings, as code for each engine.

import { SETTING_DESCRIPTIONS, Settings } from 'nearface';
import type { Preset, SettingDescription } from 'nearface';

const snake = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const shout = (name: string): string => snake(name).toUpperCase();
const pascal = (name: string): string => name[0].toUpperCase() + name.slice(1);
const decimal = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

interface Language {
  preset(preset: Preset): string;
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
  flag: (value) => String(Number(value)),
};

const LANGUAGES = {
  Web: {
    preset: (preset) => `rig.settings.applyPreset('${preset}');`,
    assign: (name, value) => `rig.settings.${name} = ${value};`,
    choice: (_, member) => `'${member}'`,
  },
  Godot: {
    preset: (preset) => `arm.preset = NearfaceArm3D.PRESET_${shout(preset)}`,
    assign: (name, value) => `arm.${name === 'skin' ? 'margin' : snake(name)} = ${value}`,
    choice: (name, member) => `NearfaceArm3D.${shout(name)}_${shout(member)}`,
    number: decimal,
  },
  Unity: {
    preset: (preset) =>
      `var settings = GetComponent<Nearface.NearfaceCamera>().Settings;\nsettings.ApplyPreset(Nearface.Core.Preset.${pascal(preset)});`,
    assign: (name, value) => `settings.${pascal(name)} = ${value};`,
    choice: (name, member) => `Nearface.Core.${pascal(name)}.${pascal(member)}`,
    number: (value) => `${value}f`,
  },
  C,
  'C++': {
    ...C,
    preset: (preset) => `nearface::Settings settings;\nsettings.apply_preset(NF_PRESET_${shout(preset)});`,
  },
  Rust: {
    preset: (preset) =>
      `let mut settings = nearface::Settings::default();\nsettings.apply_preset(nearface::Preset::${pascal(preset)});`,
    assign: (name, value) => `settings.${snake(name)} = ${value};`,
    choice: (name, member) => `nearface::${pascal(name)}::${pascal(member)}`,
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

/** The preset, and then each setting that differs from it. */
export function codeFor(engine: Engine, preset: Preset, settings: Settings): string {
  const language: Language = LANGUAGES[engine];
  const base = new Settings().applyPreset(preset);
  const changes = SETTING_DESCRIPTIONS.filter(({ name }) => settings[name] !== base[name]).map((setting) =>
    language.assign(setting.name, literal(language, setting, settings[setting.name])),
  );
  return [language.preset(preset), ...changes].join('\n');
}
