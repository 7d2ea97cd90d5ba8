import { encode } from 'uqr';

/** A link as a QR code's rows, with a margin; true is dark. It is shown on a screen, so it needs little error correction. */
export function qrRows(link: string, margin: number): boolean[][] {
  return encode(link, { ecc: 'L', border: margin }).data;
}
