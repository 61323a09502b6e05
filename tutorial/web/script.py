"""What `pathshala` has Streamlit run. Streamlit reads the settings in `.streamlit` beside it."""

from tutorial.web.app import main

main()
