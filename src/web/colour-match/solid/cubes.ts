import { DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, Object3D } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { SIDE } from '../../../colour-match/options.ts';
import { MOST_SHARDS, type Pose } from './choreography.ts';
import { cubeMaterial, PLINTH } from './cube-material.ts';

/** From the middle of one unit cube to that of the next. */
export const PITCH = 1.09;
export const PLINTH_HEIGHT = 0.3;
const BEVEL = { segments: 2, radius: 0.11 };
/** The cubes, their glows, those that are leaving, the shards and the plinth. */
const CAPACITY = 3 * SIDE.max ** 2 + MOST_SHARDS + SIDE.max + 1;

/** All that is drawn, as one instanced mesh and so one draw call. It is filled anew for each frame. */
export class Cubes {
  readonly mesh: InstancedMesh;
  readonly #looks = new InstancedBufferAttribute(new Float32Array(CAPACITY * 3), 3).setUsage(DynamicDrawUsage);
  readonly #stamp = new Object3D();

  constructor() {
    const geometry = new RoundedBoxGeometry(1, 1, 1, BEVEL.segments, BEVEL.radius).setAttribute('look', this.#looks);
    this.mesh = new InstancedMesh(geometry, cubeMaterial(), CAPACITY);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.instanceMatrix.needsUpdate = true;
    this.#looks.needsUpdate = true;
  }

  addCube(pose: Pose): void {
    if (pose.size <= 0) return;
    this.#stamp.scale.setScalar(pose.size);
    this.#add(pose, false);
  }

  /** A bright plate round a cube. Those of neighbours meet, so that a group has one outline. */
  addGlow(pose: Pose, colour: number): void {
    this.#addPlate({ ...pose, colour, flash: 0.7 }, 0.11, 0.37);
  }

  /** White within dark, which shows against any cube and any glow. */
  addSelection(pose: Pose): void {
    this.#addPlate({ ...pose, flash: 1 }, 0.1, 0.37);
    this.#addPlate({ ...pose, colour: PLINTH, flash: 0 }, 0.17, 0.33);
  }

  addPlinth(column: number): void {
    this.#stamp.scale.set(1.04, PLINTH_HEIGHT, 1.5);
    const y = -(0.55 + PLINTH_HEIGHT / 2) / PITCH;
    this.#add({ x: column, y, z: 0, size: 1, spin: 0, colour: PLINTH, flash: 0 }, false);
  }

  #addPlate(pose: Pose, rim: number, forward: number): void {
    const side = pose.size * (1 + 2 * rim);
    this.#stamp.scale.set(side, side, 0.12);
    this.#add({ ...pose, z: pose.z + forward * pose.size }, true);
  }

  #add({ x, y, z, spin, colour, flash }: Pose, isUnlit: boolean): void {
    const stamp = this.#stamp;
    stamp.position.set(x * PITCH, y * PITCH, z);
    stamp.rotation.y = spin;
    stamp.updateMatrix();
    this.#looks.setXYZ(this.mesh.count, colour, flash, Number(isUnlit));
    this.mesh.setMatrixAt(this.mesh.count++, stamp.matrix);
  }
}
