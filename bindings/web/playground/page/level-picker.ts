import { importLevel } from '../import/import-level.js';
import { courtyard } from '../world/courtyard.js';
import type { Level } from '../world/level.js';
import { byId } from './dom.js';

function tell(state: 'busy' | 'done' | 'problem', text: string, share = 0): void {
  byId('notice').hidden = false;
  byId('notice').dataset.state = state;
  byId('notice-text').textContent = text;
  byId<HTMLProgressElement>('progress').value = share;
}

/** Lets the player drop or choose a level. `play` is called only with one that could be read. */
export function offerLevels(play: (level: Level) => void): void {
  let reading = new AbortController();
  const open = async (files: File[]): Promise<void> => {
    if (files.length === 0) return;
    reading.abort();
    const { signal } = (reading = new AbortController());
    tell('busy', 'Opening…');
    try {
      const { level, description } = await importLevel(
        files,
        (stage, share) => tell('busy', `${stage}…`, share),
        signal,
      );
      play(level);
      byId('back').hidden = false;
      tell('done', description);
    } catch (error) {
      if (!signal.aborted) tell('problem', (error as Error).message);
    }
  };

  const input = byId<HTMLInputElement>('file');
  byId('open').onclick = () => input.click();
  input.onchange = () => {
    void open([...input.files!]);
    input.value = '';
  };
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('is-dropping');
  });
  addEventListener('dragleave', () => document.body.classList.remove('is-dropping'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('is-dropping');
    void open([...(event.dataTransfer?.files ?? [])]);
  });
  byId('dismiss').onclick = () => {
    reading.abort();
    byId('notice').hidden = true;
  };
  byId('back').onclick = () => {
    reading.abort();
    play(courtyard());
    byId('back').hidden = byId('notice').hidden = true;
  };
}
