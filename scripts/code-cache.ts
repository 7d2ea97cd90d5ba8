// Writes V8's code cache beside each built chunk that the first frame loads. src/cli/launch.ts reads them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

for (const name of readdirSync('dist').filter((file) => /^(main|node\.).*\.cjs$/.test(file))) {
  const source = readFileSync(`dist/${name}`, 'latin1');
  if (/\bimport\(/.test(source)) throw new Error(`${name} uses import(), which a cached script cannot. Move it out.`);
  // Compile all the program's functions now, but no messages: a start uses few of them, and reads the whole cache.
  // The flag must be back, or V8 rejects the cache.
  if (name.startsWith('main')) setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(source));
  setFlagsFromString('--lazy');
  writeFileSync(`dist/${name}.cache`, script.createCachedData());
}
