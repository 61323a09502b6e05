import streamlit as st

from tutorial.web.server import parts, script

app = st.App(script, **parts())

if __name__ == "__main__":  # A host that runs this file as a plain script, with no route of ours.
    script()
