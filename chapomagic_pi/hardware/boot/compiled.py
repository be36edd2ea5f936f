"""This module reads a compiled overlay, a .dtbo file, to find the pins that it uses.

That covers HATs that are on none of our lists. The file is a flattened device tree, which is a tree
of nodes with named properties. Each top-level fragment changes one target, such as a bus, unless
the fragment is dormant. The node `__fixups__` lists every place that refers to the Pi's own
devices, and `__overrides__` says what each of the overlay's parameters changes.
"""

import re
import struct
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

MAGIC = 0xD00DFEED
BEGIN_NODE, END_NODE, PROPERTY, END = 1, 2, 3, 9
DISABLED = b"disabled\0"

Tree = dict[str, dict[str, bytes]]  # each node's properties, by the node's path


class Uses(NamedTuple):
    """Holds the GPIO pins that an overlay names, and the labels of the devices that it changes."""

    pins: frozenset[int] = frozenset()
    targets: frozenset[str] = frozenset()


def is_on(value: str) -> bool:
    """Tell whether a config.txt parameter's value means "on", as an empty value does."""
    return value.lower() in ("", "on", "true", "yes", "y", "1")


def uses_of(compiled: bytes, parameters: Mapping[str, str]) -> Uses:
    """Return what a compiled overlay uses with these parameters. A damaged one uses nothing."""
    with suppress(struct.error, ValueError, LookupError):
        tree = _parsed(compiled)
        for name, value in parameters.items():
            for handle, change in _overrides(tree.get("/__overrides__", {}).get(name, b"")):
                if handle == bytes(4):
                    _switch_fragments(tree, change, value)
                for node in [each for each in tree.values() if each.get("phandle") == handle]:
                    _override(node, change, value)
        targets = (
            label
            for label, path, name, _ in _references(tree)
            if name == "target" and _in_use(tree, f"{path}/__overlay__")
        )
        return Uses(frozenset(_pins(tree)), frozenset(targets))
    return Uses()


def _parsed(compiled: bytes) -> Tree:
    """Return the nodes of a flattened device tree. A dormant fragment appears as a disabled one."""
    magic, _, at, names_at = struct.unpack_from(">4I", compiled)
    if magic != MAGIC:
        raise ValueError("it is not a device tree")
    tree: Tree = {}
    path: list[str] = []
    while (token := _cell(compiled, at)) != END:
        at += 4
        if token == BEGIN_NODE:
            name = _string(compiled, at)
            at += len(name) + 1
            path.append(name.replace("__dormant__", "__overlay__"))
            tree["/".join(path)] = {}
            if name == "__dormant__":
                tree["/".join(path[:-1])]["status"] = DISABLED
        elif token == END_NODE:
            path.pop()
        elif token == PROPERTY:
            name = _string(compiled, names_at + _cell(compiled, at + 4))
            start, at = at + 8, at + 8 + _cell(compiled, at)
            tree["/".join(path)][name] = compiled[start:at]
        at += -at % 4
    return tree


def _overrides(declared: bytes) -> Iterator[tuple[bytes, str]]:
    """Yield each change that one parameter makes, after the handle of the node that it changes.

    A change such as "gpios:4" names a property and the offset of a number in it. A change that ends
    in "=" is followed by a number, which is skipped. A table in braces may have several of those.
    """
    at = 0
    while at < len(declared):
        handle, change = declared[at : at + 4], (text := _string(declared, at + 4))
        at += 4 + len(text) + 1
        while "{" in change and not text.endswith("}"):
            text = _string(declared, at + 4)
            at += 4 + len(text) + 1
        if re.fullmatch(r".*:\d+=", change):
            at += 4
        yield handle, change


def _switch_fragments(tree: Tree, change: str, value: str) -> None:
    """Wake fragments or make them dormant, as a change such as "+1-2" says.

    The sign "=" wakes a fragment only if the parameter is on, and "!" only if it is off.
    """
    for sign, number in re.findall(r"([-+=!])(\d+)", change):
        awake = {"+": True, "-": False, "=": is_on(value), "!": not is_on(value)}[sign]
        tree.get(f"/fragment@{number}", {})["status"] = b"" if awake else DISABLED


def _override(node: dict[str, bytes], change: str, value: str) -> None:
    """Change a node's status, or a number in one of its properties, as a parameter says.

    If the new number cannot be worked out, the property is removed, since its old pins may be free.
    """
    place, has_literal, literal = change.partition("=")
    value = literal if has_literal else value
    name, is_number, offset = place.partition(":")
    if name == "status":
        node[name] = b"" if value == "okay" or is_on(value) else DISABLED
    elif is_number and name in node:
        old = node.pop(name)
        if offset.isdecimal() and value.isdecimal():
            at = int(offset)
            node[name] = old[:at] + struct.pack(">I", int(value)) + old[at + 4 :]


def _pins(tree: Tree) -> Iterator[int]:
    """Yield the pins that the nodes in use set up, take as GPIO lines or take as interrupts."""
    for node in (node for path, node in tree.items() if _in_use(tree, path)):
        yield from (pin for (pin,) in struct.iter_unpack(">I", node.get("brcm,pins", b"")))
        yield from map(int, re.findall(rb"gpio(\d+)\0", node.get("pins", b"")))  # a Pi 5's way
    for label, path, name, offset in _references(tree):
        if label in ("gpio", "rp1_gpio") and _in_use(tree, path):
            if re.fullmatch("(.*-)?gpios?", name):
                yield _cell(tree[path][name], offset + 4)
            elif name == "interrupt-parent" and "interrupts" in tree[path]:
                yield _cell(tree[path]["interrupts"], 0)


def _references(tree: Tree) -> Iterator[tuple[str, str, str, int]]:
    """Yield the label, node, property and offset of each reference to one of the Pi's devices."""
    for label, places in tree.get("/__fixups__", {}).items():
        listed = places.decode("latin-1").replace("__dormant__", "__overlay__")
        for path, name, offset in re.findall(r"([^:\0]+):([^:]+):(\d+)", listed):
            if name in tree.get(path, {}):
                yield label, path, name, int(offset)


def _in_use(tree: Tree, path: str) -> bool:
    """Tell whether this node is part of a fragment, and neither it nor any above it is disabled."""
    steps = path.split("/")
    above = (tree.get("/".join(steps[: depth + 1]), {}) for depth in range(len(steps)))
    return steps[2:3] == ["__overlay__"] and all(node.get("status") != DISABLED for node in above)


def _cell(data: bytes, at: int) -> int:
    return int(struct.unpack_from(">I", data, at)[0])


def _string(data: bytes, at: int) -> str:
    return data[at : data.index(0, at)].decode("latin-1")
