// Keeps one version of the site, and serves its page with no network. A new version installs
// beside it, and takes over only when a page says that nobody is in the middle of anything.

/** @import { Parts } from "./site.d.ts" */
import { Shelf } from "./shelf.js";

const SITE = /** @type {{ parts: Parts, files: Parts }} */ (/** @type {unknown} */ ("{site}"));
const PIECES = [...Object.values(SITE.parts), ...Object.values(SITE.files)].flat();
/** @type {Record<string, string>} */
const TYPES = { html: "text/html; charset=utf-8", json: "application/json", png: "image/png" };

// TypeScript cannot have a service worker's globals beside a page's.
const scope = /** @type {any} */ (self);
const folder = new URL(".", location.href);

async function install() {
  const shelf = new Shelf(folder.href);
  for (const piece of PIECES) await shelf.blob(piece);
  if (!shelf.keepsAll) throw new Error("the cache would not take it");
}

async function activate() {
  // A still newer version may be filling the same cache.
  const { installing, waiting } = scope.registration;
  if (!installing && !waiting) await new Shelf(folder.href).keepOnly(PIECES);
  await scope.clients.claim();
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onmessage = () => scope.skipWaiting();
scope.onfetch = (/** @type {any} */ event) => {
  const { pathname } = new URL(event.request.url);
  const name = pathname.slice(folder.pathname.length) || "index.html";
  if (!pathname.startsWith(folder.pathname) || !Object.hasOwn(SITE.files, name)) return;
  const kept = new Shelf(folder.href).open(SITE.files[name], TYPES[name.split(".")[1]]);
  event.respondWith(kept.catch(() => fetch(event.request)));
};
