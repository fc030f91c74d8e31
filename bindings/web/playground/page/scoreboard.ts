// Each camera's counts, and the plot of its distance.

import type { Game } from '../play/game.js';
import { PLOT_SECONDS } from '../play/record.js';
import type { CameraRecord } from '../play/record.js';
import { byId, setText, themeColor } from './dom.js';

function plot(canvas: HTMLCanvasElement, { samples }: CameraRecord, color: string, game: Game): void {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  if (width === 0) return;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const left = 32;
  const wanted = game.rig.distance;
  const x = (seconds: number): number => width - 6 - ((game.seconds - seconds) / PLOT_SECONDS) * (width - left - 6);
  const y = (distance: number): number => height - 8 - (distance / wanted) * (height - 18);

  pen.font = '11px system-ui, sans-serif';
  pen.textBaseline = 'middle';
  for (const distance of [0, wanted / 2, wanted]) {
    pen.fillStyle = themeColor('rule');
    pen.fillRect(left, y(distance), width - left, 1);
    pen.fillStyle = themeColor('quiet');
    pen.fillText(`${Number(distance.toFixed(1))} m`, 0, y(distance));
  }
  if (samples.length === 0) return;

  pen.beginPath();
  for (const { seconds, distance } of samples) pen.lineTo(x(seconds), y(distance));
  pen.strokeStyle = pen.fillStyle = color;
  pen.lineWidth = 2;
  pen.lineJoin = 'round';
  pen.stroke();
  pen.lineTo(x(game.seconds), y(0));
  pen.lineTo(x(samples[0].seconds), y(0));
  pen.globalAlpha = 0.12;
  pen.fill();

  pen.globalAlpha = 1;
  pen.fillStyle = themeColor('cut');
  samples.forEach(({ seconds, isCut }, index) => {
    const from = x(samples[index - 1]?.seconds ?? seconds);
    if (isCut) pen.fillRect(from, y(0) - 3, x(seconds) - from + 1, 7);
  });
}

export function showScores(game: Game): void {
  for (const name of ['arm', 'nearface'] as const) {
    const record = game.records[name];
    setText(byId(`${name}-cuts`), record.cutFrames.toLocaleString('en'));
    setText(byId(`${name}-jumps`), record.jumps.toLocaleString('en'));
    byId(`${name}-cuts`).classList.toggle('bad', record.cutFrames > 0);
    byId(name).classList.toggle('is-cut', record.samples.at(-1)?.isCut === true);
    plot(byId(`${name}-plot`), record, themeColor(name), game);
  }
}
