import { Box2, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Board, Cell } from '../../../../games/colour-match/rules/board.ts';
import type { Point } from '../score-labels.tsx';
import { BASE_HEIGHT, CUBE_SPACING } from './cube-mesh.ts';

/** From the board's centre, in board sizes: above and to the right, so that the cubes' tops and sides are visible. */
const CAMERA_OFFSET = new Vector3(1.15, 1.2, 3);
/** Only partly towards the board. An off-axis projection centres it, so that rows stay nearly horizontal. */
const LOOK_DIRECTION = new Vector3(-0.13, -0.05, -1);
const FRONT = new Plane(new Vector3(0, 0, 1), -0.5);
const DEPTH = { near: 1, far: 200 };

type Size = Pick<Board, 'width' | 'height'>;

function cornersOf({ width, height }: Size): Vector3[] {
  const reach = 0.62;
  return [-reach, (width - 1) * CUBE_SPACING + reach].flatMap((x) =>
    [-reach - BASE_HEIGHT, (height - 1) * CUBE_SPACING + reach].flatMap((y) =>
      [-0.5, 1].map((z) => new Vector3(x, y, z)),
    ),
  );
}

/** The camera, and the conversion between cells and canvas coordinates. */
export class BoardCamera {
  readonly camera = new PerspectiveCamera();
  readonly #raycaster = new Raycaster();

  /** Fits the whole board to a canvas of this aspect ratio. */
  frame(board: Size, aspect: number): void {
    const { camera } = this;
    camera.position.set(board.width - 1, board.height - 1, 0).multiplyScalar(CUBE_SPACING / 2);
    camera.position.addScaledVector(CAMERA_OFFSET, Math.max(board.width, board.height));
    camera.lookAt(camera.position.clone().add(LOOK_DIRECTION));
    camera.updateMatrixWorld();

    const onNearPlane = cornersOf(board)
      .map((corner) => corner.applyMatrix4(camera.matrixWorldInverse))
      .map(({ x, y, z }) => new Vector2(x, y).multiplyScalar(DEPTH.near / -z));
    const bounds = new Box2().setFromPoints(onNearPlane);
    const size = bounds.getSize(new Vector2());
    const height = Math.max(size.y, size.x / aspect);
    const { min, max } = bounds.setFromCenterAndSize(
      bounds.getCenter(new Vector2()),
      size.set(height * aspect, height),
    );
    camera.projectionMatrix.makePerspective(min.x, max.x, max.y, min.y, DEPTH.near, DEPTH.far);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  }

  /** Where a point of the wall is seen. A cell's centre has whole numbers, and `lift` is towards the player. */
  locate({ column, row }: Cell, lift = 0): Point {
    const { x, y } = new Vector3(column * CUBE_SPACING, row * CUBE_SPACING, 0.5 + lift).project(this.camera);
    return { x: (x + 1) / 2, y: (1 - y) / 2 };
  }

  cellAt({ x, y }: Point, { width, height }: Size): Cell | null {
    this.#raycaster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    const hit = this.#raycaster.ray.intersectPlane(FRONT, new Vector3());
    if (!hit) return null;
    const [column, row] = [Math.floor(hit.x / CUBE_SPACING + 0.5), Math.floor(hit.y / CUBE_SPACING + 0.5)];
    return column >= 0 && column < width && row >= 0 && row < height ? { column, row } : null;
  }
}
