// A scene as numbers and arrays, for loops that cannot afford handles. docs/columns.md explains it.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/column_view.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough::columnar {

/// It works for a node that is gone, too.
inline Slot slot_of(Node node) { return detail::NodeAccess::slot(node); }

/// Good for as long as the scene is, or is frozen. It checks no slot or row.
class SceneView {
public:
    explicit SceneView(const Scene& scene) : storage_{&detail::storage_of(scene)} {}
    explicit SceneView(Node any_node) : storage_{&detail::NodeAccess::storage(any_node)} {}

    /// False if the scene has been destroyed while it was frozen.
    bool alive() const { return storage_->owner != nullptr; }

    std::size_t node_count() const { return storage_->tree.size(); }  ///< With the root.
    Slot slot_count() const { return storage_->tree.slot_count(); }
    Row row_count() const { return storage_->layout.row_count(); }

    /// The nodes in later rows are newer than the outermost traversal, which does not see them.
    Row visible_rows() const { return storage_->visible_rows(); }

    Row row(Slot slot) const { return storage_->tree.row(slot); }  ///< `no_row` if no node has the slot.
    Slot slot(Row row) const { return storage_->layout.slot(row); }
    Node node(Slot slot) const {
        return detail::NodeAccess::make(*storage_, slot);
    }  ///< False for `no_slot`.

    /// A destroyed node's row stays for a while.
    bool is_living(Row at) const { return !storage_->layout.is_destroyed(at); }

    // `no_slot` where there is none.
    Slot parent(Slot slot) const { return storage_->tree.parent(slot); }
    Slot first_child(Slot slot) const { return storage_->tree.first_child(slot); }
    Slot next_sibling(Slot slot) const { return storage_->tree.next_sibling(slot); }

    /// Unless T is const, the column is made if need be, so that the view sees what is added later.
    template <class T>
    [[BOUGH_ALWAYS_INLINE]] ColumnView<T> column() const {
        const reflection::TypeInfo& type = reflection::type_of<std::remove_const_t<T>>();
        return ColumnView<T>{std::is_const_v<T> ? storage_->columns.find(type) : &storage_->column(type)};
    }
    AnyColumnView any_column(const reflection::TypeInfo& type) const {
        return AnyColumnView{storage_->columns.find(type)};
    }

    /// The types of which it has at least one component.
    std::vector<const reflection::TypeInfo*> types_in_use() const {
        std::vector<const reflection::TypeInfo*> types;
        for (const detail::Column* column : storage_->columns.all()) {
            if (column->size() > 0) types.push_back(&column->type());
        }
        return types;
    }

private:
    detail::Storage* storage_;
};

}  // namespace bough::columnar
