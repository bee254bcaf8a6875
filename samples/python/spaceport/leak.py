import bough
from spaceport import Leak, Tank

scene = bough.Scene()
tank = scene.root.create_child("ship").add(Tank(litres=50))
bough.traverse(scene, Leak(rate=4), dt=2)
print(tank)
