// The device's three switches. Each is kept in storage, and mirrored on the document for styles.

/** @typedef {"sound" | "voice" | "pack"} Setting */

/** @type {Record<Setting, string>} What is stored once a switch is moved from its usual place. */
const MOVED = { sound: "off", voice: "on", pack: "four" };
export const SETTINGS = /** @type {Setting[]} */ (Object.keys(MOVED));
export const SETTING_ATTRIBUTES = SETTINGS.map((name) => `data-${name}`);

/** @param {Setting} name */
function isMoved(name) {
  return document.documentElement.dataset[name] === MOVED[name];
}

/** @param {Setting} name */
export function isOn(name) {
  return isMoved(name) !== (MOVED[name] === "off");
}

/** @param {Setting} name @param {boolean} moved */
function showSetting(name, moved) {
  if (moved) document.documentElement.dataset[name] = MOVED[name];
  else delete document.documentElement.dataset[name];
}

function showStoredSettings() {
  try {
    for (const name of SETTINGS) {
      showSetting(name, localStorage.getItem(`pathshala.${name}`) === MOVED[name]);
    }
  } catch {
    // With storage forbidden, a choice lasts as long as the page.
  }
}

/** @param {Setting} name */
export function switchSetting(name) {
  showSetting(name, !isMoved(name));
  try {
    if (isMoved(name)) localStorage.setItem(`pathshala.${name}`, MOVED[name]);
    else localStorage.removeItem(`pathshala.${name}`);
  } catch {
    // As above.
  }
}

showStoredSettings();
addEventListener("storage", showStoredSettings);
