import { range } from '../../src/core/arrays.ts';

export async function inBatches<Result>(
  count: number,
  size: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const worker = async (first: number): Promise<void> => {
    for (let index = first; index < count; index += size) results[index] = await work(index);
  };
  await Promise.all(range(size).map(worker));
  return results;
}
