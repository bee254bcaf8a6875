from dataclasses import dataclass

import bough


# [readme]
@dataclass
class Health(bough.Component):
    points: int = 90


class Repair(bough.Visitor):
    @bough.handles(Health)
    def mend(self, health: Health) -> None:
        health.points += 10


scene = bough.Scene()
scene.root.create_child("mast").add(Health())
bough.traverse(scene, Repair())
print(scene.table().to_polars()["Health.points"].to_list())  # [100]
# [readme]
