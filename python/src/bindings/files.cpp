// Reading and writing. Warnings are handed to Python afterwards, since showing one may run any code.
#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/formats/diagrams.hpp>
#include <bough/formats/diff.hpp>
#include <bough/formats/restore.hpp>
#include <bough/formats/tables.hpp>
#include <bough/formats/tree.hpp>
#include <bough/framework/text.hpp>

#include "bindings.hpp"
#include "components/plain_data.hpp"
#include "tables/cells.hpp"

#include <nanobind/stl/filesystem.h>

#include <sstream>

namespace bough::python {
namespace {

using Warnings = std::vector<std::string>;
using Loaded = std::pair<NodeVector, Warnings>;

/// Calls `read(options)` with what `load_options` returned.
template <class Read>
Loaded load_with(Subtree under, nb::handle given, const Read& read) {
    using Given =
        std::tuple<bool, bool, bool, bool, bool, std::vector<std::string>, std::filesystem::path, nb::object>;
    auto [lenient, allow_absolute_paths, complete_entities, whole_tiles, as_one_node, walls, tiled_project,
          limits] = nb::cast<Given>(given);
    Loaded loaded{{under.host().shared_from_this(), {}}, {}};
    LoadOptions options{.on_warning = [&](const std::string& message) { loaded.second.push_back(message); },
                        .on_progress = [](std::size_t /*done*/, std::size_t /*total*/) { check_signals(); },
                        .walls = std::move(walls),
                        .allow_absolute_paths = allow_absolute_paths,
                        .lenient = lenient,
                        .complete_entities = complete_entities,
                        .whole_tiles = whole_tiles,
                        .tiled_project = std::move(tiled_project),
                        .as_one_node = as_one_node};
    from_plain_data(reflection::shape_of<Limits>(), limits)(&options.limits);
    admit_latest_types(under.scene());
    loaded.first.nodes = read(options);
    return loaded;
}

/// The source is a path, or a file's bytes.
Loaded read_source(nb::handle source, Subtree under, nb::handle given, bool restores) {
    const auto read = [&](auto&& from) {
        return load_with(under, given, [&](const LoadOptions& options) {
            if (!restores) return load(from, under.top, options);
            restore(from, under.scene(), options);
            return std::vector<Node>{};
        });
    };
    if (!nb::isinstance<nb::bytes>(source)) return read(nb::cast<std::filesystem::path>(source));
    const auto bytes = nb::borrow<nb::bytes>(source);
    return read(std::istringstream{std::string{bytes.c_str(), bytes.size()}});
}

/// Each column is a name, a ValueType and a tuple of as many cells as the others have.
Loaded read_columns(const std::vector<std::tuple<std::string, int, AnyTuple>>& columns, Subtree under,
                    nb::handle given, const std::string& types, const std::string& source_name) {
    Table table;
    for (const auto& [name, type, cells] : columns)
        table.columns.push_back({name, static_cast<ValueType>(type)});
    table.for_each_row = [&](const Table::RowReader& reader) {
        std::vector<Value> row(columns.size());
        for (std::size_t index = 0; !columns.empty() && index < std::get<AnyTuple>(columns[0]).size();
             ++index) {
            for (std::size_t i = 0; i < row.size(); ++i)
                row[i] = cell_from(std::get<AnyTuple>(columns[i])[index], table.columns[i].type);
            reader(row);
            if (index % 4096 == 0) check_signals();
        }
    };
    return load_with(under, given, [&](const LoadOptions& options) {
        return load_table(table, under.top, options, types, source_name);
    });
}

std::pair<nb::bytes, Warnings> write_bytes(Subtree subtree, std::string_view format) {
    Warnings warnings;
    const SaveOptions options{[&](const std::string& message) { warnings.push_back(message); }};
    const Node top = subtree.top;
    std::ostringstream output;
    if (format == "json")
        save(top, output);
    else if (format == "gltf")
        write_gltf(top, output, options);
    else if (format == "csv")
        write_csv(top, output, options);
    else if (format == "dot")
        write_dot(top, output);
    else if (format == "mermaid")
        write_mermaid(top, output, options);
    else if (format == "tree")
        print_tree(top, output);
    else
        throw Error("unknown format " + in_quotes(format) +
                    "; there are json, gltf, csv, dot, mermaid and tree");
    const std::string bytes = std::move(output).str();
    return {nb::bytes{bytes.data(), bytes.size()}, warnings};
}

void write_whole_file(nb::handle file, const nb::bytes& contents) {
    detail::write_file(nb::cast<std::filesystem::path>(file), [&](std::ostream& output) {
        output << std::string_view{contents.c_str(), contents.size()};
    });
}

void check_decoded_size(double bytes, nb::handle given_limits, const std::string& source_name) {
    Limits limits;
    from_plain_data(reflection::shape_of<Limits>(), given_limits)(&limits);
    if (bytes > static_cast<double>(limits.decoded_bytes))
        detail::refuse_decoded_size(printable(source_name), limits);
}

AnyList list_differences(Subtree before, Subtree after) {
    AnyList differences;
    for (const Difference& difference : diff(before.top, after.top)) {
        std::ostringstream line;
        line << difference;
        differences.append(nb::make_tuple(static_cast<int>(difference.kind), make_node(difference.before),
                                          make_node(difference.after), make_text(difference.detail),
                                          make_text(line.str())));
    }
    return differences;
}

}  // namespace

void bind_files(nb::module_& module) {
    module.def("read_source", read_source)
        .def("read_columns", read_columns)
        .def("write_bytes", write_bytes)
        .def("write_file", write_whole_file)
        .def("check_decoded_size", check_decoded_size)
        .def("diff", list_differences)
        .def("save", [](Subtree subtree, nb::handle file) {
            Warnings warnings;
            save(subtree.top, nb::cast<std::filesystem::path>(file),
                 {[&](const std::string& message) { warnings.push_back(message); }});
            return warnings;
        });
}

}  // namespace bough::python
