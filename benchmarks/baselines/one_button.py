import streamlit as st


@st.fragment
def counter() -> None:
    st.session_state["taps"] = st.session_state.get("taps", 0) + st.button("Tap", "tap")
    st.text(st.session_state["taps"])


counter()
