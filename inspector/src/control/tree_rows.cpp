#include "tree_rows.hpp"

#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>

#include <algorithm>
#include <ranges>

namespace bough::detail::inspector {
namespace {

/// Part of a name or of a component's type, in any letter case; or a whole ID or path.
class Search {
public:
    Search(const Scene& scene, const std::string& text)
        : text_{lower_case(text)}, by_id_{scene.find_id(text)}, by_path_{scene.find(text)} {
        for (const reflection::TypeInfo* type : columnar::SceneView{scene}.types_in_use()) {
            if (is_in(scene.registry().name_of(*type))) types_.push_back(type);
        }
    }

    bool matches(Node node) const {
        const auto has = [&](const reflection::TypeInfo* type) {
            return bool{reflection::find_component(node, *type)};
        };
        return node == by_id_ || node == by_path_ || is_in(node.name()) || std::ranges::any_of(types_, has);
    }

private:
    bool is_in(const std::string& name) const { return lower_case(name).find(text_) != std::string::npos; }

    std::string text_;
    Node by_id_;
    Node by_path_;
    std::vector<const reflection::TypeInfo*> types_;
};

}  // namespace

TreeRows::TreeRows(const Scene& scene) : root_{scene.root()}, shape_{scene}, contents_{scene} {
    using enum SceneEdit::Kind;
    shape_.watch_edits({created, destroyed, reparented, reordered, renamed});
    contents_.watch_edits({added, removed});
}

const std::vector<TreeRows::Row>& TreeRows::rows(const Filter& filter) {
    const bool searches = !filter.search.empty();
    if (!is_listed_ || filter != filter_ || shape_.has_news() || (searches && contents_.has_news())) {
        is_listed_ = false;
        filter_ = filter;
        list_unfolded();
        if (searches) keep_matches();
        is_listed_ = true;
    }
    shape_.mark_read();
    contents_.mark_read();
    return rows_;
}

void TreeRows::list_unfolded() {
    using columnar::no_slot;
    const columnar::SceneView tree{root_};
    std::vector<bool> is_folded(tree.slot_count());
    for (const std::string& id : filter_.folded) {
        const Node node = root_.scene().find_id(id);
        if (node && filter_.search.empty()) is_folded[columnar::slot_of(node)] = true;
    }

    rows_.clear();
    for (Row row{columnar::slot_of(root_), 0}; row.slot != no_slot;) {
        rows_.push_back(row);
        if (!is_folded[row.slot] && tree.first_child(row.slot) != no_slot) {
            row = {tree.first_child(row.slot), row.depth + 1};
            continue;
        }
        while (row.depth > 0 && tree.next_sibling(row.slot) == no_slot)
            row = {tree.parent(row.slot), row.depth - 1};
        row.slot = row.depth > 0 ? tree.next_sibling(row.slot) : no_slot;
    }
}

void TreeRows::keep_matches() {
    const columnar::SceneView tree{root_};
    const Search search{root_.scene(), filter_.search};

    // Backwards, the first row that is less deep than one that stays is its parent.
    auto kept = rows_.end();
    std::uint32_t last_depth = 0;
    for (const Row row : rows_ | std::views::reverse) {
        if (row.depth >= last_depth && !search.matches(tree.node(row.slot))) continue;
        last_depth = row.depth;
        *--kept = row;
    }
    rows_.erase(rows_.begin(), kept);
}

}  // namespace bough::detail::inspector
