"""The examples of docs/python.md."""

from dataclasses import dataclass, field

import bough
import numpy as np
import polars


# [visitor]
@dataclass
class Health(bough.Component):
    points: int = 90


@dataclass
class Armour(Health):
    plates: int = 2


class Repair(bough.Visitor):
    @bough.handles(Health)  # Armour falls back to this, its nearest base's handler.
    def mend(self, health: Health, at: bough.Visit) -> None:
        health.points += 10
        print(at.node.path, health)

    @bough.handles(bough.RigidBody)  # A C++ component.
    def lighten(self, body: bough.RigidBody) -> None:
        body.mass -= 1


scene = bough.Scene()
ship = scene.root.create_child("ship")
body = ship.add(bough.RigidBody(mass=100, drag=5))
ship.create_child("mast").add(Health())
ship.create_child("hull").add(Armour(points=40))

bough.traverse(scene.root, Repair())
print(body)
# [visitor]


# [loop]
@dataclass
class Fuel(bough.Component):
    litres: float = 1.0
    log: list[str] = field(default_factory=list)


class Burn(bough.EntitySystem):
    @bough.handles(Fuel, bough.With(bough.Velocity), bough.Optional(bough.RigidBody))
    def burn(self, fuel: Fuel, body: bough.RigidBody | None, at: bough.Visit) -> None:
        fuel.litres -= at.dt * (2 if body else 1)
        if fuel.litres <= 0:
            fuel.log.append("ran dry")
            at.node.remove(bough.Velocity)  # This waits for the end of the traversal.


probe = bough.spawn(scene, Fuel, bough.Transform, bough.Velocity((2, 0, 0)), name="probe")
with bough.SystemManager(scene, ["movement", Burn()]) as systems:
    systems.run(frames=10, dt=0.25)
print(probe.get(bough.Transform).translation, probe.get(Fuel).log)
# [loop]

# [columns]
speeds = np.linspace((0, 0, 0), (9, 0, 0), 1000)
swarm = scene.root.create_child("swarm")
bough.spawn_many(swarm, 1000, bough.Transform, values={"Velocity.linear": speeds})

with scene.columns(bough.Transform, bough.Velocity) as (transforms, velocities):
    transforms.translation += velocities.linear * 0.5
    transforms.nodes[transforms.translation[:, 0] > 4].destroy()  # This waits for the end of the block.
print(len(swarm.children))
# [columns]

# [tables]
frame = polars.DataFrame(scene.table())
print(frame["Transform.translation.x"].max())

rows = scene.query("Health($part), $part.Health.points > :least", least=50)
print([row["part"].name for row in rows])

bough.load_table({"name": ["rock", "moon"], "RigidBody.mass": [7, 7e22]}, scene.root)
print(scene.at("/rock").get(bough.RigidBody))
# [tables]
