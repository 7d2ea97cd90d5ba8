import { expect, test } from 'vitest';
import { qrCodeFits } from './room-link.ts';

test("the longest home network link's QR code fits above the keys of the smallest window", () => {
  const link = 'http://192.168.100.100:48370/#/room/BCDFGH';
  expect(qrCodeFits({ x: 0, y: 0, width: 60, height: 17 }, link)).toBe(true);
  expect(qrCodeFits({ x: 0, y: 0, width: 60, height: 16 }, link)).toBe(false);
});
