/** Runs `work`, and returns its result with the milliseconds that it took. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * Returns the median of each sampler, a function from the round's number to one measurement. Every round runs them
 * all, so that a noisy moment on the machine hits all alike, and a different one goes first each time.
 */
export async function interleavedMedians(samplers, { warmUps, rounds }) {
  const samples = samplers.map(() => []);
  for (let round = 0; round < warmUps + rounds; round++) {
    for (let place = 0; place < samplers.length; place++) {
      const index = (round + place) % samplers.length;
      const sample = await samplers[index](round);
      if (round >= warmUps) samples[index].push(sample);
    }
  }
  return samples.map(median);
}
