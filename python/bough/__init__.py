"""A scene-graph ECS built on the visitor pattern. The manual's page is docs/python.md."""

# ruff: noqa: I001
from pathlib import Path as _Path
from typing import TYPE_CHECKING as _TYPE_CHECKING

from bough._core import Error as Error
from bough._core import Node as Node
from bough._core import TraceStep as TraceStep
from bough._core import Visit as Visit
from bough._core import can_jump as can_jump
from bough._core import climb as climb
from bough._core import floor_under as floor_under
from bough._core import jump as jump
from bough._core import relate as relate
from bough._core import related as related
from bough._core import reparent_in_place as reparent_in_place
from bough._core import sources as sources
from bough._core import targets as targets
from bough._core import unrelate as unrelate
from bough._core import version as _version

# Each module's `__all__` says what it adds.
from bough._annotations import *
from bough._changes import *
from bough._columns import *
from bough._components import *
from bough._cpp_systems import *
from bough._cpp_values import *
from bough._events import *
from bough._explaining import *
from bough._files import *
from bough._filters import *
from bough._history import *
from bough._inspector import *
from bough._loop import *
from bough._node_list import *
from bough._options import *
from bough._physics import *
from bough._registry import *
from bough._reporting import *
from bough._scene import *
from bough._spawning import *
from bough._systems import *
from bough._tables import *
from bough._tracing import *
from bough._traversal import *
from bough._vectors import *
from bough._viewing import *
from bough.builtin import *

__version__ = ".".join(map(str, _version))


def cmake_dir() -> str:
    """For `-Dbough_DIR=`, to build a module of your own C++ types against this very copy of bough."""
    return str(_Path(__file__).parent / "lib" / "cmake" / "bough")


if not _TYPE_CHECKING:  # For `help`.
    __all__ = [name for name in sorted(globals()) if not name.startswith("_") and name != "builtin"]
