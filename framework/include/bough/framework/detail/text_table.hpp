#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace bough::detail {

/// Prints rows of cells in aligned columns, each cell made printable.
void print_table(const std::vector<std::vector<std::string>>& rows, std::ostream& output);

}  // namespace bough::detail
