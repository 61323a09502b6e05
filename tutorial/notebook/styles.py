"""The Bengali font for a notebook's prose and widgets, on a machine that has none."""

from tutorial.table.font import bengali_font

_FACES = '"Pathshala Bengali", system-ui, sans-serif'
_SHEET = """
@font-face {{ font-family: "Pathshala Bengali"; font-weight: 400 700;
  unicode-range: U+0964-0965, U+0980-09FF, U+200C-200D, U+25CC;
  src: url(data:font/woff;base64,{font}); }}
body {{ --jp-content-font-family: {faces}; --jp-ui-font-family: {faces};
  --jp-code-font-family: "Pathshala Bengali", menlo, consolas, "DejaVu Sans Mono", monospace; }}
.jupyter-widgets :is(button, select, label, input), .jupyter-button,
 .widget-label, .jupyter-widget-Collapse-header {{ font-family: {faces}; }}
"""


def bengali_styles() -> str:
    return _SHEET.format(font=bengali_font(), faces=_FACES)
