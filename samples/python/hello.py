import bough


class Health(bough.Component):
    points: int = 90


class Repair(bough.Visitor):
    @bough.handles(Health)
    def mend(self, health: Health) -> None:
        health.points += 10


mast = bough.spawn(bough.Scene(), Health, name="mast")
bough.traverse(mast, Repair())
print(mast.scene.table().to_polars()["Health.points"].to_list())  # [100]
