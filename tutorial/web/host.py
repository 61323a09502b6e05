"""The visit of a Streamlit session. Its messages travel as a component's state.

`js/streamlit.js` is the other half.
"""

from contextlib import suppress
from pathlib import Path

import streamlit as st
from streamlit.components.v2 import component
from streamlit.components.v2.types import ComponentRenderer

from tutorial.pages.routes import FORMS, find, new_visit
from tutorial.progress.keepers import Keeper
from tutorial.table.bundle import bundle
from tutorial.visit.channel import Channel, unknown
from tutorial.visit.messages import BadMessage, Envelope, read_envelope
from tutorial.visit.visit import Visit

_STUB = """export default (mounted) => {
  const act = () => window.pathshala.%s(mounted, mounted.data[0]);
  if (window.pathshala) act();
  else addEventListener("pathshala-loaded", act, { once: true });
};"""


def _stub(name: str) -> ComponentRenderer:
    """Give it its data in a list, or Streamlit loads pandas to search them for data frames."""
    return component(f"pathshala_{name}", js=_STUB % name)


_code = component("pathshala_code", js=bundle(Path(__file__).resolve().parent / "js/streamlit.js"))
_carrier, _doorbell = _stub("visit"), _stub("news")


def _envelope() -> Envelope | None:
    with suppress(BadMessage):
        return read_envelope(str(st.session_state.get("carrier", {}).get("envelope")))
    return None


def _channel() -> Channel | None:
    channel: Channel | None = st.session_state.get("channel")
    return channel


def receive() -> Visit | None:
    """Call first in a run. The last envelope is there at every run, and acts only once."""
    envelope, channel = _envelope(), _channel()
    if envelope and envelope.hello and not (channel and channel.name == envelope.visit):
        visit = new_visit(is_live=False, ip=st.context.ip_address or "")
        channel = st.session_state["channel"] = Channel(envelope.visit, envelope.hello, visit)
    if not (envelope and channel and channel.follows(envelope)):
        return None
    channel.receive(envelope)
    return channel.visit


def answer() -> None:
    """Call last, so that the answer has all that the forms have changed."""
    envelope, channel, text = _envelope(), _channel(), ""
    if envelope:
        text = channel.answer() if channel and channel.follows(envelope) else unknown(envelope)
    data = {"isAForm": find(st.query_params.to_dict())[0] in FORMS, "answer": text}
    _code(key="script")
    _carrier(key="carrier", data=[data], on_envelope_change=lambda: None)


def visit() -> Visit:
    """For a form, which is drawn only once there is one."""
    channel = _channel()
    assert channel
    return channel.visit


def keeper() -> Keeper:
    return visit().keeper


def redraw_on_news(topic: str) -> bool:
    """False if the host passes no route on which news could come."""
    heard = _doorbell(
        key="doorbell",
        data=[{"topic": topic}],
        on_rung_change=lambda: None,
        on_missing_change=lambda: None,
    )
    return not heard.get("missing")
