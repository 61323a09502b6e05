"""Setting a position by tapping: an editor for each game."""

from tutorial.teaching.editors.base import Editor
from tutorial.teaching.editors.continental import ContinentalEditor
from tutorial.teaching.editors.twenty_nine import TwentyNineEditor

EDITORS: dict[str, type[Editor]] = {
    editor.kind.name: editor for editor in (TwentyNineEditor, ContinentalEditor)
}
