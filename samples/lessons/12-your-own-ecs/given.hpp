// What exercise 12 is given. Leave this file as it is.
#pragma once

#include "ecs.hpp"

#include <algorithm>
#include <stdexcept>
