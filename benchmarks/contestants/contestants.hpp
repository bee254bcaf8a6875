#pragma once

#include "harness/trial.hpp"

namespace bench {

Entries bough_entries();
Entries textbook_entries();

}  // namespace bench
