// Streamlit makes every new address a step for the Back button, even one that nobody would call so.

/** @param {string | URL} address */
function placeOf(address) {
  const query = new URL(address, location.href).searchParams;
  query.delete("lang");
  query.delete("q");
  return String(query);
}

/** A change of language or of a search is no step, and nor is being sent on from a page with nothing to show. */
export function keepBackUseful() {
  const pushState = history.pushState.bind(history);
  let hasActed = false;
  for (const type of ["click", "keydown", "change", "popstate"]) {
    addEventListener(type, () => (hasActed = type !== "popstate"), { capture: true });
  }
  history.pushState = (state, unused, address) => {
    const isAStep = hasActed && placeOf(address ?? "") !== placeOf(location.href);
    if (isAStep) pushState(state, unused, address);
    else history.replaceState(state, unused, address);
  };
}
