// The script of Streamlit's page. It has the teacher's forms, and also every other page where our
// own cannot be served. Streamlit sends a component's code again with every change of its data, so
// this is mounted once, and the small stubs of `host.py` hand it the data.

/** @import { Envelope } from "../../visit/js/visit.d.ts" */
/** @import { Socket } from "./socket.js" */
import { App, newRoot } from "../../visit/js/app.js";
import { ignoreSecondTaps } from "../../visit/js/double-taps.js";
import { Doorbell, watchTheServer } from "./doorbell.js";
import { watchTheForm } from "./landmarks.js";
import { visitSocket } from "./over-socket.js";

/**
 * @typedef {object} Mounted
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** @type {Mounted} */ let carrier;
/** @type {App | undefined} */ let streamlitApp;
/** @type {Socket | undefined} */ let ownRoute;
let hasNoRoute = false;
const doorbell = new Doorbell();

/** The forms are drawn by the session that holds the visit, so theirs always goes through it. @param {boolean} isAForm */
function beginVisit(isAForm) {
  const app = new App(newRoot(), {
    carry(/** @type {Envelope} */ envelope) {
      if (ownRoute) ownRoute.send(envelope);
      else carrier.setStateValue("envelope", JSON.stringify({ ...envelope, hasNoRoute }));
    },
    handsOver: (page) => (ownRoute ? page.isAForm : isAForm && !page.isAForm),
  });
  const withoutIt = () => {
    ownRoute = undefined;
    hasNoRoute = true;
    app.channel.flush();
  };
  watchTheForm(app);
  if (isAForm) {
    watchTheServer(app, withoutIt);
    app.channel.flush();
  } else ownRoute = visitSocket(() => app, withoutIt);
  return app;
}

/** A host that frames the app shows an address of its own. */
function tellTheFrame() {
  const message = { stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: location.search };
  if (parent !== window && location.ancestorOrigins?.[0] === origin) parent.postMessage(message);
}

const STUBS = {
  /** @param {Mounted} mounted @param {{ isAForm: boolean, answer: string }} data */
  visit(mounted, { isAForm, answer }) {
    carrier = mounted;
    streamlitApp ??= beginVisit(isAForm);
    const { channel } = streamlitApp;
    const wasGreeting = !channel.heard;
    const heard = answer && JSON.parse(answer);
    // Nothing of ours was sent, so it was a widget's press that a new server knew nothing of.
    const wasLost = heard.unknown && heard.visit === channel.name && !channel.waiting.length;
    if (wasLost && streamlitApp.page.isAForm) streamlitApp.notices.show("tap-void");
    if (heard) streamlitApp.receive(heard);
    // Streamlit repeats the last envelope to a new server, so that must not be a hello.
    if (wasGreeting && channel.heard && !ownRoute) channel.flush();
    tellTheFrame();
    doorbell.drawn();
  },

  /** @param {Mounted} _mounted @param {{ answer: string }} data */
  early(_mounted, { answer }) {
    if (answer && streamlitApp?.channel.heard) streamlitApp.receive(JSON.parse(answer));
  },

  /** @param {Mounted} owner @param {{ topic: string }} data */
  news: (owner, { topic }) => doorbell.listen(owner, topic),
};

export default function start() {
  if (Reflect.has(window, "pathshala")) return;
  ignoreSecondTaps(window, "button:not(.pathshala *, .editor *), tr[data-tap]");
  Reflect.set(window, "pathshala", STUBS);
  dispatchEvent(new Event("pathshala-loaded"));
}
