"""A drawing as a notebook shows it. It is a PNG, since JupyterLab hides untrusted SVG."""

from base64 import b64encode
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from html import escape
from io import BytesIO
from typing import Any

import resvg_py
from PIL import Image

PNG = "image/png"
WIDTH = 600
_COLOURS = 32

Bundle = tuple[dict[str, Any], dict[str, Any]]
"""An output's data and metadata, by type."""


@dataclass(frozen=True)
class Picture:
    svg: str
    alt: str

    @property
    def digest(self) -> str:
        """The same on every machine, which the bytes of the PNG need not be."""
        return sha256(f"{_COLOURS} {self.svg}".encode()).hexdigest()[:12]

    @cached_property
    def png(self) -> str:
        """In base 64."""
        drawn = resvg_py.svg_to_bytes(self.svg, skip_system_fonts=True)
        image = Image.open(BytesIO(drawn)).convert("RGB")
        few = image.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
        few.save(file := BytesIO(), "png", optimize=True)
        return b64encode(file.getvalue()).decode()

    @property
    def tag(self) -> str:
        return image_tag(self.png, self.alt)

    def _repr_mimebundle_(self, **_filters: object) -> Bundle:
        described = {"alt": self.alt, "digest": self.digest}
        return {PNG: self.png, "text/plain": self.alt}, {PNG: described}


def image_tag(png: str, alt: str) -> str:
    source = f"data:{PNG};base64,{png}"
    return f'<img alt="{escape(alt)}" style="max-width:100%" src="{source}">'
