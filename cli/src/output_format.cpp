#include "output_format.hpp"

#include <bough/formats/detail/table_import.hpp>
#include <bough/formats/diagrams.hpp>
#include <bough/formats/tree.hpp>
#include <bough/framework/error.hpp>
#ifdef BOUGH_HAS_ARROW
#include <bough/arrow/arrow.hpp>
#endif

#include "scene_source.hpp"

#include <array>

namespace bough::detail::cli {
namespace {

constexpr std::array format_names{"tree",    "table", "json", "csv",   "dot",
                                  "mermaid", "gltf",  "glb",  "arrow", "parquet"};

#ifdef BOUGH_HAS_ARROW
constexpr bool has_arrow = true;

template <class Subject, class... Options>
void write_columns(const Subject& subject, Format format, std::ostream& output, const Options&... options) {
    write_arrow(subject, format == Format::parquet ? ArrowFormat::parquet : ArrowFormat::ipc, output,
                options...);
}
#else
constexpr bool has_arrow = false;

template <class... Unused>
void write_columns(const Unused&... /*unused*/) {
    throw Error(std::string{needs_arrow});
}
#endif

}  // namespace

Format choose_format(const Arguments& arguments, const std::string& extension,
                     const std::vector<Format>& choices, std::optional<Format> fallback) {
    const std::map<std::string, std::string> by_extension{
        {".json", "json"},   {".jsonl", "json"},    {".csv", "csv"},        {".dot", "dot"},
        {".gv", "dot"},      {".mmd", "mermaid"},   {".gltf", "gltf"},      {".glb", "glb"},
        {".arrow", "arrow"}, {".feather", "arrow"}, {".parquet", "parquet"}};
    std::optional<std::string> name = arguments.text("format");
    if (const auto implied = by_extension.find(extension); !name && implied != by_extension.end())
        name = implied->second;
    if (!name && fallback) return *fallback;
    if (!name)
        throw UsageError(
            "the output's name does not say what format it is to have; end it in .json, .gltf, .glb, .csv, "
            ".arrow or .parquet, or add --format");

    std::vector<std::pair<std::string, Format>> named;
    for (const Format choice : choices)
        named.emplace_back(format_names.at(static_cast<std::size_t>(choice)), choice);
    const Format format = choose("format", *name, named);
    if (!has_arrow && format >= Format::arrow) throw Error(std::string{needs_arrow});
    return format;
}

const std::vector<Format>& scene_formats() {
    static const std::vector formats{Format::tree, Format::json,    Format::csv,
                                     Format::dot,  Format::mermaid, Format::gltf,
                                     Format::glb,  Format::arrow,   Format::parquet};
    return formats;
}

void write_scene(const Invocation& invocation, Node root, Format format, std::ostream& output) {
    const SaveOptions options{[&](const std::string& message) { print_warning(invocation, message); }};
    switch (format) {
        case Format::tree:
        case Format::table: return print_tree(root, output);
        case Format::json: return save(root, output);
        case Format::csv: return write_csv(root, output, options);
        case Format::dot: return write_dot(root, output);
        case Format::mermaid: return write_mermaid(root, output, options);
        case Format::gltf: return write_gltf(root, output, options);
        case Format::glb: return write_glb(root, output, options);
        default: return write_columns(root, format, output, options);
    }
}

void write_table(const Table& table, Format format, std::ostream& output) {
    switch (format) {
        case Format::table: return bough::print_table(table, output);
        case Format::json: return write_json(table, output);
        case Format::csv: return write_csv(table, output);
        default: return write_columns(table, format, output);
    }
}

}  // namespace bough::detail::cli
