// Lets an answer that was begun with bough 0.1 be checked. It includes this, and its main calls `check`.
#pragma once

#include <given.hpp>

template <class... Types>
int check();
