"""Random programs, with handles that may be dead, against a model of plain lists and dicts."""

import gc
from contextlib import contextmanager, nullcontext

import bough
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from ship_types import Call, Health
from test_safety import in_thread

numbers = st.integers(0, 999)
edits = st.tuples(
    st.sampled_from(["create", "create", "add", "add", "set", "remove", "destroy"]), numbers, numbers
)


class Sunk(Exception):
    pass


class Plain:
    """A node. Its Health is a list of one number, which stands for the component's identity too."""

    def __init__(self, parent):
        self.parent, self.children, self.health, self.alive = parent, [], None, True

    def subtree(self):
        return [self, *(below for child in self.children for below in child.subtree())]

    def destroy(self):
        if self.alive:
            self.parent.children.remove(self)
        for node in self.subtree():
            node.alive, node.health = False, None


def expecting_error(fails):
    return pytest.raises(bough.Error) if fails else nullcontext()


class Programs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scene, self.root = bough.Scene(), Plain(None)
        self.nodes = {self.root: self.scene.root}
        self.handles = []  # Each with its node and its component in the model.
        self.kept_arrays = []
        self.waiting = None
        bough.on_remove(self.scene, Health, lambda node, health: health.points)

    def pick(self, number):
        return list(self.nodes.items())[number % len(self.nodes)]

    def apply(self, edit):
        verb, which, value = edit
        plain, node = self.pick(which)
        if verb == "set":
            if self.handles:
                handle, owner, health = self.handles[which % len(self.handles)]
                with expecting_error(owner.health is not health):
                    handle.points = value
                    health[0] = value
            return
        with expecting_error(not plain.alive or (verb == "destroy" and plain is self.root)):
            if verb == "create":
                child = node.create_child()
                plain.children.append(Plain(plain))
                self.nodes[plain.children[-1]] = child
            elif verb == "add":
                handle = node.add(Health(value))
                plain.health = plain.health or [0]
                plain.health[0] = value
                self.handles.append((handle, plain, plain.health))
                if self.waiting:
                    self.waiting[:] = [one for one in self.waiting if one != ("remove", plain)]
            elif verb == "remove":
                assert node.remove(Health) == (plain.health is not None)
                if plain.health:
                    self.finish("remove", plain)
            else:
                node.destroy()
                self.finish("destroy", plain)

    def finish(self, verb, plain):
        if self.waiting is not None:
            self.waiting.append((verb, plain))
        elif verb == "remove":
            plain.health = None
        else:
            plain.destroy()

    @contextmanager
    def edits_wait(self):
        self.waiting = []
        try:
            yield [plain for plain in self.root.subtree() if plain.health]
        except Sunk:
            pass
        waiting, self.waiting = self.waiting, None
        for verb, plain in waiting:
            self.finish(verb, plain)

    @rule(some=st.lists(edits, min_size=1, max_size=8))
    def edit(self, some):
        for edit in some:
            self.apply(edit)

    @rule(count=st.integers(1, 70), which=numbers)
    def spawn_many(self, count, which):
        plain, node = self.pick(which)
        with expecting_error(not plain.alive):
            for points, child in enumerate(
                bough.spawn_many(node, count, Health, values={"Health.points": range(count)})
            ):
                plain.children.append(Plain(plain))
                plain.children[-1].health = [points]
                self.nodes[plain.children[-1]] = child

    @rule(which=numbers, where=numbers)
    def move(self, which, where):
        (plain, node), (parent, parent_node) = self.pick(which), self.pick(where)
        with expecting_error(not plain.alive or not parent.alive or parent in plain.subtree()):
            node.set_parent(parent_node)
            plain.parent.children.remove(plain)
            plain.parent = parent
            parent.children.append(plain)

    @rule(script=st.lists(edits, max_size=6), fails_at=st.integers(0, 9))
    def traverse(self, script, fails_at):
        with self.edits_wait() as expected:
            seen = []

            def handle(health, at):
                plain = expected[len(seen)]
                assert (at.node, health.points) == (self.nodes[plain], plain.health[0])
                self.handles.append((health, plain, plain.health))
                for edit in script[len(seen) : len(seen) + 1]:
                    self.apply(edit)
                seen.append(plain)
                if len(seen) == fails_at:
                    raise Sunk

            bough.traverse(self.scene, Call(handle))
            assert seen == expected

    @rule(
        script=st.lists(edits, max_size=3),
        repeats=st.integers(1, 3),
        keeps=st.booleans(),
        fails=st.booleans(),
    )
    def columns(self, script, repeats, keeps, fails):
        for _ in range(repeats):
            with self.edits_wait() as rows, self.scene.columns(Health) as healths:
                for edit in [None, *script]:
                    if edit:
                        self.apply(edit)
                    healths.points += 1
                    for plain in rows:
                        plain.health[0] += 1
                assert list(healths.points) == [plain.health[0] for plain in rows]
                if keeps:
                    self.kept_arrays.append((healths.points[::-1], [plain.health[0] for plain in rows][::-1]))
                if fails:
                    raise Sunk

    @rule(which=numbers)
    def use_from_another_thread(self, which):
        assert isinstance(in_thread(self.pick(which)[1].destroy), bough.Error)

    @rule()
    def collect_and_reload(self):
        gc.collect(0)
        again = bough.Scene()
        bough.loads(bough.dumps(self.scene), again)
        assert bough.diff(self.scene, again) == []

    @invariant()
    def agrees(self):
        living = self.root.subtree()
        assert [self.scene.root, *self.scene] == [self.nodes[plain] for plain in living]
        assert all(bool(node) == plain.alive for plain, node in self.nodes.items())
        assert [self.nodes[plain].try_get(Health) for plain in living] == [
            p.health and Health(*p.health) for p in living
        ]
        assert all(bool(handle) == (owner.health is health) for handle, owner, health in self.handles)
        assert all(list(array) == values for array, values in self.kept_arrays)

    def teardown(self):
        self.scene.close()
        assert not any(self.nodes.values()) and not any(handle for handle, _, _ in self.handles)
        assert all(list(array) == values for array, values in self.kept_arrays)


TestPrograms = Programs.TestCase
TestPrograms.settings = settings(
    max_examples=150,
    stateful_step_count=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
