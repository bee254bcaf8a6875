#include <bough/scenegraph/clone.hpp>

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/graft.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/relations.hpp>

#include "handle_fields.hpp"
#include "ledgers.hpp"

namespace bough {
namespace detail {
namespace {

/// An automatic ID says nothing of a node in another scene, and may have been used there before.
std::string chosen_id(const Identities& identities, Holder holder) {
    if (!identities.has_record(holder)) return "";
    const std::string id = identities.id_of(holder);
    return id.starts_with('#') ? "" : id;
}

/// Into an array, all or none.
void copy_components(const Column& column, std::span<const Row> rows, std::byte* places) {
    const TypeInfo& type = column.type();
    std::size_t made = 0;
    try {
        for (; made < rows.size(); ++made)
            type.copy_construct(places + made * type.stride, column.at(rows[made]), type);
    } catch (...) {
        while (made > 0 && type.destroy != nullptr) type.destroy(places + --made * type.stride, type);
        throw;
    }
}

class Cloner {
public:
    Cloner(Node original, Node parent)
        : from_{NodeAccess::storage(original)}, into_{NodeAccess::storage(parent)} {
        list_originals(NodeAccess::slot(original));
    }

    Node copy(Graft& graft, bool switch_on) {
        copies_ = graft.create_many(rows_.size(), parents_);
        label_nodes();
        const Column* skipped_on_top = switch_on ? from_.find_column(type_of<Disabled>()) : nullptr;
        // NOLINTNEXTLINE(modernize-loop-convert): the copies may need a new column.
        for (std::size_t i = 0, count = from_.columns().size(); i < count; ++i) {
            SceneColumn& column = *from_.columns()[i];
            if (column.size() > 0) copy_column(column, &column == skipped_on_top ? 1 : 0);
        }
        for (const Column* column : with_handles_) retarget_column(*column);
        copy_relations();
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
        const Ledgers& ledgers = *from_.ledgers;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const Slot slot = from_.layout.slot(rows_[i]);
            if (!ledgers.names.of(slot).empty()) copies_[i].set_name(ledgers.names.of(slot));
            if (&from_ == &into_) continue;  // Every ID is taken.
            const std::string id = chosen_id(ledgers.identities, {slot});
            if (!id.empty() && !into_.ledgers->identities.holder_of(id)) copies_[i].set_id(id);
        }
    }

    void copy_column(const SceneColumn& column, std::size_t first) {
        SceneColumn* target = nullptr;
        for (std::size_t begin = first, end = first; begin < rows_.size(); begin = ++end) {
            while (end < rows_.size() && column.contains(rows_[end])) ++end;
            if (end == begin) continue;
            if (target == nullptr) target = &prepare_target(column, rows_[begin]);
            put_many(std::span{copies_}.subspan(begin, end - begin), column.type(), [&](void* places) {
                copy_components(column, std::span{rows_}.subspan(begin, end - begin),
                                static_cast<std::byte*>(places));
            });
            for (std::size_t i = begin; i < end && column.has_records; ++i) {
                const Identities& identities = from_.ledgers->identities;
                const Holder holder{from_.layout.slot(rows_[i]), &column};
                Graft::label({copies_[i], *target}, std::string{identities.name_of(holder)},
                             chosen_id(identities, holder));
            }
        }
    }

    SceneColumn& prepare_target(const Column& column, Row row) {
        const TypeInfo& type = column.type();
        const std::string name = RegistryAccess::name_of(from_.registry, type);
        const auto refuse = [&](const std::string& reason) {
            throw Error("cannot clone the " + name + " of " +
                        in_quotes(to_string(NodeAccess::at_row(from_, row))) + ": " + reason);
        };
        if (type.copy_construct == nullptr) {
            refuse(
                "it cannot be copied, as far as bough can see; if it can, list its fields with "
                "BOOST_DESCRIBE_STRUCT, or declare static constexpr bool copyable = true in it");
        }
        const HandleFields handles = handle_fields_of(*type.shape);
        if (handles.hiding != nullptr) {
            refuse(handles.hiding->name +
                   " holds a Node or a Ref where it cannot be pointed at the copy; keep those in fields, "
                   "vectors "
                   "and optionals that BOOST_DESCRIBE_STRUCT lists");
        }
        const TypeInfo* namesake =
            type.is_runtime ? RegistryAccess::type_named(into_.registry, name) : nullptr;
        if (namesake != nullptr && namesake->key != type.key)
            refuse("the other scene has a different type of that name");
        RegistryAccess::note_use(into_.registry, type, name);
        SceneColumn& target = into_.column(type);
        if (handles.any) with_handles_.push_back(&target);
        return target;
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

    void copy_relations() {
        for (const auto& table : from_.ledgers->relations) {
            const RelationType type = table->type();
            std::vector<std::pair<Node, Node>> links;
            for (std::size_t i = 0; i < rows_.size(); ++i) {
                for (const Slot slot : table->forward().neighbours(from_.layout.slot(rows_[i]))) {
                    const Node target = NodeAccess::make(from_, slot);
                    const Node other = target ? counterpart(target) : target;
                    const bool would_steal = type.exclusive && type.symmetric && other == target;
                    if (other && !would_steal) links.emplace_back(copies_[i], other);
                }
            }
            if (!links.empty()) define_relation(into_.registry, type.name, {type.exclusive, type.symmetric});
            for (const auto& [source, target] : links) relate(source, type.name, target);
        }
    }

    void retarget_column(const Column& column) {
        const std::function<Node(Node)> new_target = [this](Node target) { return counterpart(target); };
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

Node clone_subtree(Node original, Node parent, bool switch_on, const std::function<void(Node)>& finish) {
    Node copy;
    Graft::build(parent, [&](Graft& graft) {
        NodeAccess::storage(original).freeze([&] { copy = Cloner{original, parent}.copy(graft, switch_on); });
        if (finish) finish(copy);
    });
    return copy;
}

}  // namespace

Node clone_enabled(Node original, Node parent, const std::function<void(Node)>& finish) {
    return clone_subtree(original, parent, true, finish);
}

Node node_to_override(Node copy, std::string_view path) {
    const Node found = path.starts_with('/') ? Node{} : copy.find(path);
    if (found) return found;
    throw Error("cannot override " + in_quotes(path) + ": the prefab " + in_quotes(copy.name()) +
                " has no such node; the path starts below its top, without a /");
}

}  // namespace detail

Node clone(Node original, Node parent) { return detail::clone_subtree(original, parent, false, nullptr); }

}  // namespace bough
