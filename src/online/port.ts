/** A browser keeps its saves by address, so this never changes. */
export const DEFAULT_PORT = 4837;
