"""An evaluation's folder: `results.json`, and `index.html` with tables and pictures."""

import json
import math
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

import numpy as np

from panosmith.files import Picture
from panosmith.files.destinations import check_writable, replacing

_STYLE = """
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .8rem; border-bottom: 1px solid #8884; text-align: right }
tr > :first-child { text-align: left }
figure { margin: 1rem 0 } img { max-width: 100% } figcaption { opacity: .75 }
"""

Rows = Mapping[str, Mapping[str, Any]] | Sequence[Mapping[str, Any]]


class Report:
    """Collects parts in order. Nothing is written until `write`."""

    def __init__(self, folder: str | Path, title: str) -> None:
        self.folder, self.title = Path(folder), title
        check_writable(self.folder, folder=True)
        self._parts: list[str] = []
        self._pictures: dict[str, np.ndarray] = {}

    def section(self, title: str) -> None:
        self._parts.append(f"<h2>{escape(title)}</h2>")

    def text(self, text: str) -> None:
        self._parts.append(f"<p>{escape(text)}</p>")

    def table(self, rows: Rows) -> None:
        """Rows as a list of {column: value}, or as {row name: {column: value}}."""
        lines = (
            "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)
            for index, cells in enumerate(table_cells(rows))
            for tag in ["td" if index else "th"]
        )
        self._parts.append(f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>")

    def picture(self, pixels: np.ndarray, caption: str = "") -> None:
        """An (H, W, 3) picture, uint8 or float in [0, 1]."""
        name = f"picture-{len(self._pictures) + 1}.jpg"
        self._pictures[name], caption = to_uint8(pixels), escape(caption)
        self._parts.append(
            f'<figure><img src="{name}" alt="{caption}"><figcaption>{caption}</figcaption></figure>'
        )

    def write(self, results: Mapping[str, Any]) -> Path:
        """Write everything, and return the page's path."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, pixels in self._pictures.items():
            Picture(pixels).save(self.folder / name, quality=92)
        title = escape(self.title)
        page = (
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
            f"<style>{_STYLE}</style><h1>{title}</h1>\n" + "\n".join(self._parts) + "</html>\n"
        )
        texts = {"results.json": json.dumps(_plain(results), indent=2) + "\n", "index.html": page}
        for name, text in texts.items():
            with replacing(self.folder / name) as draft:
                draft.write_text(text, encoding="utf-8", errors="replace")
        return self.folder / "index.html"


def table_cells(rows: Rows) -> list[list[str]]:
    """The heading and the rows as text. A missing figure is a dash."""
    if isinstance(rows, Mapping):
        rows = [{"": name, **row} for name, row in rows.items()]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return [columns, *([_cell(row.get(column)) for column in columns] for row in rows)]


def to_uint8(pixels: np.ndarray) -> np.ndarray:
    return pixels if pixels.dtype == np.uint8 else (pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8)


def _cell(value: Any) -> str:
    if isinstance(value, float | np.floating):
        return f"{value:.4g}"
    return "–" if value is None else str(value)


def _plain(value: Any) -> Any:
    """Strict JSON values: infinities and paths become text."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return [_plain(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    odd = isinstance(value, Path) or (isinstance(value, float) and not math.isfinite(value))
    return str(value) if odd else value
