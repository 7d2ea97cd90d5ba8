import { expect, it } from 'vitest';
import { addressOf, isLocalRequest, isOwnOrigin } from './client-address.ts';

const request = (headers: object, remoteAddress = '127.0.0.1') => ({ headers, socket: { remoteAddress } });

it.each([
  [0, '10.0.0.1', '127.0.0.1'],
  [1, 'made up, 10.0.0.1', '10.0.0.1'],
  [2, 'made up, 10.0.0.1:5000, 10.0.0.2', '10.0.0.1'],
  [1, '::ffff:10.0.0.1', '10.0.0.1'],
  [1, '2001:db8::1', '2001:db8:0:0::/64'],
  [1, '[2001:0DB8:0:0:ffff::2]:5000', '2001:db8:0:0::/64'],
  [1, 'made up', 'unknown'],
])('behind %i proxies, counts %j as %s', (proxies, forwarded, address) => {
  expect(addressOf(request({ 'x-forwarded-for': forwarded }), proxies)).toBe(address);
});

it('trusts X-Forwarded-Host only behind a proxy', () => {
  const forwarded = request({
    origin: 'https://games.example',
    host: '127.0.0.1:4837',
    'x-forwarded-host': 'games.example:443',
  });
  expect([isOwnOrigin(forwarded, 0), isOwnOrigin(forwarded, 1)]).toEqual([false, true]);
});

it('counts a request as local only if it comes from loopback and through no proxy', () => {
  const host = 'localhost:4837';
  const requests = [
    request({ host }),
    request({ host }, '10.0.0.1'),
    request({ host, 'x-forwarded-for': '10.0.0.1' }),
    request({ host: 'games.example' }),
  ];
  expect(requests.map(isLocalRequest)).toEqual([true, false, false, false]);
});
