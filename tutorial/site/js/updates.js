// Keeps the site for use with no network, and moves to a new version between activities.

/** @import { App } from "../../visit/js/app.js" */

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */ registration;
  /** A newer version than this page's has taken over. */ isOutdated = false;
  lastPage = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Call once the app runs, so that nothing is fetched twice. */
  async begin() {
    const { app } = this;
    const cannot = () => app.notices.show("cannot-keep");
    const workers = globalThis.isSecureContext ? navigator.serviceWorker : undefined;
    const registration = await workers
      ?.register("service-worker.js")
      .catch(() => workers.getRegistration())
      .catch(() => {});
    if (!workers || !registration) return cannot();
    this.registration = registration;
    const isFirst = !registration.active;
    let controller = workers.controller;
    workers.oncontrollerchange = () => {
      this.isOutdated ||= Boolean(controller);
      controller = workers.controller;
      this.moveOn(true);
    };
    const watch = () =>
      registration.installing?.addEventListener("statechange", function () {
        if (this.state === "redundant" && !registration.active) cannot();
      });
    registration.onupdatefound = watch;
    watch();
    addEventListener("online", () => registration.update().catch(() => {}));
    await workers.ready;
    document.documentElement.toggleAttribute("data-offline-ready", true);
    if (!isFirst) return;
    app.notices.show("offline-ready");
    navigator.storage?.persist?.();
  }

  /** Call after each answer. */
  follow() {
    const { page } = this.app.page;
    this.moveOn(page !== this.lastPage);
    this.lastPage = page;
  }

  /** Only on coming to a page with no table, when all that was done has been stored. @param {boolean} hasJustCome */
  moveOn(hasJustCome) {
    const { app } = this;
    if (!hasJustCome || app.table || app.channel.waiting.length || app.store.unsaved) return;
    if (this.isOutdated) location.reload();
    else if (this.registration?.active) this.registration.waiting?.postMessage("take over");
  }
}
