import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inEnglish } from '../../test/support/english.ts';
import { refusalOf } from '../core/errors.ts';
import { format } from '../messages/translator.ts';
import { isLocalOnly, parseRoomLink, roomLink } from './link.ts';

it.each([
  ['http://192.168.1.20:4837/#/room/BCDFGH', 'http://192.168.1.20:4837'],
  ['  192.168.1.20:4837/#/room/bcd-fgh\n', 'http://192.168.1.20:4837'],
  ['games.example/huebox/index.html?from=chat#/room/BCDFGH.', 'https://games.example/huebox'],
  ['HTTPS://Games.Example:443/#/room/BCDFGH/', 'https://games.example'],
  ['http://[::1]:4837/#/room/BCDFGH', 'http://[::1]:4837'],
  ['bcd fgh', 'http://127.0.0.1:4837'],
  ['\u3000ｂｃｄ\u3000ＦＧＨ', 'http://127.0.0.1:4837'],
  ...[...'－‐‑–—−ーｰ\u00ad\u200b'].map((dash) => [`BCD${dash}FGH`, 'http://127.0.0.1:4837']),
  ['ｈｔｔｐ：／／１９２．１６８．１．２０：４８３７／＃／ｒｏｏｍ／ＢＣＤ－ＦＧＨ\u3000', 'http://192.168.1.20:4837'],
  ['１９２。１６８。１。２０：４８３７・＃・ｒｏｏｍ・ｂｃｄーｆｇｈ。', 'http://192.168.1.20:4837'],
  ['\u200e ｍｙーgames。example/hue–box/#/room/BCDFGH', 'https://my-games.example/hue-box'],
  ['ゲーム.example/#/room/BCDFGH', new URL('https://ゲーム.example').origin],
  [new URL('https://games.example/#/room/ＢＣＤ\u3000ＦＧＨ').href, 'https://games.example'],
])('reads %j', (link, base) => {
  expect(parseRoomLink(link)).toEqual({ base, code: 'BCDFGH' });
});

it("reads the server that a static host's invitation carries", () => {
  const address = { base: 'https://rooms.example/a', code: 'BCDFGH', page: 'https://pages.example/huebox' };
  const link = roomLink(address.base, address.code, address.page);
  for (const text of [link, `${link}.`, decodeURIComponent(link)]) expect(parseRoomLink(text)).toEqual(address);
});

it.each([
  ['https://pages.example/#/room/BCDFGH?server=file:///etc', /not a server's address/],
  ['BCDFGA', /not a room code/],
  ['ＢＣＤＦＧＡ', /"ＢＣＤＦＧＡ" is not a room code/],
  ['http://games.example/', /not a room's link/],
  ['file:///etc/#/room/BCDFGH', /not a room's link/],
  ['javascript:alert(1)#/room/BCDFGH', /not a room's link/],
  [`http://${'a'.repeat(2000)}/#/room/BCDFGH`, /the limit is 2000/],
])('refuses a bad link (%#)', (link, reason) => {
  expect(() => inEnglish(() => parseRoomLink(link))).toThrow(reason);
});

it('either refuses any text with a printable message, or parses it to an address that round-trips', () => {
  const piece = fc.oneof(
    fc.constantFrom('http://', 'a.test', ':80', '/', '#/room/', 'BCDFGH', '@', '[', '%', '\x1b', '?'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  const nearlyRight = text.map((middle) => `http://a.test${middle}#/room/BCDFGH`);
  fc.assert(
    fc.property(fc.oneof(text, nearlyRight), (link) => {
      const refusal = refusalOf(() => parseRoomLink(link));
      if (refusal) return void expect(format(refusal)).not.toMatch(/\p{Cc}/u);
      const address = parseRoomLink(link);
      expect(address.base).toMatch(/^https?:\/\/[!-~]+$/);
      expect(parseRoomLink(roomLink(address.base, address.code))).toEqual(address);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it('recognises a link that works only on this machine', () => {
  const links = [
    'http://localhost:1/',
    'http://127.0.0.1',
    'http://[::1]:1',
    'http://localhost.example',
    'http://10.0.0.1',
  ];
  expect(links.map(isLocalOnly)).toEqual([true, true, true, false, false]);
});
