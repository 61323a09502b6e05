"""The visit of a Streamlit session. Its messages travel as a component's state.

`js/streamlit.js` is the other half.
"""

import json
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

import streamlit as st
from streamlit.components.v2 import component
from streamlit.components.v2.types import ComponentRenderer

from engine.words import LANGUAGES
from tutorial.pages.routes import FORMS, find, new_visit
from tutorial.progress.keepers import Keeper
from tutorial.table.bundle import bundle
from tutorial.visit.channel import Channel, unknown
from tutorial.visit.messages import BadMessage, Envelope, read_envelope
from tutorial.visit.visit import Visit
from tutorial.web.deeds import Deeds

_STUB = """export default (mounted) => {
  const act = () => window.pathshala.%s(mounted, mounted.data[0]);
  if (window.pathshala) act();
  else addEventListener("pathshala-loaded", act, { once: true });
};"""


def _stub(name: str) -> ComponentRenderer:
    """Give it its data in a list, or Streamlit loads pandas to search them for data frames."""
    return component(f"pathshala_{name}", js=_STUB % name)


_code = component("pathshala_code", js=bundle(Path(__file__).resolve().parent / "js/streamlit.js"))
_carrier, _forerunner, _doorbell = _stub("visit"), _stub("early"), _stub("news")

# Every use of the session's state lets Streamlit cut the run short, which would leave a deed half
# done. So these two are taken out of it as a run begins.
_channel: ContextVar[Channel | None] = ContextVar("channel")
_deeds: ContextVar[Deeds] = ContextVar("deeds")


def _carried() -> str:
    return str(st.session_state.get("carrier", {}).get("envelope") or "{}")


def _envelope() -> Envelope | None:
    with suppress(BadMessage):
        return read_envelope(_carried())
    return None


def receive() -> Visit | None:
    """Call first in a run. The last envelope is there at every run, and acts only once."""
    envelope = _envelope()
    channel: Channel | None = st.session_state.get("channel")
    _deeds.set(st.session_state.setdefault("deeds", Deeds()))
    if envelope and envelope.hello and not (channel and channel.name == envelope.visit):
        begun = new_visit(is_live=False, ip=st.context.ip_address or "")
        channel = st.session_state["channel"] = Channel(envelope.visit, envelope.hello, begun)
    _channel.set(channel)
    if not (envelope and channel and channel.follows(envelope)):
        return None
    has_acted = deeds().do(channel.visit)
    channel.receive(envelope)
    # A form may take seconds to draw, and a reload meanwhile must not undo what it already shows.
    _forerunner(key="forerunner", data=[{"answer": channel.answer() if has_acted else ""}])
    return channel.visit


def answer() -> None:
    """Call last, so that the answer has all that the forms have changed."""
    envelope, channel, text = _envelope(), _channel.get(), ""
    if envelope:
        text = channel.answer() if channel and channel.follows(envelope) else unknown(envelope)
    data = {"isAForm": find(st.query_params.to_dict())[0] in FORMS, "answer": text}
    _code(key="script")
    _carrier(key="carrier", data=[data], on_envelope_change=lambda: None)
    if not envelope and _envelope():
        # After a restart, what the browser has sent can be read only once the carrier is drawn.
        st.rerun()
    deeds().all_drawn()


def visit() -> Visit:
    """For a form, which is drawn only once there is one."""
    channel = _channel.get()
    assert channel
    return channel.visit


def showing_language() -> str:
    """Also for markup that is made outside any run."""
    channel = _channel.get(None)
    return channel.visit.lang if channel else LANGUAGES[0]


def keeper() -> Keeper:
    return visit().keeper


def deeds() -> Deeds:
    return _deeds.get()


def has_our_route() -> bool:
    """Whether news can come, as far as the browser has found."""
    return not json.loads(_carried()).get("hasNoRoute")


def redraw_on_news(topic: str) -> None:
    _doorbell(key="doorbell", data=[{"topic": topic}], on_rung_change=lambda: None)
