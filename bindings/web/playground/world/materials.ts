import { BackSide, Mesh, MeshBasicMaterial, MeshLambertMaterial } from 'three';
import type { Material, MeshLambertMaterialParameters, Object3D } from 'three';

/** Shows the inside of a closed mesh, which a player sees only when the near face has cut it. */
export const insideMaterial = new MeshBasicMaterial({
  side: BackSide,
  fog: false,
  toneMapped: false,
  polygonOffset: true,
  polygonOffsetFactor: 2,
  polygonOffsetUnits: 2,
});

const MASONRY = /* glsl */ `
  vec3 facing = abs(normalize(cross(dFdx(vPlace), dFdy(vPlace))));
  bool isFloor = facing.y > 0.7;
  vec2 cell = isFloor ? vPlace.xz / 1.25 + 0.37 : vec2(facing.x > facing.z ? vPlace.z : vPlace.x, vPlace.y) / vec2(1.1, 0.45) + 0.013;
  vec2 blur = fwidth(cell);
  if (!isFloor) cell.x += 0.5 * floor(cell.y);
  vec2 inside = smoothstep(vec2(0.0), blur + (isFloor ? vec2(0.012) : vec2(0.01, 0.024)), 0.5 - abs(fract(cell) - 0.5));
  float nearness = 1.0 - smoothstep(0.05, 0.4, max(blur.x, blur.y));
  float tint = fract(sin(dot(floor(cell), vec2(12.99, 78.23))) * 437.585);
  diffuseColor.rgb *= mix(0.96, (0.9 + 0.16 * tint) * mix(0.68, 1.0, inside.x * inside.y), nearness);
`;

/** Courses of stone on walls and flags on floors, drawn from world positions so that any mesh can have them. */
export function masonry(parameters: MeshLambertMaterialParameters): MeshLambertMaterial {
  const material = new MeshLambertMaterial(parameters);
  material.onBeforeCompile = (shader) => {
    const declaration = 'varying vec3 vPlace;\n';
    shader.vertexShader =
      declaration + shader.vertexShader.replace('#include <begin_vertex>', '$&\nvPlace = position;');
    shader.fragmentShader = declaration + shader.fragmentShader.replace('#include <color_fragment>', `$&\n${MASONRY}`);
  };
  return material;
}

/** For things that fade. */
export function paint(color: number, parameters: MeshLambertMaterialParameters = {}): MeshLambertMaterial {
  return new MeshLambertMaterial({ color, transparent: true, ...parameters });
}

export function setOpacity(root: Object3D, opacity: number): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    // The inside of a solid would show through its faded front.
    if (object.material === insideMaterial) object.visible = opacity === 1;
    else (object.material as Material).opacity = opacity;
  });
}
