"""Makes gdb print a bough::Node as its path and components, and a bough::Ref as its component.

Load it with `source bough_gdb.py`. It only reads memory, so it works on core dumps too. It needs libstdc++.
"""

from collections.abc import Iterator
from typing import Any

import gdb  # type: ignore[import-not-found, import-untyped, unused-ignore]

Value = Any  # A gdb.Value.

BLOCK_ROWS = 64
LONGEST_PATH = 24
MOST_SIBLINGS = 10_000


def length(vector: Value) -> int:
    return int(vector["_M_impl"]["_M_finish"] - vector["_M_impl"]["_M_start"])


def element(vector: Value, index: int) -> Value:
    if not 0 <= index < length(vector):
        raise IndexError(index)
    return vector["_M_impl"]["_M_start"][index]


def deque_element(deque: Value, index: int) -> Value:
    start = deque["_M_impl"]["_M_start"]
    per_chunk = int(start["_M_last"] - start["_M_first"])
    chunk, offset = divmod(int(start["_M_cur"] - start["_M_first"]) + index, per_chunk)
    return start["_M_node"][chunk][offset]


def string(value: Value) -> str:
    return str(value["_M_dataplus"]["_M_p"].string("utf-8", "replace", int(value["_M_string_length"])))


def pointer_to(name: str) -> Value:
    return gdb.lookup_type(name).pointer()


def held(unique_pointer: Value) -> int:
    """The address that a std::unique_ptr holds."""
    return int(unique_pointer.address.cast(pointer_to("char").pointer()).dereference())


def has_row(column: Value, row: int, mask: str = "present") -> bool:
    index, bit = divmod(row, BLOCK_ROWS)
    return index < length(column["blocks_"]) and bool(int(element(column["blocks_"], index)[mask]) >> bit & 1)


class Node:
    """What a handle leads to. It follows detail/storage, and tests/debugger keeps the two in step."""

    def __init__(self, handle: Value) -> None:
        self.slot = int(handle["slot_"])
        self.generation = int(handle["generation_"])
        self.anchor = gdb.Value(int(handle["anchor_"])).cast(pointer_to("bough::detail::Anchor"))
        self.is_null = int(self.anchor) == 0

    @property
    def storage(self) -> Value:
        return self.anchor["storage"].cast(pointer_to("bough::detail::Storage"))

    def occupant(self) -> Value:
        return element(self.storage["tree"]["occupants_"], self.slot)

    def is_alive(self) -> bool:
        is_revoked = self.is_null or self.generation <= int(self.anchor["last_revoked"]["_M_i"])
        return not is_revoked and int(self.occupant()["generation"]) == self.generation

    def path(self) -> str:
        names = self._names()
        steps: list[str] = []
        slot = self.slot
        while slot != 0 and len(steps) < LONGEST_PATH:
            steps.append(self._step(names, slot))
            slot = self._link(slot, "parent")
        return ("/" if slot == 0 else ".../") + "/".join(reversed(steps))

    def type_names(self) -> list[str]:
        row = int(self.occupant()["row"])
        columns = self.storage["columns"]["all_"]
        every = (element(columns, index) for index in range(length(columns)))
        return sorted(string(column["type_"]["name"]) for column in every if has_row(column, row))

    def address_in(self, column: Value) -> int:
        """As Column::at."""
        row = int(self.occupant()["row"])
        stride = int(column["type_"]["stride"])
        if has_row(column, row, "settled"):
            home = element(column["homes_"]["by_slot"], self.slot)
            return int(element(column["segment_starts_"], int(home["kind"]))) + int(home["index"]) * stride
        index, bit = divmod(row, BLOCK_ROWS)
        block = element(column["blocks_"], index)
        if table := held(block["table"]):
            return int(gdb.Value(table).cast(pointer_to("char").pointer())[bit])
        return int(block["first"]) + stride * (int(block["reserved"]) & ((1 << bit) - 1)).bit_count()

    def _link(self, slot: int, name: str) -> int:
        return int(element(self.storage["tree"]["links_"], slot)[name])

    def _names(self) -> Value:
        editor = self.storage["state_at_hand"].cast(pointer_to("bough::detail::Editor"))
        return editor["naming"]["names"]

    def _step(self, names: Value, slot: int) -> str:
        def name_of(other: int) -> str:
            index = int(element(names["index_"], other)) if other < length(names["index_"]) else 0
            return string(deque_element(names["texts_"], index))

        name = name_of(slot)
        escaped = "".join("\\" + letter if letter in "/[\\" else letter for letter in name)
        rank = 0
        sibling = self._link(self._link(slot, "parent"), "first_child")
        for _ in range(MOST_SIBLINGS):
            if sibling == slot:
                return f"{escaped}[{rank}]" if rank > 0 or not name else escaped
            rank += name_of(sibling) == name
            sibling = self._link(sibling, "next")
        return f"{escaped}[?]"


