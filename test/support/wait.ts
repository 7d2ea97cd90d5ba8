/** In milliseconds. Only a failing test waits this long; `TEST_WAIT=8000` makes it fail sooner. */
export const WAIT = Number(process.env.TEST_WAIT ?? 60_000);
