/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * A function that does the work, or if that is under way, does it once more afterwards. However quickly the user
 * scrolls or types, requests do not pile up.
 * @param {() => Promise<void>} work
 */
export function coalesced(work) {
  /** @type {Promise<unknown>} */
  let current = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let next;
  return () =>
    (next ??= current.then(() => {
      next = undefined;
      const started = work();
      current = started.catch(() => {});
      return started;
    }));
}
