// The script of our own page, which every address but the teacher's forms is served. See `shell.py`.

import { App, newRoot } from "../../visit/js/app.js";
import { visitSocket } from "./over-socket.js";

function goThroughStreamlit() {
  location.replace(`${location.search || "?"}&host=streamlit`);
}

const shellSocket = visitSocket(() => shellApp, goThroughStreamlit);
/** @type {App} */
const shellApp = new App(newRoot(), {
  carry: (envelope) => shellSocket.send(envelope),
  handsOver: (page) => page.isAForm,
});
