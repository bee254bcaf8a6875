#include <bough/scenegraph/detail/editing/cloning.hpp>

#include <bough/framework/text.hpp>
#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/subtree_builder.hpp>

#include "array_copy.hpp"
#include "editor.hpp"
#include "handle_fields.hpp"

namespace bough::detail {
namespace {

/// An automatic ID says nothing of a node in another scene, and may have been used there before.
std::string chosen_id(const Identities& identities, Holder holder) {
    if (!identities.has_record(holder)) return "";
    const std::string id = identities.id_of(holder);
    return id.starts_with('#') ? "" : id;
}

class Cloner {
public:
    Cloner(Node original, Node parent)
        : from_{NodeAccess::storage(original)}, into_{NodeAccess::storage(parent)} {
        list_originals(NodeAccess::slot(original));
    }

    Node copy(SubtreeBuilder& builder, bool switch_on) {
        copies_ = builder.create_many(rows_.size(), parents_);
        label_nodes();
        const Column* skipped_on_top = switch_on ? from_.columns.find(type_of<Disabled>()) : nullptr;
        for (const Column* column : from_.columns.around(rows_)) {
            const bool is_left_out =
                column->type().copy_construct == nullptr && is_transient(*column->type().shape);
            if (column->size() > 0 && !is_left_out) copy_column(*column, column == skipped_on_top ? 1 : 0);
        }
        const std::function<Node(Node)> new_target = [this](Node target) { return counterpart(target); };
        for (const Column* column : with_handles_) retarget_column(*column, new_target);
        if (const NodeLinks* links = Editor::of(from_).links) links->copy(rows_, copies_, new_target);
        return copies_.front();
    }

private:
    void list_originals(Slot top) {
        const std::shared_ptr<const Runs> runs =
            from_.layout.runs_below(from_.tree, top, from_.layout.row_count());
        rows_.reserve(count_rows(*runs));
        parents_.reserve(rows_.capacity());
        std::vector<Row> parent_at_depth{no_row};
        for (const Run& run : *runs) {
            for (Row row = run.begin; row < run.end; ++row) {
                const std::uint32_t depth = from_.layout.depth(row) + run.depth_shift;
                if (depth + 1 == parent_at_depth.size()) parent_at_depth.emplace_back();
                parent_at_depth[depth + 1] = static_cast<Row>(rows_.size());
                parents_.push_back(parent_at_depth[depth]);
                rows_.push_back(row);
            }
        }
    }

    void label_nodes() const {
        const auto& naming = from_.state<Naming>();
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const Slot slot = from_.layout.slot(rows_[i]);
            if (!naming.names.of(slot).empty()) copies_[i].set_name(naming.names.of(slot));
            if (&from_ == &into_) continue;  // Every ID is taken.
            const std::string id = chosen_id(naming.identities, {slot});
            if (!id.empty() && !into_.state<Naming>().identities.holder_of(id)) copies_[i].set_id(id);
        }
    }

    void copy_column(const Column& column, std::size_t first) {
        const Identities& identities = from_.state<Naming>().identities;
        bool prepared = false;
        for (std::size_t begin = first, end = first; begin < rows_.size(); begin = ++end) {
            while (end < rows_.size() && column.contains(rows_[end])) ++end;
            if (end == begin) continue;
            if (!std::exchange(prepared, true)) prepare_target(column, rows_[begin]);
            put_many(std::span{copies_}.subspan(begin, end - begin), column.type(), [&](void* places) {
                copy_into_array(column.type(), end - begin, static_cast<std::byte*>(places),
                                [&](std::size_t i) { return column.at(rows_[begin + i]); });
            });
            for (std::size_t i = begin; i < end && identities.labels_components(); ++i) {
                const Holder holder{from_.layout.slot(rows_[i]), &column};
                SubtreeBuilder::label(copies_[i], column.type(), std::string{identities.name_of(holder)},
                                      chosen_id(identities, holder));
            }
        }
    }

    void prepare_target(const Column& column, Row row) {
        const TypeInfo& type = column.type();
        const std::string name = from_.registry.name_of(type);
        const auto refuse = [&](const std::string& reason) {
            throw Error("cannot clone the " + name + " of " +
                        in_quotes(to_string(NodeAccess::at_row(from_, row))) + ": " + reason);
        };
        if (const std::string obstacle = obstacle_to_copy(type); !obstacle.empty()) refuse(obstacle);
        const TypeInfo* namesake = type.is_runtime ? into_.registry.find_type(name) : nullptr;
        if (namesake != nullptr && namesake->key != type.key && !into_.registry.is_offered(name))
            refuse("the other scene has a different type of that name");
        into_.registry.add_if_absent(type, name);
        if (handle_fields_of(*type.shape).any) with_handles_.push_back(&into_.column(type));
    }

    /// What stands for that node as the copy sees it.
    Node counterpart(Node target) {
        if (copy_of_.empty()) {
            copy_of_.reserve(rows_.size());
            for (std::size_t i = 0; i < rows_.size(); ++i) copy_of_.emplace(rows_[i], copies_[i]);
        }
        const Storage* scene = &NodeAccess::storage(target);
        const auto inner = scene == &from_ ? copy_of_.find(NodeAccess::row(target)) : copy_of_.end();
        if (inner != copy_of_.end()) return inner->second;
        return scene == &into_ ? target : Node{};
    }

    void retarget_column(const Column& column, const std::function<Node(Node)>& new_target) const {
        for (const Node copy : copies_) {
            const Row row = NodeAccess::row(copy);
            if (column.contains(row)) retarget(*column.type().shape, column.at(row), new_target);
        }
    }

    Storage& from_;
    Storage& into_;
    // Of each node, in pre-order.
    std::vector<Row> rows_;
    std::vector<Row> parents_;
    std::vector<Node> copies_;

    std::vector<const Column*> with_handles_;
    boost::unordered_flat_map<Row, Node> copy_of_;
};

}  // namespace

Node clone_subtree(Node original, Node parent, bool switch_on, const std::function<void(Node)>& finish) {
    Node copy;
    SubtreeBuilder::build(parent, [&](SubtreeBuilder& builder) {
        freeze(NodeAccess::storage(original),
               [&] { copy = Cloner{original, parent}.copy(builder, switch_on); });
        if (finish) finish(copy);
    });
    return copy;
}

Node node_to_override(Node copy, std::string_view path) {
    const Node found = path.starts_with('/') ? Node{} : copy.find(path);
    if (found) return found;
    throw Error("cannot override " + in_quotes(path) + ": the prefab " + in_quotes(copy.name()) +
                " has no such node; the path starts below its top, without a /");
}

}  // namespace bough::detail
