#include <bough/formats/diff.hpp>

#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/relations.hpp>

#include "../scene/contents_writer.hpp"
#include "../scene/saved_json.hpp"
#include "../scene/unrecognized_parts.hpp"
#include "pairing.hpp"

#include <map>
#include <ostream>
#include <set>

namespace bough {
namespace detail {
namespace {

/// Something that a node holds: a component, a field, a link.
struct Fact {
    std::string exact;  ///< The same in both scenes if it has not changed.
    std::string shown;
};
using NodeFacts = std::map<std::pair<std::string, std::string>, Fact>;  ///< By type and field.

/// One of the two scenes.
class DiffSide {
public:
    /// `common_name` is the same for two nodes that are paired.
    explicit DiffSide(const scene_file::FieldWriter::Refer& common_name)
        : common_name_{common_name}, fields_{common_name} {}

    NodeFacts facts_of(Node node) {
        NodeFacts facts;
        for (const AnyRef& component : scene_file::saved_components_of(node)) {
            if (scene_file::is_unrecognized(component)) continue;
            const std::string& type = component.type();
            facts[{type, ""}] = {};
            if (!component.name().empty())
                facts[{type, "$name"}] = {component.name(), in_quotes(component.name())};
            for_each_field(*component.type_info().shape, component.data(),
                           [&](const std::string& name, const Shape& shape, void* value) {
                               add_field(facts, type, name, shape, value);
                           });
        }
        for (const Unrecognized::Part& part : scene_file::unrecognized_parts(node)) {
            facts.try_emplace({part.path.at(0), ""});
            add_data(facts, part.path[0], join({part.path.begin() + 1, part.path.end()}, "."),
                     scene_file::data_of(part, common_name_),
                     scene_file::data_of(part, [](Node target) { return to_string(target); }));
        }
        for (const RelationType& relation : node.scene().registry().relations()) {
            for (const Node target : targets(node, relation.name))
                facts[{relation.name, '\0' + common_name_(target)}] = {"", printable(to_string(target))};
        }
        return facts;
    }

private:
    void add_field(NodeFacts& facts, const std::string& type, const std::string& name, const Shape& shape,
                   void* value) {
        if (is_transient(shape)) return;
        for (const Member& member : shape.members)
            add_field(facts, type, name + '.' + member.name, *member.shape, member.locate(value));
        if (!shape.members.empty()) return;
        Fact& fact = facts[{type, name}];
        fact.shown = value_text(shape, value);
        try {
            json::Writer json;
            if (shape.kind != Shape::Kind::floats) fields_.write(json, shape, value);
            fact.exact = json.take();
        } catch (const scene_file::FieldWriter::Unwritable&) {
            fact.exact.clear();
        }
        if (fact.exact.empty()) fact.exact = without_signed_zeros(fact.shown);
        if (is_handle(shape)) fact.exact.insert(0, "node ");
    }

    /// The two differ only in what they call nodes.
    static void add_data(NodeFacts& facts, const std::string& type, const std::string& name,
                         const SavedValue& exact, const SavedValue& shown) {
        if (exact.kind() != SavedValue::Kind::record) {
            facts[{type, name.empty() ? "value" : name}] = {scene_file::json_of(exact),
                                                            printable(scene_file::json_of(shown))};
            return;
        }
        auto twin = shown.fields().begin();
        for (const auto& [key, value] : exact.fields()) {
            const SavedValue& as_shown = (twin++)->value;
            if (key != "$id") add_data(facts, type, name.empty() ? key : name + '.' + key, value, as_shown);
        }
    }

    static std::string without_signed_zeros(std::string text) {
        for (const std::string_view zero : {"-0,", "-0)"}) {
            for (std::size_t at = text.find(zero); at != text.npos; at = text.find(zero, at))
                text.erase(at, 1);
        }
        return text;
    }

    scene_file::FieldWriter::Refer common_name_;
    scene_file::FieldWriter fields_;
};

std::vector<std::string> changes_between(const NodeFacts& before, const NodeFacts& after) {
    std::vector<std::string> changes;
    const auto note_missing = [&](const NodeFacts& own, const NodeFacts& other, const std::string& verb) {
        for (const auto& [key, fact] : own) {
            const auto& [type, field] = key;
            const bool is_link = field.starts_with('\0');
            if (other.contains(key) || (!field.empty() && !is_link && !other.contains({type, ""}))) continue;
            changes.push_back(verb + printable(type) + (is_link ? " " + fact.shown : "") +
                              (field.empty() || is_link ? "" : '.' + printable(field)));
        }
    };
    note_missing(before, after, "lost ");
    note_missing(after, before, "gained ");
    for (const auto& [key, old] : before) {
        const auto now = after.find(key);
        if (now == after.end() || now->second.exact == old.exact) continue;
        changes.push_back(printable(key.first + '.' + key.second) + ' ' +
                          (old.shown == now->second.shown ? "differs within " + old.shown
                                                          : old.shown + " -> " + now->second.shown));
    }
    return changes;
}

/// Whether the children that stayed are in another order.
bool is_reordered(Node before, Node after, const Pairing& pairing) {
    std::vector<Node> stayed;
    for (const Node child : before.children()) {
        if (const Node later = pairing.later(child); later && later.parent() == after)
            stayed.push_back(later);
    }
    auto next = stayed.begin();
    for (const Node child : after.children()) next += next != stayed.end() && *next == child ? 1 : 0;
    return next != stayed.end();
}

}  // namespace
}  // namespace detail

std::vector<Difference> diff(Node before, Node after) {
    using Kind = Difference::Kind;
    const detail::Pairing pairing{before, after};
    detail::DiffSide old_side{
        [&](Node node) { return pairing.later(node) ? pairing.later(node).id() : '/' + node.id(); }};
    detail::DiffSide new_side{[&](Node node) {
        return pairing.earlier(node) || &node.scene() != &before.scene() ? node.id() : '/' + node.id();
    }};

    std::vector<Difference> differences;
    for (const Node node : before.descendants()) {
        if (!pairing.later(node)) differences.push_back({Kind::removed, node, {}, ""});
    }
    const auto compare = [&](Node node) {
        const Node old = pairing.earlier(node);
        if (!old) return differences.push_back({Kind::added, {}, node, ""});
        const auto changed = [&](std::string detail) {
            differences.push_back({Kind::changed, old, node, std::move(detail)});
        };
        if (node != after && pairing.later(old.parent()) != node.parent())
            differences.push_back({Kind::moved, old, node, ""});
        if (old.name() != node.name())
            changed("name " + in_quotes(old.name()) + " -> " + in_quotes(node.name()));
        if (detail::is_reordered(old, node, pairing)) changed("its children are in another order");
        for (std::string& change : detail::changes_between(old_side.facts_of(old), new_side.facts_of(node)))
            changed(std::move(change));
    };
    compare(after);
    for (const Node node : after.descendants()) compare(node);
    return differences;
}

std::ostream& operator<<(std::ostream& output, const Difference& difference) {
    const std::string before = printable(to_string(difference.before));
    const std::string after = printable(to_string(difference.after));
    switch (difference.kind) {
        case Difference::Kind::removed: return output << "removed " << before;
        case Difference::Kind::added: return output << "added   " << after;
        case Difference::Kind::moved: return output << "moved   " << before << " -> " << after;
        default: return output << "changed " << after << ": " << difference.detail;
    }
}

}  // namespace bough
