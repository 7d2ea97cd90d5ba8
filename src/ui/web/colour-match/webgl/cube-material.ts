import { CanvasTexture, ShaderMaterial, Vector3 } from 'three';
import { STONE } from '../../../../games/colour-match/rules/board.ts';
import { CUBE_HUES, channelsOf, STONE_HEX } from '../../../shared/palette.ts';
import { SHAPE_PATHS } from '../../components/shapes.tsx';

/** The palette index of the base under the board. It follows the cubes' colours and the stone's. */
export const BASE_COLOUR = STONE + 1;
const PALETTE = [...CUBE_HUES, { hex: STONE_HEX, ink: STONE_HEX }, { hex: '#2B3247', ink: '#2B3247' }];
const TILE = 256;
const SHAPE_SHARE = 0.44;

const vertexShader = /* glsl */ `
  uniform vec3 colours[${PALETTE.length}];
  uniform vec3 inks[${PALETTE.length}];
  attribute vec3 appearance; // palette index, blend towards white, and 1 if unlit
  varying vec3 vAppearance, vColour, vInk, vNormal, vPosition;

  void main() {
    vAppearance = appearance;
    vColour = colours[int(appearance.x + 0.5)];
    vInk = inks[int(appearance.x + 0.5)];
    vNormal = mat3(instanceMatrix) * normal;
    vPosition = position;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D shapes;
  varying vec3 vAppearance, vColour, vInk, vNormal, vPosition;
  const vec3 LIGHT = normalize(vec3(-0.35, 0.75, 0.56));
  const vec3 HALF_VECTOR = normalize(vec3(-0.3, 0.62, 0.72));

  float noise(vec3 point) {
    return fract(sin(dot(floor(point), vec3(12.9898, 78.233, 37.719))) * 43758.5453);
  }

  void main() {
    // The shape is on the front and on the back, so that it stays visible during a flip.
    vec2 onFace = vec2(vPosition.x * sign(vPosition.z), vPosition.y) + 0.5;
    float shape = texture2D(shapes, vec2((floor(vAppearance.x + 0.5) + onFace.x) / ${PALETTE.length}.0, onFace.y)).a;
    vec3 colour = mix(vColour, vInk, 0.8 * shape * step(0.49, abs(vPosition.z)));

    // A stone is rough: patches of two sizes, turned so that they do not line up with its edges.
    vec3 grain = mat3(0.8, 0.5, 0.3, -0.5, 0.8, 0.2, -0.2, -0.3, 0.9) * vPosition;
    float isStone = step(abs(vAppearance.x - ${STONE}.0), 0.5) * (1.0 - vAppearance.z);
    colour *= 1.0 + isStone * (0.3 * noise(3.5 * grain) + 0.22 * noise(13.0 * grain) - 0.3);

    // Lighting is relative to a front face, so that front faces show the exact palette colour.
    vec3 facing = normalize(vNormal);
    float light = dot(facing, LIGHT) - LIGHT.z;
    colour = light > 0.0 ? mix(colour, vec3(1.0), 1.3 * light) : colour * (1.0 + 0.5 * light);
    colour += 0.25 * pow(max(dot(facing, HALF_VECTOR), 0.0), 60.0);
    // Approximate ambient occlusion in the gaps between cubes.
    colour *= 1.0 - 0.3 * (0.5 - vPosition.z) * (1.0 - abs(facing.z));

    gl_FragColor = vec4(mix(mix(colour, vColour, vAppearance.z), vec3(1.0), vAppearance.y), 1.0);
  }
`;

/** A texture with one tile for each colour's shape, in a row. */
function shapeAtlas(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE * PALETTE.length, height: TILE });
  const context = canvas.getContext('2d');
  const [scale, margin] = [(TILE * SHAPE_SHARE) / 100, (TILE * (1 - SHAPE_SHARE)) / 2];
  for (const [index, { shape }] of CUBE_HUES.entries()) {
    context?.setTransform(scale, 0, 0, scale, index * TILE + margin, margin);
    context?.fill(new Path2D(SHAPE_PATHS[shape]));
  }
  return new CanvasTexture(canvas);
}

/** In sRGB, since the shader's output gets no colour space conversion. */
function shaderColour(hex: string): Vector3 {
  return new Vector3(...channelsOf(hex)).divideScalar(255);
}

export function cubeMaterial(): ShaderMaterial {
  const uniforms = {
    colours: { value: PALETTE.map(({ hex }) => shaderColour(hex)) },
    inks: { value: PALETTE.map(({ ink }) => shaderColour(ink)) },
    shapes: { value: shapeAtlas() },
  };
  return new ShaderMaterial({ uniforms, vertexShader, fragmentShader });
}
