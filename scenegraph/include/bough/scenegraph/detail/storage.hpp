#pragma once

#include <bough/framework/detail/column.hpp>
#include <bough/framework/detail/type_map.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/detail/anchor.hpp>
#include <bough/scenegraph/detail/layout.hpp>
#include <bough/scenegraph/detail/packed_group.hpp>
#include <bough/scenegraph/detail/tree.hpp>

#include <exception>
#include <functional>
#include <list>
#include <memory>
#include <vector>

namespace bough::detail {

struct Ledgers;

struct SceneColumn : Column {
    using Column::Column;

    /// Whether any of its components has had a name, an ID or a removal, all of which are kept aside.
    bool has_records = false;
    bool observed = false;  ///< By an `on_add`.

    /// The changes that TransformSystem has yet to see, if it reads this column.
    std::shared_ptr<RowSet> unpropagated;
};

/// All that a Scene holds.
class Storage {
public:
    Storage(Scene& scene, const Registry& types);
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    ~Storage();

    /// Makes every handle false, and frees the storage as soon as no traversal is using it.
    struct Abandon {
        void operator()(Storage* storage) const noexcept;
    };

    [[gnu::always_inline]] SceneColumn* find_column(const TypeInfo& type) const {
        SceneColumn* const* found = column_of_type_.find(type.key);
        return found != nullptr ? *found : nullptr;
    }
    SceneColumn& column(const TypeInfo& type);
    const std::vector<std::unique_ptr<SceneColumn>>& columns() const { return columns_; }

    /// Runs `body` with the structure held as it is: nothing moves, what is added stays hidden from
    /// traversals, and other edits wait for the outermost freeze to end. By then the storage may be gone.
    void freeze(const std::function<void()>& body);
    bool frozen() const { return freezes_ > 0; }
    bool nested() const { return freezes_ > 1; }

    /// Traversals see the rows below this one.
    Row visible_rows() const { return frozen() ? frozen_rows_ : layout.row_count(); }

    /// Puts the rows back into pre-order. Not while frozen.
    void rearrange();

    /// Frees what destroyed nodes have left, if that is most of the scene: one that is never traversed
    /// must still get it back. Does nothing while frozen.
    void reclaim_rows() {
        if (layout.row_count() > 2 * tree.size() + 1024 && !frozen()) rearrange();
    }

    /// Packs one column that needs it, or all, and the groups that do. Not while frozen.
    void tidy_columns(bool all);

    /// Throws if one of the types is in another group.
    void add_group(std::span<const TypeInfo* const> types);

    /// Null unless exactly these columns are a group, and packed.
    const PackedGroup* current_group(std::span<Column* const> columns) const;

    Scene* owner;  ///< Null once abandoned.
    Anchor& anchor;
    Tree tree;
    Layout layout;
    Registry registry;
    std::unique_ptr<Ledgers> ledgers;
    std::uint64_t parent_changes = 0;

private:
    std::exception_ptr thaw() noexcept;
    void tell_observers() noexcept;

    std::vector<std::unique_ptr<SceneColumn>> columns_;
    TypeMap<SceneColumn*> column_of_type_;
    std::list<PackedGroup> groups_;  ///< A list, since a handler may add one while another is in use.
    int freezes_ = 0;
    Row frozen_rows_ = 0;
};

}  // namespace bough::detail
