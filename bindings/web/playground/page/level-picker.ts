import { joinDrops } from '../import/files.js';
import { importLevel } from '../import/import-level.js';
import { AS_IT_IS } from '../import/placing.js';
import type { Placing } from '../import/placing.js';
import { courtyard } from '../world/courtyard.js';
import type { Level } from '../world/level.js';
import { byId } from './dom.js';

function tell(state: 'busy' | 'done' | 'doubt' | 'problem', text: string, share = 0): void {
  byId('notice').hidden = false;
  byId('notice').dataset.state = state;
  byId('notice-text').textContent = text;
  byId<HTMLProgressElement>('progress').value = share;
}

/** Lets the player drop or choose a level. `play` is called only with one that could be read. */
export function offerLevels(play: (level: Level) => void): void {
  const [scale, up] = [byId<HTMLSelectElement>('scale'), byId<HTMLSelectElement>('up')];
  let reading = new AbortController();
  let files: File[] = [];
  let couldBeRead = true;

  const open = async (placing: Placing): Promise<void> => {
    reading.abort();
    const { signal } = (reading = new AbortController());
    [scale.value, up.value] = [String(placing.scale), placing.up];
    // Until they have been read, the files may be waiting for the next drop.
    couldBeRead = false;
    byId('placing').hidden = true;
    tell('busy', 'Opening…');
    try {
      const { level, description, doubts } = await importLevel(
        files,
        placing,
        (stage, share) => tell('busy', `${stage}…`, share),
        signal,
      );
      couldBeRead = true;
      byId('placing').hidden = false;
      if (level) {
        play(level);
        byId('back').hidden = false;
      }
      tell(!level ? 'problem' : doubts.length > 0 ? 'doubt' : 'done', [description, ...doubts].join(' '));
    } catch (error) {
      if (!signal.aborted) tell('problem', (error as Error).message);
    }
  };
  const receive = (dropped: File[]): void => {
    if (dropped.length === 0) return;
    files = joinDrops(couldBeRead ? [] : files, dropped);
    void open(AS_IT_IS);
  };
  scale.onchange = up.onchange = () => void open({ scale: Number(scale.value), up: up.value as Placing['up'] });

  const input = byId<HTMLInputElement>('file');
  byId('open').onclick = () => input.click();
  input.onchange = () => {
    receive([...input.files!]);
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
    receive([...(event.dataTransfer?.files ?? [])]);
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
