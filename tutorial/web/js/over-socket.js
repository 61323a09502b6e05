// Carries a visit's messages over our own websocket.

/** @import { App } from "../../visit/js/app.js" */
import { Socket } from "./socket.js";

/** @param {() => App} app @param {() => void} missing */
export function visitSocket(app, missing) {
  return new Socket("", {
    opened: () => app().channel.flush(),
    heard(text) {
      const answer = JSON.parse(text);
      if (answer.refused) app().notices.bar.textContent = answer.refused;
      else app().receive(answer);
    },
    lost: () => app().notices.lineIsDown(),
    missing,
  });
}
