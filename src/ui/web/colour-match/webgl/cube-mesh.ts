import { DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, Object3D } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { SIDE } from '../../../../games/colour-match/rules/options.ts';
import { MAX_PARTICLES, type Pose } from './animations.ts';
import { BASE_COLOUR, cubeMaterial } from './cube-material.ts';

/** The distance between the centres of neighbouring unit cubes. */
export const CUBE_SPACING = 1.09;
export const BASE_HEIGHT = 0.3;
const BEVEL = { segments: 2, radius: 0.11 };
/** Instances for the cubes, their highlights, the cleared cubes, the particles and the base. */
const CAPACITY = 3 * SIDE.max ** 2 + MAX_PARTICLES + SIDE.max + 1;

/** The whole scene as one instanced mesh, and so one draw call. It is refilled for each frame. */
export class CubeMesh {
  readonly mesh: InstancedMesh;
  readonly #appearance = new InstancedBufferAttribute(new Float32Array(CAPACITY * 3), 3).setUsage(DynamicDrawUsage);
  readonly #transform = new Object3D();

  constructor() {
    const geometry = new RoundedBoxGeometry(1, 1, 1, BEVEL.segments, BEVEL.radius).setAttribute(
      'appearance',
      this.#appearance,
    );
    this.mesh = new InstancedMesh(geometry, cubeMaterial(), CAPACITY);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.instanceMatrix.needsUpdate = true;
    this.#appearance.needsUpdate = true;
  }

  addCube(pose: Pose): void {
    this.#transform.scale.setScalar(pose.size);
    this.#add(pose, false);
  }

  /** A bright border round a cube. Neighbouring borders overlap, so that a group has one outline. */
  addGlow(pose: Pose, colour: number): void {
    this.#addPlate({ ...pose, colour, flash: 0.7 }, 0.11, 0.37);
  }

  /** A white border inside a dark one, which contrasts with every colour. */
  addSelection(pose: Pose): void {
    this.#addPlate({ ...pose, flash: 1 }, 0.1, 0.37);
    this.#addPlate({ ...pose, colour: BASE_COLOUR, flash: 0 }, 0.17, 0.33);
  }

  addBase(column: number): void {
    this.#transform.scale.set(1.04, BASE_HEIGHT, 1.5);
    const y = -(0.55 + BASE_HEIGHT / 2) / CUBE_SPACING;
    this.#add({ x: column, y, z: 0, size: 1, spin: 0, colour: BASE_COLOUR, flash: 0 }, false);
  }

  #addPlate(pose: Pose, rim: number, forward: number): void {
    const side = pose.size * (1 + 2 * rim);
    this.#transform.scale.set(side, side, 0.12);
    this.#add({ ...pose, z: pose.z + forward * pose.size }, true);
  }

  #add({ x, y, z, spin, colour, flash }: Pose, isUnlit: boolean): void {
    const transform = this.#transform;
    transform.position.set(x * CUBE_SPACING, y * CUBE_SPACING, z);
    transform.rotation.y = spin;
    transform.updateMatrix();
    this.#appearance.setXYZ(this.mesh.count, colour, flash, Number(isUnlit));
    this.mesh.setMatrixAt(this.mesh.count++, transform.matrix);
  }
}
