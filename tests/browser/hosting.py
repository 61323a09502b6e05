"""A plain web server with the static site in a folder of it, and a look into the site's worker."""

import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

FOLDER = "some/where"
READY = "document.documentElement?.hasAttribute('data-offline-ready')"
WATCH_THE_WORKER = """
window.answers = [];
window.Worker = class extends Worker {
  constructor(...how) {
    super(...how);
    window.worker = this;
    this.addEventListener("message", ({ data }) => {
      if (data.kind === "answer") answers.push({ ms: data.ms, at: performance.now() });
    });
  }
};
"""
_ANSWER_ALL = """async (envelopes) => {
  const answered = [];
  for (const text of envelopes) {
    const answer = await new Promise((done) => {
      worker.onmessage = ({ data }) => done(data);
      worker.postMessage({ kind: "envelope", text });
    });
    if (answer.kind !== "answer") throw new Error(answer.why);
    answered.push(answer.text);
  }
  return answered;
}"""


def answers_of_the_worker(page, envelopes):
    """The page itself hears no more from it."""
    return [json.loads(answer) for answer in page.evaluate(_ANSWER_ALL, envelopes)]


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.asked.append(self.path)
        # Two builds within a second would seem to be the same one.
        del self.headers["If-Modified-Since"]
        if self.server.lets_through(self.path):
            super().do_GET()


@contextmanager
def hosted(root):
    """`lets_through` may hold a request up, or drop it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=root)) as server:
        server.asked, server.lets_through = [], lambda path: True
        server.address = f"http://127.0.0.1:{server.server_port}/{FOLDER}/"
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
