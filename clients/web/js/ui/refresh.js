// Keeping up to date a view that has no event stream.

/**
 * Run `action` at intervals while the tab is visible, and on coming back to it, until `signal` aborts.
 * If it fails, the page keeps what it shows until the next time.
 * @param {() => Promise<unknown>} action
 * @param {AbortSignal} signal
 */
export function keepFresh(action, signal, everyMs = 15_000) {
  let isRunning = false;
  const run = async () => {
    if (signal.aborted) return clearInterval(timer);
    if (document.hidden || isRunning) return;
    isRunning = true;
    try {
      await action();
    } catch (error) {
      if (error instanceof TypeError) reportError(error); // A bug here, and not the server's refusal.
    } finally {
      isRunning = false;
    }
  };
  const timer = setInterval(run, everyMs);
  document.addEventListener("visibilitychange", run, { signal });
}
