/** Numbers from 0 to 1 that are the same on every run (the Park-Miller generator). */
export function seeded(seed: number): () => number {
  let state = seed * 7919 + 104_729;
  return () => {
    state = state * 48_271 % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
