import { Settings } from 'nearface';

import { Controls } from './page/controls.js';
import { byId, setText } from './page/dom.js';
import { offerLevels } from './page/level-picker.js';
import { Panel } from './page/panel.js';
import { showScores } from './page/scoreboard.js';
import { Stage } from './page/stage.js';
import { Game } from './play/game.js';
import { Rig } from './play/rig.js';
import { courtyard } from './world/courtyard.js';

/** On a slower computer, the game slows down rather than taking longer steps. */
const LONGEST_STEP_SECONDS = 1 / 20;

function run(stage: Stage): void {
  const [settings, rig] = [new Settings(), new Rig()];
  new Panel(settings, rig);
  let game = new Game(courtyard(), rig, settings);
  let isPaused = false;
  let needsDrawing = true;
  stage.show(game);

  const step = (dt: number): void => {
    rig.aspect = byId('nearface').clientWidth / byId('nearface').clientHeight;
    game.step(dt);
  };
  const controls = new Controls(() => {
    game.takeOver();
    isPaused = false;
  });
  offerLevels((level) => {
    const next = new Game(level, rig, settings);
    game.dispose();
    stage.show((game = next));
    isPaused = false;
  });
  byId('autoplay').onclick = () => {
    if (game.autopilot) game.takeOver();
    else game.playByItself();
    isPaused = false;
  };
  byId('pause').onclick = () => (isPaused = !isPaused);
  byId('reset').onclick = () => Object.values(game.records).forEach((record) => record.resetCounts());
  byId('whole-level').onclick = (event) => {
    event.stopPropagation();
    needsDrawing = true;
    stage.map.showsWholeLevel = document.body.classList.toggle('shows-whole-level');
    byId('whole-level').ariaPressed = String(stage.map.showsWholeLevel);
  };
  byId('map').onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = byId('map').getBoundingClientRect();
    const { x, z } = stage.map.pointAt((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    game.goNear(x, z);
    isPaused = false;
  };
  for (const event of ['resize', 'input', 'click']) addEventListener(event, () => (needsDrawing = true));

  // "#at=12" opens on that second of the tour, paused.
  const startSeconds = Math.min(Number(new URLSearchParams(location.hash.slice(1)).get('at')), 600);
  while (game.seconds < startSeconds) step(1 / 60);
  isPaused = startSeconds > 0;

  let last = performance.now();
  const frame = (now: number): void => {
    requestAnimationFrame(frame);
    const dt = Math.min(Math.max(now - last, 0) / 1000, LONGEST_STEP_SECONDS);
    last = now;
    if (isPaused && !needsDrawing) return;
    needsDrawing = false;
    if (!game.autopilot) controls.steer(game.intent);
    step(isPaused ? 0 : dt);
    setText(byId('pause'), isPaused ? 'Resume' : 'Pause');
    byId('autoplay').ariaPressed = String(game.autopilot !== null);
    setText(
      byId('caption'),
      game.autopilot ? game.autopilot.caption || 'Wandering through your level' : 'You have the controls',
    );
    setText(
      byId('place'),
      game.character.feet
        .toArray()
        .map((metres) => metres.toFixed(1).replace('-0.0', '0.0'))
        .join(', '),
    );
    byId('lock').hidden = !game.level.enemy;
    byId('lock').ariaPressed = String(game.intent.lockOn);
    setText(byId('clock'), `${game.seconds.toFixed(1)} s`);
    showScores(game);
    // Last, since new text can move the views.
    stage.draw();
  };
  requestAnimationFrame(frame);
}

function openStage(): Stage | null {
  try {
    return new Stage();
  } catch {
    byId('no-webgl').hidden = false;
    document.body.classList.add('is-unusable');
    return null;
  }
}

const stage = openStage();
if (stage) run(stage);
