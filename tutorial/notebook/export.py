"""What is done to one of our notebooks on its way to a file or to HTML. Others pass unchanged."""

from collections.abc import Iterable
from typing import Any

from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode, v4

from lessons.editions import KEY
from tutorial.notebook.pictures.picture import PNG, image_tag
from tutorial.notebook.styles import bengali_styles

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def drop_live_widgets(cells: Iterable[dict[str, Any]]) -> None:
    """A widget leaves only its picture, or the notebook would open with "model not found"."""
    for cell in cells:
        for output in cell.get("outputs", ()):
            if PNG in output.get("data", {}):
                output["data"].pop(LIVE_WIDGET, None)


def before_saving(model: dict[str, Any], **_: object) -> None:
    if model["type"] == "notebook" and KEY in model["content"].get("metadata", {}):
        drop_live_widgets(model["content"]["cells"])


class ForTheWeb(Preprocessor):
    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        if KEY not in nb.metadata:
            return nb, resources
        # With their state, widgets would be fetched from the internet and still not work.
        nb.metadata.pop("widgets", None)
        for output in (output for cell in nb.cells for output in cell.get("outputs", ())):
            if alt := output.get("metadata", {}).get(PNG, {}).get("alt"):
                output.data = {"text/html": image_tag(output.data[PNG], alt)}  # nbconvert drops it.
        if nb.metadata[KEY].get("lang") == "bn":
            resources["language_code"] = "bn"
            styles = v4.new_output(
                "display_data", {"text/html": f"<style>{bengali_styles()}</style>"}
            )
            nb.cells.append(
                v4.new_code_cell(outputs=[styles], metadata={"transient": {"remove_source": True}})
            )
        return nb, resources
