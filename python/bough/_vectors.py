"""Vectors and quaternions of 32-bit floats, as glm has them."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import add, mul, sub, truediv
from typing import Any, ClassVar, Self, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from bough._links import Link

__all__ = ["Quat", "Vec2", "Vec3", "Vec4"]


def f32_text(number: float) -> str:
    """The fewest digits that stand for that 32-bit float."""
    return str(np.float32(number))


class _Lane:
    def __init__(self, index: int) -> None:
        self._index = index

    def __get__(self, lanes: "Lanes", owner: type | None = None) -> float:
        return self if lanes is None else lanes[self._index]

    def __set__(self, lanes: "Lanes", number: float) -> None:
        lanes[self._index] = number


class Lanes(Sequence[float]):
    """A few numbers, as they were when they were read from a component. Setting one sets it there too."""

    __slots__ = ("_link", "_numbers")
    size: ClassVar[int]
    _link: Link | None
    _numbers: tuple[float, ...]

    x = _Lane(0)
    y = _Lane(1)

    def __init__(self, *numbers: float) -> None:
        self._numbers = tuple(array("f", numbers))
        self._link = None

    @classmethod
    def from_data(cls, numbers: tuple[float, ...], link: Link | None) -> Self:
        lanes = cls.__new__(cls)
        lanes._numbers = numbers
        lanes._link = link
        return lanes

    @overload
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[float, ...]: ...
    def __getitem__(self, index: int | slice) -> float | tuple[float, ...]:
        return self._numbers[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if self._link is None:
            raise TypeError(
                f"cannot change this {type(self).__name__}, which is no component's field; make a new one"
            )
        now = self._link.read()
        self._link.require_unchanged(self._numbers[index], now[index])
        numbers = list(now)
        numbers[index] = value
        self._link.write(numbers)
        self._numbers = self._link.read()

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[float]:
        return iter(self._numbers)

    def __eq__(self, other: object) -> bool:
        return self._numbers == tuple(other) if isinstance(other, Lanes | tuple | list) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._numbers)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self._numbers, dtype or np.float32)

    def __reduce__(self) -> tuple[type[Self], tuple[float, ...]]:
        return type(self), self._numbers

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(f32_text, self._numbers))})"


Operand = float | Iterable[float]


class Vector(Lanes):
    """Arithmetic goes number by number, with one number or with as many as the vector has."""

    __slots__ = ()

    def _combine(self, operation: Callable[[float, float], float], other: Operand) -> Self:
        if isinstance(other, Iterable):
            return type(self)(
                *(operation(own, given) for own, given in zip(self._numbers, other, strict=True))
            )
        return type(self)(*(operation(own, other) for own in self._numbers))

    def __add__(self, other: Operand) -> Self:
        return self._combine(add, other)

    def __sub__(self, other: Operand) -> Self:
        return self._combine(sub, other)

    def __rsub__(self, other: Operand) -> Self:
        return -self + other

    def __mul__(self, other: Operand) -> Self:
        return self._combine(mul, other)

    def __truediv__(self, other: Operand) -> Self:
        return self._combine(truediv, other)

    def __neg__(self) -> Self:
        return self * -1

    __radd__ = __add__
    __rmul__ = __mul__


class Vec2(Vector):
    """Two 32-bit floats."""

    __slots__ = ()
    size = 2

    def __init__(self, x: float = 0, y: float = 0) -> None:
        super().__init__(x, y)


class Vec3(Vector):
    """Three 32-bit floats."""

    __slots__ = ()
    size = 3
    z = _Lane(2)

    def __init__(self, x: float = 0, y: float = 0, z: float = 0) -> None:
        super().__init__(x, y, z)


class Vec4(Vector):
    """Four 32-bit floats."""

    __slots__ = ()
    size = 4
    z = _Lane(2)
    w = _Lane(3)

    def __init__(self, x: float = 0, y: float = 0, z: float = 0, w: float = 0) -> None:
        super().__init__(x, y, z, w)


class Quat(Lanes):
    """A rotation, with `w` last as in files. It is not normalized for you."""

    __slots__ = ()
    size = 4
    z = _Lane(2)
    w = _Lane(3)

    def __init__(self, x: float = 0, y: float = 0, z: float = 0, w: float = 1) -> None:
        super().__init__(x, y, z, w)

    @overload
    def __mul__(self, other: "Quat") -> "Quat": ...
    @overload
    def __mul__(self, other: Vec3) -> Vec3: ...
    def __mul__(self, other: "Quat | Vec3") -> "Quat | Vec3":
        """The other rotation and then this one; or the vector, rotated."""
        x, y, z, w = self
        if isinstance(other, Vec3):
            return Vec3(*(self * Quat(other.x, other.y, other.z, 0) * Quat(-x, -y, -z, w))[:3])
        if not isinstance(other, Quat):
            return NotImplemented
        a, b, c, d = other
        return Quat(
            w * a + x * d + y * c - z * b,
            w * b + y * d + z * a - x * c,
            w * c + z * d + x * b - y * a,
            w * d - x * a - y * b - z * c,
        )


LANES_BY_NAME: dict[str, type[Lanes]] = {"vec2": Vec2, "vec3": Vec3, "vec4": Vec4, "quat": Quat}


def matrix_shape(type_name: str) -> tuple[int, int] | None:
    """The rows and columns of a type such as `mat4`, or `mat2x3` for two columns."""
    if not type_name.startswith("mat"):
        return None
    columns, _, rows = type_name.removeprefix("mat").partition("x")
    return int(rows or columns), int(columns)


def matrix_from(numbers: Sequence[float], shape: tuple[int, int] = (4, 4)) -> NDArray[np.float32]:
    """The numbers go column by column."""
    return np.array(numbers, np.float32).reshape(shape, order="F")


def numbers_of(matrix: Any, shape: tuple[int, int] = (4, 4)) -> Any:
    given = np.asarray(matrix, float)
    if given.shape != shape:
        raise ValueError(f"expected a matrix of shape {shape}, found one of {given.shape}")
    return given.ravel(order="F").tolist()
