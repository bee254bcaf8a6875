#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/detail/storage/anchor.hpp>
#include <bough/scenegraph/detail/storage/column_set.hpp>
#include <bough/scenegraph/detail/storage/kinds.hpp>
#include <bough/scenegraph/detail/storage/layout.hpp>
#include <bough/scenegraph/detail/storage/tree.hpp>

#include <memory>
#include <vector>

namespace bough::detail {

/// All that a Scene holds: the tree, its layout in rows, the columns, the kinds, and a slot for each
/// feature's own state.
class Storage {
public:
    Storage(Scene& scene, const Registry& types);
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    ~Storage();

    /// Makes every handle false, and frees the storage as soon as it is not frozen.
    struct Abandon {
        void operator()(Storage* storage) const noexcept;
    };

    /// Makes the column, and registers the type, if need be.
    Column& column(const TypeInfo& type) {
        Column* known = columns.find(type);
        return known != nullptr && known->size() > 0 ? *known : unused_column(type);
    }

    /// The node must be unlinked and childless. Its handles die before its components do, so their
    /// destructors cannot reach it.
    [[BOUGH_ALWAYS_INLINE]] void erase_node(Slot slot) noexcept {
        const Row row = tree.row(slot);
        tree.vacate(slot);
        layout.note_destroyed(row);
        anchor.advance_epoch();
        columns.erase_row(row, [&] { kinds.vacate(slot); });
    }

    /// The same for the rows of a whole subtree, whose top must be unlinked. No component in it may have a
    /// destructor to run, or be pinned.
    void erase_subtree(Row begin, Row end) noexcept;

    /// The scene's one T, or null before `state` has made it.
    template <class T>
    [[BOUGH_ALWAYS_INLINE]] T* find_state() const {
        return static_cast<T*>(state_by_key_.get(type_key<T>()));
    }

    /// The same, made from `arguments` when it is first asked for, or from the storage if there are none.
    template <class T, class... Arguments>
    T& state(Arguments&... arguments) {
        if (T* known = find_state<T>()) return *known;
        if constexpr (sizeof...(Arguments) == 0 && std::is_constructible_v<T, Storage&>) {
            return add_state<T>(*this);
        } else {
            return add_state<T>(arguments...);
        }
    }

    /// The same two by key, for states that share a type.
    [[BOUGH_ALWAYS_INLINE]] void* find_state(TypeKey key) const { return state_by_key_.get(key); }
    void* keep_state(TypeKey key, std::shared_ptr<void> state);

    /// While frozen, nothing moves, and what is added stays hidden from traversals. Freezes nest.
    void begin_freeze() noexcept {
        if (freezes_++ == 0) visible_rows_ = rows_before_freeze_ = layout.row_count();
    }
    /// After the outermost, it gets back wasted memory; or the storage is gone, if it was abandoned.
    void end_freeze() noexcept {
        const bool has_grown = layout.row_count() > rows_before_freeze_ || columns.has_hidden();
        if (--freezes_ == 0 && (has_grown || owner == nullptr)) clear_up_after_freeze();
    }
    bool frozen() const { return freezes_ > 0; }
    bool nested() const { return freezes_ > 1; }

    /// Traversals see the rows below this one.
    Row visible_rows() const { return frozen() ? visible_rows_ : layout.row_count(); }

    /// The same as one run, in no order of the tree. Some are the rows of destroyed nodes.
    const Runs& visible_run() {
        visible_run_.front().end = visible_rows();
        return visible_run_;
    }

    /// Shows traversals what has been added so far. None may be running.
    void reveal() noexcept;

    /// Puts the rows back into pre-order; and the columns too, at once, if they were far from it. Not while
    /// frozen.
    void rearrange();

    /// A set whose members follow their nodes to new rows, for as long as the caller holds it.
    std::shared_ptr<RowSet> make_row_set();

    /// Frees the rows of destroyed nodes, if they are most of the scene. Does nothing while frozen.
    void reclaim_rows() {
        if (layout.row_count() > 2 * tree.size() + 128 && !frozen()) compact();
    }

    /// Settles the nodes that have been edited, and tidies some of the columns that need it, or all. Does
    /// nothing while the scene is frozen.
    void do_chores(bool all = false) {
        if (kinds.homes.chores_due && !frozen()) settle_and_tidy(all);
    }

    /// Has the next review of the steady columns look for new ones.
    void invite_steady_columns() {
        kinds.steady.invite();
        kinds.homes.chores_due = true;
    }

    /// Throws if one of the types is in another group.
    void add_group(std::span<const TypeInfo* const> types);

    Scene* owner;  ///< Null once abandoned.
    Anchor& anchor;
    Tree tree;
    Layout layout;
    Kinds kinds{anchor, tree, layout};
    ColumnSet columns;
    Registry registry;
    void* state_at_hand = nullptr;  ///< Spares every edit the search for the one state that they all need.

private:
    template <class T, class... Arguments>
    [[BOUGH_COLD, BOUGH_NOINLINE]] T& add_state(Arguments&... arguments) {
        return *static_cast<T*>(keep_state(type_key<T>(), std::make_shared<T>(arguments...)));
    }

    Column& unused_column(const TypeInfo& type);
    void clear_up_after_freeze() noexcept;
    void adopt_order(const Runs& runs);
    void compact();
    void renumber_columns(const Renumbering& renumbering);
    void tell_tree_of_rows() noexcept;
    void settle_and_tidy(bool all);

    TypeMap<void*> state_by_key_;
    std::vector<std::shared_ptr<void>> states_;
    std::vector<std::weak_ptr<RowSet>> row_sets_;
    std::vector<std::vector<Column*>> groups_;
    Runs visible_run_{Run{}};
    std::size_t next_to_tidy_ = 0;  ///< Of many columns, each traversal looks at only some.
    int traversals_of_rest_ = 0;    ///< A frame that has renumbered the rows is long enough without tidying.
    int freezes_ = 0;
    Row visible_rows_ = 0;
    Row rows_before_freeze_ = 0;
};

Storage& storage_of(const Scene& scene);

}  // namespace bough::detail
