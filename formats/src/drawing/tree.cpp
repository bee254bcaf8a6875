#include <bough/formats/tree.hpp>

#include <bough/formats/detail/drawing.hpp>
#include <bough/formats/unrecognized.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/relations.hpp>

#include <ostream>

namespace bough {
namespace detail {

struct SnapshotAccess {
    static std::string_view of(const Snapshot* snapshot, Node node) {
        if (snapshot == nullptr) return {};
        const auto found = snapshot->fields_.find(node);
        return found == snapshot->fields_.end() ? std::string_view{} : found->second;
    }
};

namespace {

/// Deeper nodes are given their depth as a number, or a long chain would take quadratic space.
constexpr std::size_t deepest_indent = 32;

// A snapshot holds a line for each component: its type's key, then its fields' texts, each before a tab.
// Neither character occurs in printable text.
std::string line_start(const AnyRef& component) {
    return '\n' + std::to_string(component.type_info().key) + '\t';
}

std::vector<std::string> field_texts(const AnyRef& component) {
    std::vector<std::string> texts;
    for_each_field(*component.type_info().shape, component.data(),
                   [&](const std::string& /*name*/, const Shape& shape, void* value) {
                       texts.push_back(value_text(shape, value, Digits::rounded));
                   });
    return texts;
}

/// `Hero.health 5`, as the file has it.
std::vector<std::string> part_texts(const Unrecognized& unknown) {
    constexpr std::size_t longest_shown = 100;
    std::vector<std::string> texts;
    for (const Unrecognized::Part& part : unknown.parts) {
        const bool is_long = part.json.size() > longest_shown;
        texts.push_back(
            printable(join(part.path, ".") + ' ' +
                      (is_long ? '[' + std::to_string(part.json.size()) + " bytes]" : part.json)));
    }
    return texts;
}

class TreePrinter {
public:
    TreePrinter(std::ostream& output, const TreeOptions& options) : output_{output}, options_{options} {}

    void print(Node node, std::size_t depth) {
        guides_.resize(depth);
        if (depth > 0) guides_.back() = static_cast<bool>(node.next_sibling());
        const std::string indent = indentation();
        const char* branch = node.next_sibling() ? "├── " : "└── ";
        const char* below = node.next_sibling() ? "│   " : "    ";
        output_ << paint(indent + (depth > 0 ? branch : ""), dim) << paint(caption_of(node), bold);

        const std::vector<AnyRef> components = components_of(node);
        const std::string new_line =
            '\n' + paint(indent + (depth > 0 ? below : "") + (node.first_child() ? "│ " : "  "), dim);
        std::vector<std::string> lines;
        for (const AnyRef& component : components)
            lines.push_back(describe(component, SnapshotAccess::of(options_.before, node)));
        for (const RelationType& relation : node.scene().registry().relations()) {
            std::vector<std::string> paths;
            for (const Node target : targets(node, relation.name))
                paths.push_back(printable(to_string(target)));
            if (!paths.empty())
                lines.push_back(paint(printable(relation.name), cyan) + ' ' + join(paths, ", "));
        }
        for (const std::string& line : lines) output_ << (lines.size() == 1 ? "  " : new_line) << line;
        output_ << '\n';
    }

private:
    static constexpr std::string_view bold = "\x1b[1m";
    static constexpr std::string_view dim = "\x1b[2m";
    static constexpr std::string_view cyan = "\x1b[36m";
    static constexpr std::string_view green = "\x1b[1;32m";

    std::string paint(const std::string& text, std::string_view colour) const {
        return options_.colour && !text.empty() ? std::string{colour} + text + "\x1b[0m" : text;
    }

    std::string indentation() const {
        if (guides_.size() > deepest_indent) return "... depth " + std::to_string(guides_.size()) + ' ';
        std::string indent;
        for (std::size_t level = 0; level + 1 < guides_.size(); ++level)
            indent += guides_[level] ? "│   " : "    ";
        return indent;
    }

    std::string describe(const AnyRef& component, std::string_view before) const {
        if (component.type_info().key == reflection::type_of<Unrecognized>().key)
            return paint(printable(component.type()), cyan) + ": " +
                   join(part_texts(*component.node().get<const Unrecognized>()), ", ");

        const std::string start = line_start(component);
        const std::size_t line = before.find(start);
        before = line == before.npos ? "" : before.substr(line + start.size());

        std::vector<std::string> fields = field_texts(component);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const std::string old{before.substr(0, before.find('\t'))};
            before.remove_prefix(std::min(before.size(), old.size() + 1));
            if (line != before.npos && old != fields[i]) fields[i] = paint(old + " -> " + fields[i], green);
            if (!component.type_info().shape->members.empty())
                fields[i].insert(0, component.type_info().shape->members[i].name + ' ');
        }
        std::string text = paint(printable(component.type()), cyan);
        if (!component.name().empty()) text += ' ' + in_quotes(component.name());
        return fields.empty() ? text : text + ": " + join(fields, ", ");
    }

    std::ostream& output_;
    const TreeOptions& options_;
    std::vector<bool> guides_;  ///< For each node from the top's child down: has it a later sibling?
};

}  // namespace
}  // namespace detail

Snapshot::Snapshot(Node top) {
    detail::for_each_node(top, [&](Node node, std::size_t /*depth*/) {
        for (const AnyRef& component : components_of(node)) {
            fields_[node] +=
                detail::line_start(component) + join(detail::field_texts(component), "\t") + '\t';
        }
    });
}

void print_tree(Node top, std::ostream& output, const TreeOptions& options) {
    detail::TreePrinter printer{output, options};
    detail::for_each_node(top, [&](Node node, std::size_t depth) { printer.print(node, depth); });
}

}  // namespace bough
