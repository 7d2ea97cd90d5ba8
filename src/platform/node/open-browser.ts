/** Ignores failure, since callers also print the URL. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).then(
    (child) => child.on('error', () => {}),
    () => {},
  );
}
