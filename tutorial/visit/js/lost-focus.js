// A button that has done its work often leaves the page. A keyboard or a screen reader would then
// start again from the top, so the focus goes to the nearest group around it that is still there.

/** Call before drawing, and call its result afterwards. @param {Element} root */
export function rememberFocus(root) {
  const groups = [...root.querySelectorAll(".group:focus-within")];
  return () => {
    const nearest = groups.filter((group) => group.isConnected).at(-1);
    if (document.activeElement !== document.body || !(nearest instanceof HTMLElement)) return;
    nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  };
}
