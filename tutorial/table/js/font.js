const FONT_FAMILY = "Pathshala Bengali";
const BENGALI_RANGE = "U+0964-0965, U+0980-09FF, U+200C-200D, U+25CC";
const INSTALLED_FONT = 'local("Noto Sans Bengali Regular"), local("NotoSansBengali-Regular")';

/** Whether the font has to be sent. A device that has it uses its own. */
export async function fontIsMissing() {
  if ([...document.fonts].some((face) => face.family.includes(FONT_FAMILY))) return false;
  return new FontFace("probe", INSTALLED_FONT).load().then(
    () => false,
    () => true,
  );
}

/** @param {string} base64 */
export function installFont(base64) {
  addFont(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer);
}

/** It goes on the document, because a shadow root ignores fonts of its own. @param {ArrayBuffer} bytes */
export function addFont(bytes) {
  const face = new FontFace(FONT_FAMILY, bytes, { weight: "400 700", unicodeRange: BENGALI_RANGE });
  document.fonts.add(face);
}
