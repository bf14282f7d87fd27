// Keeping up to date a view that has no event stream.

/**
 * Run `action` at intervals while the tab is visible, and on coming back to it, until `signal` aborts.
 * If it fails, the page keeps what it shows until the next time.
 * @param {() => unknown} action
 * @param {AbortSignal} signal
 * @param {Element} [element] If given, it too must be in sight.
 */
export function keepFresh(action, signal, everyMs = 15_000, element = undefined) {
  if (signal.aborted) return;
  let [isRunning, isInSight, timer] = [false, true, setInterval(run, everyMs)];

  async function run() {
    if (document.hidden || isRunning) return;
    isRunning = true;
    try {
      await action();
    } catch (error) {
      if (error instanceof TypeError) reportError(error); // A bug here, and not the server's refusal.
    } finally {
      isRunning = false;
    }
  }

  function restart() {
    clearInterval(timer);
    if (document.hidden || !isInSight || signal.aborted) return;
    timer = setInterval(run, everyMs);
    run();
  }

  const sight = new IntersectionObserver((entries) => {
    if (isInSight === entries.at(-1).isIntersecting) return;
    isInSight = !isInSight;
    restart();
  });
  if (element) sight.observe(element);
  document.addEventListener("visibilitychange", restart, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    sight.disconnect();
  });
}
