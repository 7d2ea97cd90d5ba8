// Films a page as a GIF, with ffmpeg. The page's clock is stepped, so the film is smooth however slowly it is drawn.
import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';

const FRAME_MS = 50;
const ONE_PALETTE = 'split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none';

export class Film {
  readonly #frames: Buffer[] = [];

  /** Films this many milliseconds of a page whose clock is paused. */
  async record(page: Page, duration: number): Promise<void> {
    for (let time = 0; time < duration; time += FRAME_MS) {
      await page.clock.runFor(FRAME_MS);
      // CSS and Web Animations do not follow that clock.
      await page.evaluate((step) => {
        for (const animation of document.getAnimations()) {
          const next = animation.playState === 'paused' ? Number(animation.currentTime) + step : 0;
          animation.pause();
          if (next >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
          else animation.currentTime = next;
        }
      }, FRAME_MS);
      this.#frames.push(await page.screenshot());
    }
  }

  /** Shows the last frame for longer. */
  hold(duration: number): void {
    this.#frames.push(...new Array<Buffer>(duration / FRAME_MS).fill(this.#frames.at(-1) as Buffer));
  }

  save(path: string): void {
    const input = ['-f', 'image2pipe', '-framerate', String(1000 / FRAME_MS), '-i', '-'];
    execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-filter_complex', ONE_PALETTE, path], {
      input: Buffer.concat(this.#frames),
    });
  }
}
