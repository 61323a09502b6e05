"""Both real halves of the channel, over a line that drops, delays, repeats and cuts at random."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest
from small_lessons import TWENTY_NINE, main_line
from tab import next_tap

from tutorial.pages.routes import new_visit
from tutorial.progress import files
from tutorial.progress.drafts import Choices
from tutorial.table.bundle import bundle
from tutorial.visit import blocks
from tutorial.visit.channel import Channel, unknown
from tutorial.visit.messages import read_envelope
from tutorial.visit.visit import Page, Visit

SCRIPTS = Path(__file__).resolve().parents[2] / "tutorial/visit/js"

# What `app.js` does with the two, without the drawing. It obeys one line of JSON at a time.
BROWSER = """
const { createInterface } = await import("node:readline");
let storage, store, channel, page, carried, effects, isFull;
const table = () => page.blocks?.find((block) => block.kind === "table");
const orders = {
  open(address) {
    storage = Object.create({
      getItem: (key) => storage[key],
      setItem(key, text) { if (isFull) throw new Error("full"); storage[key] = text; },
    });
    [page, effects, isFull, store] = [{ address }, [], false, new RecordStore(() => storage)];
    channel = new Channel(
      (envelope) => carried.push(JSON.stringify(envelope)),
      () => ({ ...store.whole(), address: page.address, mark: table()?.mark ?? 0 }),
    );
  },
  fill(full) { isFull = full; },
  flush: () => channel.flush(),
  send: (message) => channel.send(message),
  receive: (text) => channel.receive(JSON.parse(text), (answer) => {
    page = answer.screen;
    effects.push(...answer.effects.map(({ kind, name }) => ({ kind, name })));
    const stored = store.apply(answer.slot, answer.changes);
    if (stored) channel.send({ kind: "stored", ...stored });
  }),
};
for await (const line of createInterface({ input: process.stdin })) {
  const [order, given] = JSON.parse(line);
  carried = [];
  orders[order](given);
  const shown = table() && { mark: table().mark, serial: table().screen.serial };
  const { waiting, heard } = channel;
  console.log(JSON.stringify({ carried, effects, shown, storage, heard, waiting: waiting.length }));
}
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("PATHSHALA_NEEDS_BROWSER") else pytest.skip)("no Node.js")
    script = tmp_path_factory.mktemp("channel") / "browser.mjs"
    halves = (bundle(SCRIPTS / name) for name in ("channel.js", "storage.js"))
    script.write_text("".join(halves) + BROWSER, "utf-8")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", script], encoding="utf-8", **pipes) as node:
        yield node
        node.kill()


class BadLine:
    def __init__(self, node, seed, address, make_visit=new_visit):
        self.node, self.dice, self.make_visit = node, Random(seed), make_visit
        self.up, self.down, self.channel, self.restarts = [], [], None, 0
        self.order("open", address)
        self.order("flush")

    def order(self, name, given=None):
        print(json.dumps([name, given]), file=self.node.stdin, flush=True)
        self.browser = json.loads(self.node.stdout.readline())
        self.up += self.browser["carried"]

    def serve(self, text):
        envelope = read_envelope(text)
        if envelope.hello and not (self.channel and self.channel.name == envelope.visit):
            self.channel = Channel(envelope.visit, envelope.hello, self.make_visit())
        if not self.channel or not self.channel.follows(envelope):
            return unknown(envelope)
        self.channel.receive(envelope)
        return self.channel.answer()

    def deliver(self, way, text):
        if way is self.up:
            self.down.append(self.serve(text))
        else:
            self.order("receive", text)

    def cut(self, restarting):
        self.up, self.down = [], []
        if restarting:
            self.channel, self.restarts = None, self.restarts + 1
        self.order("flush")

    def misbehave(self):
        """Once. Any message that is on its way may be the next to arrive, or never, or twice."""
        way, luck = self.dice.choice([self.up, self.down]), self.dice.random()
        if luck < 0.08 or not (self.up or self.down):
            self.cut(restarting=luck < 0.04)
        elif way:
            at = self.dice.randrange(len(way))
            text = way[at] if luck < 0.25 else way.pop(at)
            if luck < 0.85:
                self.deliver(way, text)

    def until_answered(self):
        while self.browser["waiting"] or not self.browser["heard"]:
            self.misbehave()

    def tap(self, action, value):
        self.order("send", {"kind": "tap", "do": action, "value": value, **self.browser["shown"]})

    @property
    def record(self):
        return files.loads(self.browser["storage"]["pathshala.progress.1"])

    @property
    def notices(self):
        return [effect["name"] for effect in self.browser["effects"] if effect["kind"] == "notice"]


LOG = Choices("log")


def logging_page(visit):
    def log(value):
        LOG.keep(visit.keeper, {"all": f"{LOG.of(visit.keeper.record).get('all', '')} {value}"})
        visit.save_file(value, b"")

    return Page("log", "", blocks.link("", {}), [blocks.button("", visit.accept("log", log))])


@pytest.mark.parametrize("seed", range(12))
def test_every_press_acts_exactly_once_and_in_order(browser, seed):
    line, values = BadLine(browser, seed, "", lambda: Visit(logging_page)), range(120)
    for value in values:
        # Now and then the browser's storage is full for a while.
        line.order("fill", 30 < value < 50 and seed % 2 == 1)
        line.order("send", {"kind": "press", "do": "log", "value": str(value), "nonce": "n" * 32})
        for _ in range(0 if 55 < value < 115 and seed % 3 == 0 else line.dice.randrange(7)):
            line.misbehave()
    line.until_answered()
    saved = [effect["name"] for effect in line.browser["effects"] if effect["kind"] == "file"]
    assert LOG.of(line.record)["all"].split() == saved == list(map(str, values))
    assert line.restarts and line.notices == []


@pytest.mark.parametrize("seed", range(3))
def test_a_lesson_is_played_through_with_each_tap_made_once(browser, seed):
    line, runs = BadLine(browser, seed, "lesson=twenty-nine/first-hand"), [*main_line(TWENTY_NINE)]
    for run in runs[:-1]:
        line.until_answered()
        line.tap(*next_tap(run))
    line.until_answered()
    tasks = [rule for step in TWENTY_NINE.steps if step.is_task for rule in step.rules]
    tries = {rule: [right for _, right in s.tries] for rule, s in line.record.rules.items()}
    assert tries == {rule: [True] * tasks.count(rule) for rule in tasks}
    assert line.record.place("twenty-nine/first-hand").done
    assert line.restarts and line.notices == []


def test_an_answer_to_a_question_that_a_restart_has_replaced_is_not_counted_and_is_told(browser):
    line = BadLine(browser, 0, "rule=c.values")
    line.until_answered()
    line.tap("answer", "999")
    line.cut(restarting=True)
    line.until_answered()
    assert line.notices[-1] == "tap-void" and line.browser["storage"] == {}
