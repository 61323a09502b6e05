"""What is taught: lesson files, their model and their reader."""

__all__: list[str] = []
