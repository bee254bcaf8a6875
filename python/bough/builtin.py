"""The built-in components and systems. Their classes are made from C++'s own descriptions of them."""

from bough import _core
from bough._exposing import expose

expose(globals(), _core.builtin_registry())
