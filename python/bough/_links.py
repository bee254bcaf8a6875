"""How a part of a component, such as a vector or a nested struct, writes through to it."""

from typing import Any, NamedTuple

from bough import _core


class Link(NamedTuple):
    """Where a value was read from: a component's field, and then a field within that for each struct."""

    component: object
    path: tuple[str, ...]

    def below(self, field: str) -> "Link":
        return Link(self.component, (*self.path, field))

    def read(self) -> Any:
        data: Any = _core.read_field(self.component, self.path[0])
        for field in self.path[1:]:
            data = data[field]
        return data

    def require_unchanged(self, then: object, now: object) -> None:
        """For before a write through a copy, which would otherwise undo what has happened since."""
        if repr(then) != repr(now):  # Unlike `!=`, this suits a NaN and an array too.
            raise _core.Error(
                f"cannot write through this copy of {'.'.join(self.path)}, which has changed since; read it again"
            )

    def write(self, data: object) -> None:
        for field in reversed(self.path[1:]):
            data = {field: data}
        _core.write_field(self.component, self.path[0], data)
