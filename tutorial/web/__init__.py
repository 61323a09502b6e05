"""The Streamlit pages. They only arrange things."""
