"""A page that shows the table at whatever position a test has written."""

from importlib.resources import files

import streamlit as st

from lessons import load
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Run
from tutorial.voices import voice
from tutorial.web.host import load_code
from tutorial.web.storage import show_table

st.set_page_config(layout="wide")
st.html(f"<style>{(files('tutorial.web') / 'css/1-frame.css').read_text('utf-8')}</style>")
if "sitting" not in st.session_state:
    st.session_state.sitting = LessonSitting(Run.begin(load(st.query_params["file"])).explore())
sitting = st.session_state.sitting
load_code(voice(st.query_params["lang"]))
show_table(sitting.screen(st.query_params["lang"]), sitting.act)
