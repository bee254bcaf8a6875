"""The game loop."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, Unpack, overload

from bough import _core
from bough._core import Node
from bough._options import Event, Options, run_options
from bough._scene import Scene, Subtree, top_of
from bough._systems import System, handle_of
from bough._tables import Query
from bough._traversal import send

__all__ = ["FixedStep", "QuerySystem", "SystemManager", "SystemTiming"]

S = TypeVar("S", bound=System)


class SystemTiming(NamedTuple):
    """How long one system's `on_update` and traversal have taken."""

    name: str
    frames: int
    total_seconds: float
    worst_seconds: float


def _names(systems: str | Iterable[str]) -> list[str]:
    return [systems] if isinstance(systems, str) else list(systems)


class SystemManager:
    """Runs some systems on a scene, or from one node of it: `start`, `update` for each frame, and `stop`.

    `with` does the first and the last. A system may be given by its registered name, such as "transform".
    """

    def __init__(self, top: Subtree, systems: Iterable[System | str] = ()) -> None:
        self._manager = _core.Manager(top_of(top))
        self._systems: dict[str, System] = {}
        self.scene: Scene = top_of(top).scene
        for system in [systems] if isinstance(systems, str) else systems:
            self.add(system)

    @overload
    def add(
        self, system: S, *, priority: int = 0, after: Iterable[str] = (), before: Iterable[str] = ()
    ) -> S: ...
    @overload
    def add(
        self, system: str, *, priority: int = 0, after: Iterable[str] = (), before: Iterable[str] = ()
    ) -> Any: ...
    def add(
        self,
        system: System | str,
        *,
        priority: int = 0,
        after: Iterable[str] = (),
        before: Iterable[str] = (),
    ) -> System:
        """Returns the system. A higher priority goes first, unless `after` or `before` names other systems."""
        added = self.scene.registry.make_system(system) if isinstance(system, str) else system
        self._manager.add(handle_of(added), priority, _names(after), _names(before))
        self._systems[added._handle().name] = added
        return added

    def find(self, name_or_type: str) -> System | None:
        """The system that goes by that text, or None."""
        found: Any = self._manager.find(name_or_type, True)
        return found if isinstance(found, System) else None

    def __getitem__(self, name_or_type: str | type[System]) -> Any:
        return self._manager.find(
            name_or_type if isinstance(name_or_type, str) else name_or_type.__name__, False
        )

    def __iter__(self) -> Iterator[System]:
        """In the order in which they run, once started; until then, as added."""
        return iter([self._systems[timing.name] for timing in self.timings if timing.name in self._systems])

    def start(self) -> None:
        """Settles the order, and calls each `on_start`."""
        self._manager.start()

    def update(self, dt: float, **options: Unpack[Options]) -> None:
        """One frame of `dt` seconds: each system's `on_update`, and then its traversal."""
        self._manager.update(run_options(dt, **options))

    def run(self, frames: int, dt: float = 1 / 60, **options: Unpack[Options]) -> None:
        """That many frames, as fast as they go. It starts the systems if need be, and leaves them running."""
        given = run_options(dt, **options)
        if not self.running:
            self.start()
        for _ in range(frames):
            self._manager.update(given)

    def stop(self) -> None:
        """Calls each `on_stop`, last started first. It does nothing unless they are running."""
        if self.scene:
            self._manager.stop()

    def send(self, event: Event) -> None:
        """`bough.send`, with each system that is switched on."""
        for system in self:
            if self.enabled(system._handle().name):
                send(self.scene, system, event)

    def set_enabled(self, name_or_type: str, on: bool) -> None:
        """A system that is off misses frames and events, but is still started and stopped."""
        self._manager.set_enabled(name_or_type, on)

    def enabled(self, name_or_type: str) -> bool:
        """Whether that system is switched on."""
        return self._manager.enabled(name_or_type)

    @property
    def running(self) -> bool:
        """Whether it is between `start` and `stop`."""
        return self._manager.running()

    @property
    def frame(self) -> int:
        """How many updates have ended."""
        return self._manager.frame()

    @property
    def timings(self) -> list[SystemTiming]:
        """One for each system."""
        return [SystemTiming(*timing) for timing in self._manager.timings()]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *failure: object) -> None:
        self.stop()

    def __del__(self) -> None:
        if hasattr(self, "_manager"):
            self._manager.close()

    def __repr__(self) -> str:
        return f"<SystemManager of {', '.join(self._systems) or 'no systems'}>"


class FixedStep:
    """Turns frames of any length into updates of one length, so that a game plays the same at any frame rate."""

    def __init__(self, step_seconds: float, longest_frame: float = 1) -> None:
        self._step = _core.FixedStep(step_seconds, longest_frame)

    def advance(self, systems: SystemManager, seconds: float) -> int:
        """Adds the time that has passed, updates the systems as often as is due, and returns how often that was."""
        steps = self._step.advance(seconds)
        for _ in range(steps):
            systems.update(self.dt)
        return steps

    @property
    def dt(self) -> float:
        """The length of a step."""
        return self._step.dt()

    @property
    def alpha(self) -> float:
        """How far time has got into the next step, from 0 to below 1."""
        return self._step.alpha()

    def __repr__(self) -> str:
        return f"FixedStep({self.dt:g})"


class QuerySystem(System):
    """A system for the matches of a query. Give the class a `query` and a `process_match`.

    A match is left out if the node in its first column is switched off, or is not below where the run starts.
    """

    query: ClassVar[str]

    def parameters(self) -> dict[str, object]:
        """Override it to give values to the query's `:parameters`."""
        return {}

    def process_match(self, match: dict[str, Any], dt: float) -> None:
        """It may edit the scene as a handler may."""
        raise NotImplementedError(f"{type(self).__name__} needs a process_match")

    def _run(self, top: Node, dt: float) -> None:
        rows = Query(top.scene, self.query).rows_below(top, **self.parameters())
        with top.scene.frozen():
            for match in rows:
                self.process_match(match, dt)
