// The four 2D engines. They are not in <bough/bough.hpp>, which every file has to compile.
#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/systems/physics/collision_system.hpp>
#include <bough/systems/physics/discrete_physics.hpp>
#include <bough/systems/physics/grid_queries.hpp>
#include <bough/systems/physics/platformer_physics.hpp>
#include <bough/systems/physics/spatial_queries.hpp>