# What a handle that has not been made yet may lead to.
UNREADABLE = (gdb.MemoryError, IndexError)
STRIPPED = "(cannot be shown: the library has been stripped, or does not use libstdc++)"


class NodePrinter:
    def __init__(self, value: Value) -> None:
        self.value = value

    def to_string(self) -> str:
        try:
            node = Node(self.value)
            if not node.is_alive():
                return "null Node" if node.is_null else "destroyed Node"
            return f"Node {node.path()} with {', '.join(node.type_names()) or 'no components'}"
        except UNREADABLE:
            return "uninitialized Node"
        except gdb.error:
            return f"Node {STRIPPED}"


class RefPrinter:
    def __init__(self, value: Value) -> None:
        self.component: Value = None
        try:
            self.text = self._follow(value)
        except UNREADABLE:
            self.text = "uninitialized Ref"
        except gdb.error:
            self.text = f"Ref {STRIPPED}"

    def _follow(self, ref: Value) -> str:
        handle = ref["handle_"]
        node = Node(handle["node_"])
        if not node.is_alive():
            return "null Ref" if node.is_null else "Ref to a destroyed node"
        column = handle["column_"].cast(pointer_to("bough::detail::Column"))
        if removals_of(column, node.slot) != int(handle["removals_"]):
            return f"Ref to a component removed from {node.path()}"
        component_type = ref.type.strip_typedefs().template_argument(0)
        self.component = gdb.Value(node.address_in(column)).cast(component_type.pointer()).dereference()
        return f"Ref on {node.path()}"

    def to_string(self) -> str:
        return self.text

    def children(self) -> Iterator[tuple[str, Value]]:
        if self.component is not None:
            yield from fields_of(self.component)


def removals_of(column: Value, slot: int) -> int:
    index, bit = divmod(slot, BLOCK_ROWS)
    pages = column["removals"]["pages_"]
    page = held(element(pages, index)) if index < length(pages) else 0
    return int(gdb.Value(page).cast(pointer_to("unsigned long long"))[bit]) if page else 0


def fields_of(value: Value) -> Iterator[tuple[str, Value]]:
    """Those of its bases too, but not the pointer to the virtual table."""
    value_type = value.type.strip_typedefs()
    if value_type.code != gdb.TYPE_CODE_STRUCT or gdb.default_visualizer(value) is not None:
        yield "value", value
        return
    for field in value_type.fields():
        if field.is_base_class:
            yield from fields_of(value[field])
        elif hasattr(field, "bitpos") and not field.artificial:
            yield field.name or "", value[field]


def choose_printer(value: Value) -> NodePrinter | RefPrinter | None:
    if value.type.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        value = value.referenced_value()
    name = value.type.strip_typedefs().unqualified().tag or ""
    if name == "bough::Node":
        return NodePrinter(value)
    return RefPrinter(value) if name.startswith("bough::Ref<") else None


gdb.pretty_printers.append(choose_printer)

# In a debug build of the library, `step` would otherwise go into these on its way to a handler.
gdb.execute("skip -rfunction ^bough::detail::(Lookup|CurrentVisit)::", to_string=True)
