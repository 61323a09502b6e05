"""A browser tab with no browser: it talks to a visit as `visit/js/app.js` does."""

import json
from base64 import b64decode, b64encode
from secrets import token_hex

from tutorial.learning.runner import Phase
from tutorial.pages.routes import new_visit
from tutorial.progress import files
from tutorial.progress.record import Record
from tutorial.visit.channel import Channel
from tutorial.visit.messages import read_envelope


def flattened(blocks):
    for block in blocks:
        yield block
        inner = [block[part] for part in ("sure", "submit") if part in block]
        yield from flattened([*block.get("blocks", ()), *inner])


class Tab:
    def __init__(self, address="", stored=None, is_live=True, zone=0):
        self.stored = json.loads(files.dumps(stored)) if stored else {}
        self.history, self.effects = [address], []
        self._is_live, self._zone, self._channel = is_live, zone, None
        self.reload()

    def reload(self):
        """Nothing is left but the address and the stored record."""
        if self._channel:
            self._channel.visit.close()
        self._name, self._heard, self._done, self.news = token_hex(16), 0, 0, 0
        slots = {"1": json.dumps(self.stored)} if self.stored else {}
        hello = {"address": self.address, "slots": slots, "cannotSave": False, "done": 0, "mark": 0}
        envelope = self._envelope([], hello | {"zone": self._zone})
        self._channel = Channel(self._name, envelope.hello, new_visit(self._is_live, self._name))
        self._channel.visit.on_news = lambda: setattr(self, "news", self.news + 1)
        self.redraw()
        return self

    def _envelope(self, messages, hello=None):
        parts = {"visit": self._name, "heard": self._heard, "hello": hello, "messages": messages}
        self.sent = json.dumps(parts)
        return read_envelope(self.sent)

    def send(self, **message):
        self._channel.receive(self._envelope([message | {"number": self._done + 1}]))
        return self.redraw()

    def redraw(self):
        self.received = self._channel.answer()
        answer = json.loads(self.received)
        effects = [effect for effect in answer["effects"] if effect["number"] > self._heard]
        self.page, self._heard, self._done = answer["screen"], answer["number"], answer["done"]
        self.effects += effects
        for part, entries in (answer["changes"] or {}).items():
            if isinstance(entries, dict):
                both = self.stored.get(part, {}) | entries
                entries = {key: entry for key, entry in both.items() if entry is not None}
            self.stored[part] = entries
        if not any(effect["kind"] == "step" for effect in effects):
            self.history.pop()
        self.history.append(self.page["address"])
        return self

    @property
    def address(self):
        return self.history[-1]

    @property
    def record(self):
        return files.loads(json.dumps(self.stored)) if self.stored else Record()

    @property
    def blocks(self):
        return list(flattened([*self.page["blocks"], *filter(None, [self.page["remark"]])]))

    @property
    def text(self):
        return json.dumps(self.blocks, ensure_ascii=False)

    @property
    def notices(self):
        return [effect["name"] for effect in self.effects if effect["kind"] == "notice"]

    @property
    def saved_file(self):
        return b64decode([e for e in self.effects if e["kind"] == "file"][-1]["bytes"])

    def block(self, kind):
        return next(block for block in self.blocks if block["kind"] == kind)

    def control(self, do):
        return next(block for block in self.blocks if block.get("do") == do)

    @property
    def table(self):
        return self.block("table")["screen"]

    def go(self, address):
        return self.send(kind="go", address=address, step=True)

    def follow(self, label):
        link = next(b for b in self.blocks if b["kind"] == "link" and label in b["label"])
        return self.go(f"lang={self.page['lang']}&{link['to']}")

    def back(self):
        self.history.pop()
        return self.send(kind="go", address=self.address, step=False)

    def press(self, do, value="", nonce=None):
        return self.send(kind="press", do=do, value=str(value), nonce=nonce or token_hex(32))

    def upload(self, do, data):
        return self.press(do, b64encode(data).decode())

    def tap(self, do, value=""):
        table = self.block("table")
        serial, mark = table["screen"]["serial"], table["mark"]
        self.send(kind="tap", serial=serial, mark=mark, do=do, value=str(value))
        return self.settle()

    def settle(self):
        while any(block["kind"] == "table" for block in self.blocks) and self.table.get("more"):
            serial = self.table["serial"]
            self.send(kind="tap", serial=serial, mark=0, do="more", value="")
        return self


def next_tap(run):
    """What a learner who follows the script does next."""
    if run.phase is not Phase.TASK:
        return "next", ""
    return ("answer", run.question.right[0]) if run.question else ("move", str(run.script[0]))
