/** @import { Screen } from "./screen.d.ts" */

const STEPS = ["back", "forward"];

/**
 * Whether an action only steps along a line of play, as the arrow keys do in a review. A step
 * decides nothing, so every one counts, however soon it follows the last.
 * @param {Screen} screen @param {string} action
 */
export function isStep({ keys = {} }, action) {
  return STEPS.includes(action) && Object.values(keys).includes(action);
}

/** @param {Event} event */
export function isOnAStep({ target }) {
  return Boolean(/** @type {Element} */ (target).closest(".control.step"));
}
