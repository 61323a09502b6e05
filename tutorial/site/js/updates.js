// Keeps the site for use with no network, and moves to a new version between activities.

/** @import { App } from "../../visit/js/app.js" */

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */ registration;
  /** A newer version than this page's has taken over. */ isOutdated = false;
  /** This page has asked for that, and nothing has been done on it since. */ hasAsked = false;
  /** The network failed before the site was kept. */ wasCut = false;
  lastPage = "";
  workers = globalThis.isSecureContext ? navigator.serviceWorker : undefined;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Call once the app runs, so that nothing is fetched twice. @param {boolean} hasJustCome */
  async begin(hasJustCome) {
    const { app, workers } = this;
    if (!workers) return app.notices.show("cannot-keep");
    let controller = workers.controller;
    const isFirst = !controller;
    workers.oncontrollerchange = () => {
      this.isOutdated ||= Boolean(controller);
      controller = workers.controller;
      this.moveOn(this.hasAsked);
    };
    for (const input of ["pointerdown", "keydown"]) {
      addEventListener(input, () => Object.assign(this, { hasAsked: false }), { capture: true });
    }
    addEventListener("online", () => this.register());
    await this.register();
    await workers.ready;
    document.documentElement.toggleAttribute("data-offline-ready", true);
    if (!isFirst) return this.moveOn(hasJustCome);
    app.notices.show("offline-ready");
    navigator.storage?.persist?.();
  }

  async register() {
    const { workers } = this;
    this.wasCut = false;
    const registration = await workers
      ?.register("service-worker.js")
      .catch(() => workers.getRegistration())
      .catch(() => undefined);
    if (!registration) return this.couldNotKeep();
    this.registration = registration;
    const { active, installing } = registration;
    if (active) registration.update().catch(() => {});
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) this.couldNotKeep();
    });
  }

  /** The browser does not say why. If the server can be reached, the cause is its storage. */
  couldNotKeep() {
    fetch("service-worker.js", { method: "HEAD", cache: "no-store" }).then(
      () => this.app.notices.show("cannot-keep"),
      () => Object.assign(this, { wasCut: true }),
    );
  }

  /** Call after each answer. */
  follow() {
    const { page } = this.app.page;
    if (this.wasCut) this.register();
    this.moveOn(page !== this.lastPage);
    this.lastPage = page;
  }

  /** Only on coming to a page with no table, when all that was done has been stored. @param {boolean} hasJustCome */
  moveOn(hasJustCome) {
    const { app } = this;
    if (!hasJustCome || app.table || app.channel.waiting.length || app.store.unsaved) return;
    if (this.isOutdated) return location.reload();
    const waiting = this.registration?.active && this.registration.waiting;
    this.hasAsked = Boolean(waiting);
    waiting?.postMessage("take over");
  }
}
