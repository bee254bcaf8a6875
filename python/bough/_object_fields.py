"""Copying and saving the fields that hold Python objects."""

import ast
import copy
import math
import threading
from numbers import Integral, Real

import numpy as np

from bough import _core

_copying = threading.local()


def is_copying_field() -> bool:
    """Handles within such a field are then kept as they are."""
    return getattr(_copying, "depth", 0) > 0


def _copy_field(value: object) -> object:
    _copying.depth = getattr(_copying, "depth", 0) + 1
    try:
        return copy.deepcopy(value)
    finally:
        _copying.depth -= 1


def _spell(value: object) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or type(value) in (bool, str, bytes):
        return repr(value)
    if isinstance(value, Integral):
        return repr(int(value))
    if isinstance(value, Real):
        return repr(float(value))
    if isinstance(value, list):
        return f"[{', '.join(map(_spell, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_spell, value))}{',' * (len(value) == 1)})"
    if isinstance(value, set):
        return f"{{{', '.join(sorted(map(_spell, value)))}}}" if value else "set()"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_spell(key)}: {_spell(item)}' for key, item in value.items())}}}"
    raise TypeError(f"a field holds a {type(value).__name__}, where its annotation promises numbers and text")


class _NamedFloats(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        named = {"nan": math.nan, "inf": math.inf}
        return ast.Constant(named[node.id]) if node.id in named else node


# Each of these returns whether it worked, and then the result or a message.


def _literal_text(value: object) -> tuple[bool, str]:
    try:
        return True, _spell(value)
    except (TypeError, RecursionError) as error:
        return False, str(error)


def _read_literal(text: str) -> tuple[bool, object]:
    try:
        return True, ast.literal_eval(_NamedFloats().visit(ast.parse(text.strip(), mode="eval")))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return False, f"expected a Python literal, such as [1, 2], found {text[:60]!r}"


_core.hooks.update(copy_field=_copy_field, literal_text=_literal_text, read_literal=_read_literal)
