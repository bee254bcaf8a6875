#pragma once

#include <bough/components/keyboard.hpp>
