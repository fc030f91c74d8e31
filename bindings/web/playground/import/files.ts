const isLevel = ({ name }: File): boolean => /\.(glb|gltf|obj)$/i.test(name);
const isBuffer = ({ name }: File): boolean => /\.bin$/i.test(name);

/** An error that belongs to one of the dropped files, which need not be the level's own. */
export class FileError extends Error {
  constructor(name: string, cause: string) {
    super(`Cannot read ${name}: ${cause.replace(/\.$/, '')}.`);
  }
}

/** Joins a drop to the files that could not be opened by themselves, since a .gltf and its .bin may come one by one. */
export function joinDrops(waiting: File[], dropped: File[]): File[] {
  const isWaitingForBuffers = waiting.some(({ name }) => /\.gltf$/i.test(name));
  // A buffer that waits beside one level is not given to another, even under the same name.
  const belongTogether = waiting.every(isBuffer) || (isWaitingForBuffers && dropped.every(isBuffer));
  const kept = belongTogether && dropped.some((file) => isLevel(file) || isBuffer(file)) ? waiting : [];
  return [...dropped, ...kept.filter((old) => !dropped.some(({ name }) => name === old.name))];
}

export function levelAmong(files: File[]): File {
  const level = files.find(isLevel);
  if (level) return level;
  const buffer = files.find(isBuffer);
  if (buffer) throw new Error(`${buffer.name} is only a part of a level. Now drop its .gltf file.`);
  throw new FileError(files[0].name, 'a level must be a .glb, .gltf or .obj file');
}
