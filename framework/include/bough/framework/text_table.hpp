#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace bough {

/// Prints rows of cells in aligned columns, each cell made printable.
void print_aligned(const std::vector<std::vector<std::string>>& rows, std::ostream& output);

}  // namespace bough
