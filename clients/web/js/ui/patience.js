// @ts-check
// Telling a player that the server is slow to answer.

const SLOW_MS = 2000;

/**
 * Give what `work` gives. If that takes long, call `show(true)`, and `show(false)` when it ends.
 * @template T
 * @param {Promise<T> | T} work
 * @param {(isSlow: boolean) => unknown} show
 */
export async function whileSlow(work, show) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    show(true);
  }, SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isSlow) show(false);
  }
}
