"""What a notebook shows of a subtree."""

import reprlib
from html import escape

from bough import _core
from bough._core import Node

_MOST_NODES = 300
_MOST_CHILDREN = 20
_MOST_DEPTH = 30
_OPEN_DEPTH = 3

_shortener = reprlib.Repr()
_shortener.maxother = 200


def _label(node: Node) -> str:
    name = node.name or ("/" if node.parent is None else node.id)
    components = (
        f' <code style="opacity:.75">{escape(_shortener.repr(one))}</code>' for one in node.components
    )
    return f"<b>{escape(name)}</b>{''.join(components)}"


def tree_html(top: Node) -> str:
    """Nested lists that fold, with as much of the subtree as is of use to look at."""
    room = _MOST_NODES

    def draw(node: Node, depth: int) -> str:
        nonlocal room
        room -= 1
        children = _core.first_children(node, _MOST_CHILDREN + 1)
        if not children:
            return f'<div style="padding-left:1em">{_label(node)}</div>'
        shown = [
            draw(child, depth + 1) for child in children[:_MOST_CHILDREN] if room > 0 and depth < _MOST_DEPTH
        ]
        more = '<div style="padding-left:1em">… and more</div>' * (len(shown) < len(children))
        inner = f'<div style="margin-left:1.2em">{"".join(shown)}{more}</div>'
        return f"<details{' open' * (depth < _OPEN_DEPTH)}><summary>{_label(node)}</summary>{inner}</details>"

    return draw(top, 0) if top else escape(repr(top))


_core.hooks.update(node_html=tree_html)
