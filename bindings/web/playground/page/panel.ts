// The presets, the settings, and the code that they add up to.

import { PRESETS, PRESET_DESCRIPTIONS, SETTING_DESCRIPTIONS, Settings } from 'nearface';
import type { Preset, SettingDescription } from 'nearface';

import { PRESET_RIGS } from '../play/rig.js';
import type { Rig } from '../play/rig.js';
import { byId, choiceButtons, make } from './dom.js';
import { RIG_FIELDS, labelOf, sliderOf, wordsOf } from './fields.js';
import type { Field } from './fields.js';
import { ENGINES, codeFor } from './snippets.js';
import type { Engine } from './snippets.js';

const MAIN_SETTINGS: SettingDescription['name'][] = [
  'lookAheadSeconds',
  'releaseSeconds',
  'maxSlideDegrees',
  'maxRiseDegrees',
  'swapShoulders',
];
const UNITS = { length: ' m', speed: ' m/s', seconds: ' s', degrees: '°', turn_rate: '°/s', factor: '×' };

export class Panel {
  readonly #settings: Settings;
  readonly #rig: Rig;
  readonly #refreshers: (() => void)[] = [];
  #preset: Preset = 'adventure';
  #engine: Engine = ENGINES[0];

  constructor(settings: Settings, rig: Rig) {
    this.#settings = settings;
    this.#rig = rig;
    byId('rig').append(...RIG_FIELDS.map((field) => this.#row(rig, field)));
    let group = '';
    for (const field of SETTING_DESCRIPTIONS) {
      if (MAIN_SETTINGS.includes(field.name)) {
        byId('main-settings').append(this.#row(settings, field));
        continue;
      }
      if (field.group !== group) byId('other-settings').append(make('h3', {}, (group = field.group)));
      byId('other-settings').append(this.#row(settings, field));
    }

    choiceButtons(byId('presets'), PRESETS, this.#preset, (preset) => {
      this.#preset = preset;
      Object.assign(settings, new Settings().applyPreset(preset));
      Object.assign(rig, PRESET_RIGS[preset]);
      byId('preset-description').textContent = PRESET_DESCRIPTIONS[preset];
      this.#refresh();
    });
    choiceButtons(byId('engines'), ENGINES, this.#engine, (engine) => {
      this.#engine = engine;
      this.#refresh();
    });
    byId('tune').onclick = () => {
      byId('tune').ariaPressed = String(document.body.classList.toggle('is-tuning'));
    };
    byId('copy').onclick = () => void this.#copy();
  }

  #refresh(): void {
    for (const refresh of this.#refreshers) refresh();
    byId('code').textContent = codeFor(this.#engine, this.#preset, this.#settings, this.#rig);
    byId('copy').textContent = 'Copy';
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(byId('code').textContent);
      byId('copy').textContent = 'Copied';
    } catch {
      // A page that is not served securely has no clipboard.
      getSelection()?.selectAllChildren(byId('code'));
      byId('copy').textContent = 'Selected';
    }
  }

  #row(owner: object, field: Field): HTMLElement {
    const values = owner as Record<string, number | boolean | string>;
    const { name, kind, unit, choices = [] } = field;
    const output = make('output');
    const input =
      kind === 'choice'
        ? make('select', {}, ...choices.map((value) => make('option', { value }, wordsOf(value))))
        : make('input');
    input.name = name;
    if (input instanceof HTMLInputElement && kind === 'switch') input.type = 'checkbox';
    else if (input instanceof HTMLInputElement) Object.assign(input, { type: 'range' }, sliderOf(field));
    input.oninput = () => {
      if (input instanceof HTMLSelectElement) values[name] = input.value;
      else values[name] = kind === 'switch' ? input.checked : input.valueAsNumber;
      this.#refresh();
    };
    this.#refreshers.push(() => {
      if (input instanceof HTMLInputElement && kind === 'switch') input.checked = values[name] === true;
      else input.value = String(values[name]);
      if (input.type === 'range') output.value = `${values[name]}${unit ? UNITS[unit] : ''}`;
    });
    return make(
      'label',
      { className: 'row', title: field.description },
      make('span', {}, labelOf(field)),
      input,
      output,
    );
  }
}
