// The second half of a double tap does nothing, whatever has come under the finger meanwhile.

const DOUBLE_MS = 400;
const FINGERTIP_PX = 30;

/** @param {Window | HTMLElement} root @param {string} once The controls that act once for both halves. */
export function ignoreSecondTaps(root, once) {
  /** @type {{ x: number, y: number, at: number, control: Element } | undefined} */
  let first;
  const guard = (/** @type {Event} */ event) => {
    const { clientX: x, clientY: y, timeStamp: at, detail } = /** @type {MouseEvent} */ (event);
    const control = event.target instanceof Element && event.target.closest(once);
    // A key, or a label passing its click on.
    if (!detail) return;
    // A mouse counts its clicks, and not every phone does.
    const isTouch = Reflect.get(event, "pointerType") === "touch";
    if (first && at - first.at < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < FINGERTIP_PX) {
      if (detail > 1 || isTouch || (control === first.control && control.matches("[data-do]"))) {
        event.stopImmediatePropagation();
        return event.preventDefault();
      }
    }
    first = control ? { x, y, at, control } : undefined;
  };
  root.addEventListener("click", guard, { capture: true });
}
