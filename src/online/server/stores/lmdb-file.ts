// Checks the structure of an LMDB data file with plain reads. LMDB maps the file and trusts it, so a page that is
// missing or overwritten would kill the process. The layouts are those of mdb.c, on a 64-bit little-endian machine.
import { fstatSync, readSync } from 'node:fs';

const MAGIC = 0xbeefc0de;
const DATA_VERSION = 2;
const HAS_KNOWN_LAYOUT = ['x64', 'arm64'].includes(process.arch);

// Offsets in a page, in a meta page, in a tree's description and in a node.
const PAGE = { number: 0, transaction: 8, flags: 18, pointersSize: 20, body: 24 } as const;
const META = { magic: 24, version: 28, freeTree: 48, mainTree: 96, lastPage: 144, transaction: 152, end: 168 } as const;
const TREE = { pageSize: 0, flags: 4, root: 40 } as const;
const NODE = { flags: 4, keySize: 6, key: 8 } as const;

const PAGE_KIND = { branch: 1, leaf: 2, meta: 8, mask: 0xf } as const;
const NODE_KIND = { overflow: 1, tree: 2 } as const;
const NO_ROOT = 2 ** 64;
/** Pages that a transaction took and freed again are never written, so a sound file may end before its last page. */
const MAX_UNWRITTEN_PAGES = 65_536;

/** Throws a RangeError past the end of the file, as a Buffer does past its own end. */
function readBytes(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  if (readSync(file, bytes, 0, length, position) < length) throw new RangeError('The file is too short.');
  return bytes;
}

function wordAt(bytes: Buffer, offset: number): number {
  return Number(bytes.readBigUInt64LE(offset));
}

function isMetaPage(page: Buffer, number: number): boolean {
  const transaction = wordAt(page, META.transaction);
  return (
    wordAt(page, PAGE.number) === number &&
    (page.readUInt16LE(PAGE.flags) & PAGE_KIND.mask) === PAGE_KIND.meta &&
    page.readUInt32LE(META.magic) === MAGIC &&
    page.readUInt16LE(META.version) === DATA_VERSION &&
    page.readUInt16LE(META.mainTree + TREE.flags) === 0 &&
    (transaction === 0 || transaction % 2 === number)
  );
}

/** The later of the two meta pages, or null if either is damaged. */
function readMeta(file: number): Buffer | null {
  const first = readBytes(file, 0, META.end);
  const pageSize = first.readUInt32LE(META.freeTree + TREE.pageSize);
  if (!isMetaPage(first, 0) || pageSize < META.end) return null;
  const second = readBytes(file, pageSize, META.end);
  const settingsOf = (meta: Buffer): Buffer => meta.subarray(META.freeTree, META.freeTree + TREE.flags + 2);
  const lead = wordAt(second, META.transaction) - wordAt(first, META.transaction);
  if (!isMetaPage(second, 1) || !settingsOf(first).equals(settingsOf(second)) || Math.abs(lead) > 1) return null;
  return lead > 0 ? second : first;
}

/** Whether every page that the meta page leads to is in the file, and is the page that it should be. */
function hasAllPages(file: number, meta: Buffer): boolean {
  const { size } = fstatSync(file);
  const pageSize = meta.readUInt32LE(META.freeTree + TREE.pageSize);
  const lastPage = wordAt(meta, META.lastPage);
  if (size < 2 * pageSize || lastPage > size / pageSize + MAX_UNWRITTEN_PAGES) return false;
  const pending = [META.freeTree, META.mainTree].map((tree) => wordAt(meta, tree + TREE.root));
  const seen = new Set<number>();
  for (let number = pending.pop(); number !== undefined; number = pending.pop()) {
    if (number === NO_ROOT) continue;
    if (number > lastPage || seen.has(number)) return false;
    seen.add(number);
    const page = readBytes(file, number * pageSize, pageSize);
    const kind = page.readUInt16LE(PAGE.flags) & PAGE_KIND.mask;
    if (wordAt(page, PAGE.number) !== number || (kind !== PAGE_KIND.branch && kind !== PAGE_KIND.leaf)) return false;
    if (wordAt(page, PAGE.transaction) > wordAt(meta, META.transaction)) return false;
    for (let pointer = 0; pointer < page.readUInt16LE(PAGE.pointersSize); pointer += 2) {
      const node = PAGE.body + page.readUInt16LE(PAGE.body + pointer);
      const flags = page.readUInt16LE(node + NODE.flags);
      const data = node + NODE.key + page.readUInt16LE(node + NODE.keySize);
      // A branch's node starts with its child's number, and a leaf's with the size of its data.
      const dataSize = page.readUInt32LE(node);
      if (kind === PAGE_KIND.branch) pending.push(page.readUIntLE(node, 6));
      else if (flags & NODE_KIND.tree) pending.push(wordAt(page, data + TREE.root));
      else if (flags & NODE_KIND.overflow) {
        if (wordAt(page, data) * pageSize + PAGE.body + dataSize > size) return false;
      } else if (data + dataSize > pageSize) return false;
    }
  }
  return true;
}

function isSound(file: number): boolean {
  try {
    if (!HAS_KNOWN_LAYOUT) return readBytes(file, 0, META.end).includes(Buffer.from(Uint32Array.of(MAGIC).buffer));
    const meta = readMeta(file);
    return meta !== null && hasAllPages(file, meta);
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** An empty file is not damaged: LMDB makes a new database in it. */
export function isDamaged(file: number): boolean {
  const before = fstatSync(file);
  if (before.size === 0 || isSound(file)) return false;
  // Another process that shares the file may have reused pages while they were read, so look again.
  return fstatSync(file).mtimeMs === before.mtimeMs && !isSound(file);
}
