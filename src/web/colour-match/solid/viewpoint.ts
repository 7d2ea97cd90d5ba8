import { Box2, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Board, Cell } from '../../../colour-match/board.ts';
import type { Spot } from '../labels.tsx';
import { PITCH, PLINTH_HEIGHT } from './cubes.ts';

/** Where the eye is from the middle of the wall, in wall sizes: above and to the right, so that tops and sides show. */
const EYE = new Vector3(1.15, 1.2, 3);
/** The lens is turned only part of the way to the wall, and shifted the rest, so that rows stay nearly level. */
const GAZE = new Vector3(-0.13, -0.05, -1);
const FRONT = new Plane(new Vector3(0, 0, 1), -0.5);
const DEPTH = { near: 1, far: 200 };

type Size = Pick<Board, 'width' | 'height'>;

function cornersOf({ width, height }: Size): Vector3[] {
  const reach = 0.62;
  return [-reach, (width - 1) * PITCH + reach].flatMap((x) =>
    [-reach - PLINTH_HEIGHT, (height - 1) * PITCH + reach].flatMap((y) => [-0.5, 1].map((z) => new Vector3(x, y, z))),
  );
}

/** The camera, and the way between cells and the picture. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera();
  readonly #raycaster = new Raycaster();

  /** Makes the whole wall as large as fits a picture of this shape. */
  frame(wall: Size, aspect: number): void {
    const { camera } = this;
    camera.position.set(wall.width - 1, wall.height - 1, 0).multiplyScalar(PITCH / 2);
    camera.position.addScaledVector(EYE, Math.max(wall.width, wall.height));
    camera.lookAt(camera.position.clone().add(GAZE));
    camera.updateMatrixWorld();

    const onNearPlane = cornersOf(wall)
      .map((corner) => corner.applyMatrix4(camera.matrixWorldInverse))
      .map(({ x, y, z }) => new Vector2(x, y).multiplyScalar(DEPTH.near / -z));
    const seen = new Box2().setFromPoints(onNearPlane);
    const size = seen.getSize(new Vector2());
    const height = Math.max(size.y, size.x / aspect);
    const { min, max } = seen.setFromCenterAndSize(seen.getCenter(new Vector2()), size.set(height * aspect, height));
    camera.projectionMatrix.makePerspective(min.x, max.x, max.y, min.y, DEPTH.near, DEPTH.far);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  }

  /** The middle of the top edge of a cube that stands out of the wall. */
  locate({ column, row }: Cell): Spot {
    const { x, y } = new Vector3(column * PITCH, row * PITCH + 0.55, 1).project(this.camera);
    return { x: (x + 1) / 2, y: (1 - y) / 2 };
  }

  cellAt({ x, y }: Spot, { width, height }: Size): Cell | null {
    this.#raycaster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    const hit = this.#raycaster.ray.intersectPlane(FRONT, new Vector3());
    if (!hit) return null;
    const [column, row] = [Math.floor(hit.x / PITCH + 0.5), Math.floor(hit.y / PITCH + 0.5)];
    return column >= 0 && column < width && row >= 0 && row < height ? { column, row } : null;
  }
}
