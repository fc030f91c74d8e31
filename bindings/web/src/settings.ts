import { NF_OK, SIZE_OF } from './generated/abi.js';
import { PRESETS, SettingValues, readSettings, writeSettings } from './generated/settings.js';
import type { Preset } from './generated/settings.js';
import { NearfaceError, wasm } from './module.js';
import { choiceCode } from './structs.js';

/** How the camera behaves. Any field may change between frames. Lengths are in your units. */
export class Settings extends SettingValues {
  /** The defaults, for a world with this many units in a metre: 100 for centimetres. */
  constructor(unitsPerMetre = 1) {
    super();
    const module = wasm();
    module.check(module.exports.nf_settings_init(module.settings, SIZE_OF.nf_settings, unitsPerMetre));
    readSettings(module.view, module.settings, this);
    // A misspelt setting then throws.
    Object.seal(this);
  }

  /** Sets every field that any preset governs, and leaves the others alone. */
  applyPreset(preset: Preset): this {
    const code = choiceCode('preset', preset, PRESETS);
    const module = wasm();
    writeSettings(module.view, module.settings, this);
    const status = module.exports.nf_settings_preset(module.settings, code);
    const problem = status === NF_OK ? null : this.problem();
    if (problem !== null) throw new NearfaceError(problem, status);
    module.check(status);
    readSettings(module.view, module.settings, this);
    return this;
  }

  /** Names the first field that is out of range, or returns null. A field of the wrong type throws. */
  problem(): string | null {
    const module = wasm();
    writeSettings(module.view, module.settings, this);
    const address = module.exports.nf_settings_problem(module.settings);
    return address === 0 ? null : module.text(address);
  }
}
