// What the panel shows for each setting: its label, and the steps of its slider.

import { PRESETS, Settings } from 'nearface';
import type { SettingDescription } from 'nearface';

import { PRESET_RIGS, Rig } from '../play/rig.js';

export type Field = Omit<SettingDescription, 'name' | 'group'> & { name: string; label?: string };

export const RIG_FIELDS: Field[] = [
  {
    name: 'distance',
    kind: 'number',
    unit: 'length',
    min: 1,
    usualMax: 10,
    description: 'How far the camera wants to be from the character.',
  },
  {
    name: 'shoulder',
    label: 'Shoulder offset',
    kind: 'number',
    unit: 'length',
    min: -1,
    usualMax: 1,
    description: 'How far the camera wants to be to the right.',
  },
  {
    name: 'near',
    label: 'Near plane',
    kind: 'number',
    unit: 'length',
    min: 0.05,
    usualMax: 0.55,
    description: 'The near distance.',
  },
  {
    name: 'fov',
    label: 'Field of view',
    kind: 'number',
    unit: 'degrees',
    min: 30,
    usualMax: 100,
    description: 'The vertical field of view.',
  },
];

export function wordsOf(name: string): string {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1);
}

export function labelOf({ name, label }: Field): string {
  return label ?? wordsOf(name.replace(/Seconds$/, 'Time').replace(/Degrees$/, ''));
}

/** The coarsest steps that give at least 20 stops, and on which every preset's value lies. */
export function sliderOf({ name, kind, min = 0, usualMax = 1 }: Field): { min: number; max: number; step: number } {
  const values = PRESETS.map((preset) => {
    const all: Record<string, unknown> = {
      ...new Settings().applyPreset(preset),
      ...new Rig(),
      ...PRESET_RIGS[preset],
    };
    return all[name] as number;
  });
  let decimals = kind === 'count' ? 0 : Math.max(-Math.floor(Math.log10((usualMax - min) / 20)), 0);
  while (values.some((value) => Number(value.toFixed(decimals)) !== value)) decimals++;
  const stops = 10 ** decimals;
  // The steps are counted from the least value, so that must be on one too.
  return { min: Math.ceil(min * stops) / stops, max: Math.max(usualMax, ...values), step: 1 / stops };
}
