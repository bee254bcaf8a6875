#include <bough/framework/text_table.hpp>

#include <bough/framework/text.hpp>

#include <algorithm>
#include <ostream>

namespace bough {

void print_aligned(const std::vector<std::vector<std::string>>& rows, std::ostream& output) {
    constexpr std::size_t gap = 2;
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], count_characters(printable(row[i])));
    }
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = printable(row[i]);
            output << cell
                   << std::string(i + 1 < row.size() ? widths[i] - count_characters(cell) + gap : 0, ' ');
        }
        output << '\n';
    }
}

}  // namespace bough
