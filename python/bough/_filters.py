"""What an entity system or a block of columns asks of a node, besides having a component."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from bough import _core
from bough._components import Component

__all__ = ["Changed", "Optional", "With", "Without"]


@dataclass(frozen=True)
class Filter:
    kind: type[Component]
    code: ClassVar[int] = 0  # As `ScriptClass::Term::Filter` numbers them.
    is_passed: ClassVar[bool] = True

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.kind.__name__})"


class With(Filter):
    """The node must have the component, which is not passed."""

    code = 1
    is_passed = False


class Without(Filter):
    """The node must lack the component."""

    code = 2
    is_passed = False


class Optional(Filter):
    """The component is passed if the node has it, and None if not."""

    code = 3


class Changed(Filter):
    """The component is passed, but only if it was added or set since this system last saw it."""

    code = 4


Term: TypeAlias = type[Component] | Filter


def as_filter(term: Term) -> Filter:
    return term if isinstance(term, Filter) else Filter(term)


def core_terms(filters: list[Filter]) -> list[tuple[_core.ComponentType, int]]:
    return [(_core.type_of(one.kind), one.code) for one in filters]
