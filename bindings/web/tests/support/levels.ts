// Level files for the playground to read.

/** A flat OBJ floor of `cells` by `cells` quads, 1 m each, at a height of 2 m. */
export function floorObj(cells: number): string {
  const lines: string[] = [];
  const side = cells + 1;
  for (let at = 0; at < side * side; at++) lines.push(`v ${at % side} 2 ${Math.floor(at / side)}`);
  for (let at = 1; at < side * cells; at++) {
    if (at % side !== 0) lines.push(`f ${at} ${at + side} ${at + side + 1} ${at + 1}`);
  }
  return lines.join('\n');
}

/** One triangle of floor, which its node lifts to a height of 5 m. Its texture is missing, and must not matter. */
export function floorGltf(bufferUri?: string): { json: string; bin: Buffer } {
  const bin = Buffer.from(new Float32Array([0, 0, 0, 0, 0, 30, 30, 0, 0]).buffer);
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [0, 5, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'missing.png' }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [30, 0, 30] }],
    bufferViews: [{ buffer: 0, byteLength: bin.length }],
    buffers: [{ byteLength: bin.length, uri: bufferUri }],
  });
  return { json, bin };
}

export function floorGlb(): Buffer {
  const { json, bin } = floorGltf();
  const text = Buffer.from(json.padEnd(Math.ceil(json.length / 4) * 4));
  const number = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
  const chunks = Buffer.concat([
    number(text.length),
    Buffer.from('JSON'),
    text,
    number(bin.length),
    Buffer.from('BIN\0'),
    bin,
  ]);
  return Buffer.concat([Buffer.from('glTF'), number(2), number(12 + chunks.length), chunks]);
}
