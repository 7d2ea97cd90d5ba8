import { CanvasTexture, ShaderMaterial, Vector3 } from 'three';
import { CUBE_HUES, channelsOf } from '../../../controls/palette.ts';
import { SHAPE_PATHS } from '../../ui/shapes.tsx';

/** The colour after those of the cubes: the plinth's, which has no shape. */
export const PLINTH = CUBE_HUES.length;
const PAINTS = [...CUBE_HUES, { hex: '#2B3247', ink: '#2B3247' }];
const TILE = 256;
const SHAPE_SHARE = 0.44;

const vertexShader = /* glsl */ `
  uniform vec3 paints[${PAINTS.length}];
  uniform vec3 inks[${PAINTS.length}];
  attribute vec3 look; // colour, whiteness, and 1 for a glow, which takes no light
  varying vec3 vLook, vPaint, vInk, vFacing, vPlace;

  void main() {
    vLook = look;
    vPaint = paints[int(look.x + 0.5)];
    vInk = inks[int(look.x + 0.5)];
    vFacing = mat3(instanceMatrix) * normal;
    vPlace = position;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D shapes;
  varying vec3 vLook, vPaint, vInk, vFacing, vPlace;
  const vec3 LIGHT = normalize(vec3(-0.35, 0.75, 0.56));
  const vec3 GLINT = normalize(vec3(-0.3, 0.62, 0.72));

  void main() {
    // The shape is on the front and on the back, so that it shows all through a flip.
    vec2 onFace = vec2(vPlace.x * sign(vPlace.z), vPlace.y) + 0.5;
    float shape = texture2D(shapes, vec2((floor(vLook.x + 0.5) + onFace.x) / ${PAINTS.length}.0, onFace.y)).a;
    vec3 colour = mix(vPaint, vInk, 0.8 * shape * step(0.49, abs(vPlace.z)));

    // Light is measured against what a front face gets, so that a front face keeps its true colour.
    vec3 facing = normalize(vFacing);
    float light = dot(facing, LIGHT) - LIGHT.z;
    colour = light > 0.0 ? mix(colour, vec3(1.0), 1.3 * light) : colour * (1.0 + 0.5 * light);
    colour += 0.25 * pow(max(dot(facing, GLINT), 0.0), 60.0);
    // Less light reaches into the gaps between cubes.
    colour *= 1.0 - 0.3 * (0.5 - vPlace.z) * (1.0 - abs(facing.z));

    gl_FragColor = vec4(mix(mix(colour, vPaint, vLook.z), vec3(1.0), vLook.y), 1.0);
  }
`;

/** Each colour's shape on a tile of its own, side by side. */
function shapeAtlas(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE * PAINTS.length, height: TILE });
  const pen = canvas.getContext('2d');
  const [scale, margin] = [(TILE * SHAPE_SHARE) / 100, (TILE * (1 - SHAPE_SHARE)) / 2];
  for (const [index, { shape }] of CUBE_HUES.entries()) {
    pen?.setTransform(scale, 0, 0, scale, index * TILE + margin, margin);
    pen?.fill(new Path2D(SHAPE_PATHS[shape]));
  }
  return new CanvasTexture(canvas);
}

/** As the screen shows it: the shader's output goes there unconverted. */
function shaderColour(hex: string): Vector3 {
  return new Vector3(...channelsOf(hex)).divideScalar(255);
}

export function cubeMaterial(): ShaderMaterial {
  const uniforms = {
    paints: { value: PAINTS.map(({ hex }) => shaderColour(hex)) },
    inks: { value: PAINTS.map(({ ink }) => shaderColour(ink)) },
    shapes: { value: shapeAtlas() },
  };
  return new ShaderMaterial({ uniforms, vertexShader, fragmentShader });
}
