export type Cancel = () => void;

/** Time, handed in from outside so that tests can own it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(delay: number, action: () => void): Cancel;
}
