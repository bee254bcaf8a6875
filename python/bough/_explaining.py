"""Two more views of the dispatch: the matrix, and the step-through page."""

import os
import tempfile
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Unpack

from bough import _core
from bough._options import Options, run_options
from bough._scene import Scene, Subtree, top_of
from bough._systems import System, handle_of

__all__ = ["DispatchMatrix", "Page", "explain"]


class DispatchMatrix:
    """What each system does with each of a scene's types. Without systems, it has the registered C++ ones."""

    def __init__(self, scene: Scene, systems: Iterable[System] = ()) -> None:
        given = list(systems)
        self._text, components, names, self._rows = _core.tabulate_dispatch(
            scene.root, list(map(handle_of, given)), not given
        )
        self.components: list[str] = components
        self.systems: list[str] = names

    def __getitem__(self, cell: tuple[str, str]) -> str:
        """`matrix["Armour", "Repair"]` is such as `handled`, `falls back to Health` or `skipped`."""
        component, system = cell
        if component not in self.components or system not in self.systems:
            raise KeyError(cell)
        return self._rows[self.components.index(component)][self.systems.index(system)]

    def __repr__(self) -> str:
        return self._text.rstrip()


class Page:
    """One HTML file that steps through a run. A notebook shows it in place."""

    def __init__(self, html: str) -> None:
        self.html = html

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes it, for a browser to open."""
        Path(file).write_text(self.html, encoding="utf-8")

    def __repr__(self) -> str:
        return "<Page that steps through a run; save it, or show it in a notebook>"

    def _repr_html_(self) -> str:
        style = "width:100%;height:680px;border:0"
        return f'<iframe title="A run, step by step" sandbox="allow-scripts" style="{style}" srcdoc="{escape(self.html)}"></iframe>'


def explain(
    top: Subtree,
    systems: System | Iterable[System],
    file: str | os.PathLike[str] | None = None,
    *,
    frames: int = 1,
    dt: float = 0,
    title: str = "",
    max_steps: int = 20_000,
    max_nodes: int = 10_000,
    **options: Unpack[Options],
) -> Page:
    """Runs the systems, and returns a page that steps through the run. It is a real run, so the scene changes.

    With a `file`, the page is written there too, even if a system raises.
    """
    listed = list(systems) if isinstance(systems, Iterable) and not isinstance(systems, System) else [systems]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.html") if file is None else Path(file)
        handles = list(map(handle_of, listed))
        _core.explain(
            top_of(top), handles, path, run_options(dt, **options), frames, title, max_steps, max_nodes
        )
        return Page(path.read_text(encoding="utf-8"))
