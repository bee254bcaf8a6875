// What is kept after the `#` of the URL, so that a reload or a link comes back to the same place.

// Browsers refuse more than 100 changes of the URL in ten seconds.
const mostPromptChanges = 40;
let recentChanges = 0;
/** @type {number | undefined} */
let lateChange;
let address = new URLSearchParams(location.hash.slice(1));

addEventListener("hashchange", () => (address = new URLSearchParams(location.hash.slice(1))));

/** @param {string} name */
export function fromAddress(name) {
  return address.get(name) ?? "";
}

/**
 * @param {string} name
 * @param {string} value Empty takes it out.
 */
export function keepInAddress(name, value) {
  if (value === fromAddress(name)) return;
  if (value) address.set(name, value);
  else address.delete(name);
  if (location.protocol === "about:") return; // Inside a notebook's frame, the page has no URL of its own.

  const change = () => history.replaceState(null, "", `#${address}`);
  clearTimeout(lateChange);
  if (recentChanges >= mostPromptChanges) {
    lateChange = setTimeout(change, 200);
    return;
  }
  recentChanges += 1;
  setTimeout(() => (recentChanges -= 1), 10_000);
  change();
}
