// Keeps the browser's address and history in step with the visit.

/** @param {string} address @param {boolean} isAStep */
export function showAddress(address, isAStep) {
  const query = address && `?${address}`;
  if (query === location.search) return;
  try {
    if (isAStep) history.replaceState({ scrolled: scrollY }, "");
    history[isAStep ? "pushState" : "replaceState"](null, "", location.pathname + query);
  } catch {
    // Safari allows only so many in half a minute. The next answer brings the address again.
  }
}

/** How far the page was scrolled when a step was taken from it. */
export function scrolledBefore() {
  return Number(history.state?.scrolled ?? 0);
}
