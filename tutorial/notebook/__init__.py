"""The lessons in Jupyter."""

from tutorial.notebook.widgets import lesson

__all__ = ["lesson"]
