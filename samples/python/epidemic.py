"""A small study: how fast must people move for an epidemic to take off?

100,000 agents wander about a square. Each step, a vectorised system moves them, and the ill infect those in the
same cell of a grid. Usage: python epidemic.py [PICTURE.png]
"""

import sys
from dataclasses import dataclass

import bough
import numpy as np
import polars
from matplotlib.figure import Figure

AGENTS = 100_000
SIDE = 250  # Cells along each edge of the square.
DAYS = 120
WELL, ILL, IMMUNE = range(3)


@dataclass
class Agent(bough.Component):
    x: float = 0
    y: float = 0
    state: int = WELL


class Epidemic(bough.FrameSystem):
    def __init__(self, speed: float) -> None:
        self.speed = speed  # Cells a day.
        self.random = np.random.default_rng(1)
        self.ill_by_day: list[int] = []

    def on_update(self, scene: bough.Scene, dt: float) -> None:
        with scene.columns(Agent) as agents:
            steps = self.random.normal(0, self.speed * dt, (2, len(agents)))
            agents.x = (agents.x + steps[0]) % SIDE
            agents.y = (agents.y + steps[1]) % SIDE

            cells = agents.x.astype(int) * SIDE + agents.y.astype(int)
            is_ill = agents.state == ILL
            ill_nearby = np.bincount(cells[is_ill], minlength=cells.max() + 1)[cells]
            luck = self.random.random(len(agents))
            agents.state[(agents.state == WELL) & (luck < 1 - 0.8**ill_nearby)] = ILL
            agents.state[is_ill & (luck < 0.1)] = IMMUNE
            self.ill_by_day.append(int(np.sum(agents.state == ILL)))


def simulate(speed: float) -> tuple[list[int], polars.DataFrame]:
    x, y = np.random.default_rng(0).uniform(0, SIDE, (2, AGENTS))
    states = np.where(np.arange(AGENTS) < 100, ILL, WELL)
    scene = bough.Scene()
    bough.spawn_many(scene, AGENTS, values={"Agent.x": x, "Agent.y": y, "Agent.state": states})

    epidemic = Epidemic(speed)
    with bough.SystemManager(scene, [epidemic]) as systems:
        systems.run(frames=DAYS, dt=1)
    return epidemic.ill_by_day, polars.DataFrame(scene.table())


figure = Figure(figsize=(7, 4), layout="constrained")
axes = figure.subplots()
for speed in (0.2, 0.5, 1.0):
    ill_by_day, agents = simulate(speed)
    spared = agents.filter(polars.col("Agent.state") == WELL).height
    print(f"At {speed} cells a day, {1 - spared / AGENTS:.0%} catch it.")
    axes.plot(ill_by_day, label=f"{speed} cells a day")
axes.set(xlabel="Day", ylabel="Agents who are ill", title=f"An epidemic among {AGENTS:,} agents")
axes.legend()
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "epidemic.png")
