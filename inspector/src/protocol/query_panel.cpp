#include "panels.hpp"

#include <bough/query/query.hpp>

namespace bough::detail::inspector {
namespace {

constexpr std::size_t most_results = 200;
constexpr std::chrono::seconds longest_query{2};

json::object cell_json(const Value& value) {
    json::object cell{{"text", printable(to_text(value))}};
    if (const Node* node = std::get_if<Node>(&value); node != nullptr && *node) cell["node"] = node->id();
    return cell;
}

}  // namespace

json::object query_panel(const Scene& scene, const std::string& text) {
    Query query{scene, text};
    query.set_time_limit(longest_query);
    json::array columns;
    for (const TableColumn& column : query.columns()) columns.emplace_back(printable(column.name));

    struct Enough {};
    json::array rows;
    bool has_more = false;
    try {
        query.each([&](const Match& match) {
            if (rows.size() == most_results) throw Enough{};
            json::array cells;
            for (const Value& value : match.values()) cells.push_back(cell_json(value));
            rows.push_back(std::move(cells));
        });
    } catch (const Enough&) {
        has_more = true;
    }
    return {{"columns", std::move(columns)}, {"rows", std::move(rows)}, {"hasMore", has_more}};
}

}  // namespace bough::detail::inspector
