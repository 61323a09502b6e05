// Fetches Python and the app, starts them, and then answers the page's envelopes.

/** @import { FromWorker, Parts, Piece, ToWorker } from "./site.d.ts" */
import { kernelRunner } from "./kernels.js";
import { Gone, gunzipped, Shelf } from "./shelf.js";

const AT_ONCE = 3;
const QUIET_MS = 400;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {Map<string, Blob>} What has come so far, which a download that goes on does not ask for again. */
const arrived = new Map();
/** @type {{ answer(text: string): string, prepare(): boolean } | undefined} */
let host;
let choreTimer = 0;

/** @param {Shelf} shelf @param {Piece[]} pieces */
async function fetchAll(shelf, pieces) {
  const bytes = (/** @type {Piece[]} */ some) => some.reduce((sum, { size }) => sum + size, 0);
  const waiting = pieces.filter(({ name }) => !arrived.has(name));
  const lane = async () => {
    for (let piece = waiting.shift(); piece; piece = waiting.shift()) {
      arrived.set(piece.name, await shelf.blob(piece));
      const here = pieces.filter(({ name }) => arrived.has(name));
      tell({ kind: "progress", share: bytes(here) / bytes(pieces) });
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
  return ends.flatMap((end) => (end.status === "rejected" ? [end.reason] : []));
}

/** @param {Parts} parts */
async function startPython(parts) {
  const part = (/** @type {string} */ name, /** @type {string} */ type = "") =>
    gunzipped(
      parts[name].map((piece) => /** @type {Blob} */ (arrived.get(piece.name))),
      type || undefined,
    );
  const script = async (/** @type {string} */ name) =>
    import(URL.createObjectURL(await part(name, "text/javascript").blob()));
  const [app, kernels] = [
    part("app").arrayBuffer(),
    WebAssembly.compileStreaming(part("kernels", "application/wasm")),
  ];
  const { decompress } = await script("zstd");
  const unpacked = async (/** @type {string} */ name, /** @type {string} */ type) =>
    new Response(decompress(new Uint8Array(await part(name).arrayBuffer())), {
      headers: { "content-type": type },
    });
  // Pyodide fetches these two itself. From here on, nothing in this worker reaches the network.
  self.fetch = (address) =>
    String(address).endsWith(".wasm")
      ? unpacked("python", "application/wasm")
      : unpacked("boot", "application/zip");
  const [loader, glue, lock] = await Promise.all([
    script("loader"),
    script("glue"),
    part("lock").text(),
  ]);
  const python = await loader.loadPyodide({
    indexURL: `${location.origin}/`,
    lockFileContents: lock,
    createPyodideModule: glue.default,
  });
  python.registerJsModule("browser", { runKernel: kernelRunner(await kernels) });
  python.pyimport("unpacking").unpack(python.toPy(new Uint8Array(await app)));
  arrived.clear();
  return python.pyimport("tutorial.site.host").Host();
}

/** Between taps, and a little at a time. @param {number} delay */
function doChores(delay) {
  clearTimeout(choreTimer);
  choreTimer = setTimeout(() => host?.prepare() && doChores(0), delay);
}

/** @param {ToWorker} message */
async function hear(message) {
  if (message.kind === "envelope") {
    const began = performance.now();
    const text = host?.answer(message.text) ?? "";
    tell({ kind: "answer", text, ms: performance.now() - began });
    return doChores(QUIET_MS);
  }
  const failures = await fetchAll(new Shelf(message.base), Object.values(message.parts).flat());
  if (failures.length) {
    return tell({ kind: "stopped", isGone: failures.some((error) => error instanceof Gone) });
  }
  host = await startPython(message.parts);
  tell({ kind: "ready" });
}

self.onmessage = ({ data }) =>
  hear(data).catch((error) => tell({ kind: "failed", why: String(error) }));
