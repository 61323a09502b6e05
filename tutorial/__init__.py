"""How the lessons reach people: the runner, the table, the web app and the notebooks."""

__all__: list[str] = []
