// The table as anywidget mounts it in a notebook.

/** @import { Screen } from "./screen.d.ts" */
import { fontIsMissing, installFont } from "./font.js";
import { closeIn, showIn } from "./mount.js";

/**
 * @typedef {object} Model
 * @property {(name: string) => Screen} get
 * @property {(event: string, listener: (message: { font: string }) => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {(message: object) => void} send
 * @param {{ model: Model, el: HTMLElement }} widget
 */
function render({ model, el }) {
  const show = () => showIn(el, model.get("screen"), (tap) => model.send(tap));
  model.on("change:screen", show);
  model.on("msg:custom", (message) => installFont(message.font));
  fontIsMissing().then((missing) => missing && model.send({ do: "font" }));
  show();
  return () => {
    model.off("change:screen", show);
    closeIn(el);
  };
}

export default { render };
