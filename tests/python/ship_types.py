"""Types that several tests share."""

from dataclasses import dataclass

import bough


@dataclass
class Health(bough.Component):
    points: int = 90


@dataclass
class Armour(Health):
    plates: int = 2


class Docked(bough.Component):
    pass


class Repair(bough.Visitor):
    @bough.handles(Health)
    def mend(self, health: Health) -> None:
        health.points += 10


class Call(bough.Visitor):
    """Calls a function for each Health."""

    def __init__(self, function):
        self.function = function

    @bough.handles(Health)
    def call(self, health, at):
        self.function(health, at)


def fleet(scene):
    """/ship with /ship/mast and /ship/hull, and /buoy, each with Health 1, 2, 3 and 4."""
    ship = bough.spawn(scene, Health(1), name="ship")
    bough.spawn(ship, Health(2), name="mast")
    bough.spawn(ship, Health(3), name="hull")
    bough.spawn(scene, Health(4), name="buoy")
    return ship


def names(nodes):
    return [node.name for node in nodes]
