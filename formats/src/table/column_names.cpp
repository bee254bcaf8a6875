#include "column_names.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>

#include "cell_text.hpp"

namespace bough::detail {

namespace {

std::string_view without_last_dots(std::string_view name) {
    return name.substr(0, name.find_last_not_of('.') + 1);
}

}  // namespace

std::string usable_name(std::string_view name) {
    std::string usable;
    for (name = without_last_dots(name); !name.empty();) {
        const std::size_t dots = name.find_first_not_of('.');
        if (dots > 0) usable += dots == 1 && !usable.empty() ? '.' : '_';
        if (name[dots] == '$' && !usable.ends_with('_')) usable += '_';
        const std::string_view step = name.substr(dots, name.find('.', dots) - dots);
        usable += step;
        name.remove_prefix(dots + step.size());
    }
    return usable.empty() ? "_" : usable;
}

ImportedTable with_usable_names(ImportedTable table, const LoadOptions& options) {
    for (ImportedColumn& column : table.columns) {
        // A table that declares its types spells their names as it means them.
        const std::string name{table.declarations.empty() ? trimmed(column.name) : column.name};
        column.name = usable_name(name);
        if (column.name == without_last_dots(name)) continue;
        warn(options, table.file_name + ": the column " + in_quotes(name) + " is read as " +
                          in_quotes(column.name) +
                          R"(, since no name can be empty, start with "$" or hold a ".")");
    }
    return table;
}

}  // namespace bough::detail
