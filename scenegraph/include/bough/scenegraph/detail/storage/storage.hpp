#pragma once

#include <bough/framework/registry.hpp>
#include <bough/scenegraph/detail/storage/anchor.hpp>
#include <bough/scenegraph/detail/storage/column_set.hpp>
#include <bough/scenegraph/detail/storage/layout.hpp>
#include <bough/scenegraph/detail/storage/packed_group.hpp>
#include <bough/scenegraph/detail/storage/tree.hpp>

#include <list>
#include <memory>
#include <vector>

namespace bough::detail {

/// All that a Scene holds: the tree, its layout in rows, the columns, and a slot for each feature's own
/// state.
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
    Column& column(const TypeInfo& type);

    /// The scene's one T, or null before `state` has made it.
    template <class T>
    [[gnu::always_inline]] T* find_state() const {
        void* const* found = state_by_key_.find(state_key<T>());
        return found != nullptr ? static_cast<T*>(*found) : nullptr;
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

    /// While frozen, nothing moves, and what is added stays hidden from traversals. Freezes nest.
    void begin_freeze() noexcept {
        if (freezes_++ == 0) visible_rows_ = rows_before_freeze_ = layout.row_count();
    }
    /// After the outermost, it gets back wasted memory; or the storage is gone, if it was abandoned.
    void end_freeze() noexcept;
    bool frozen() const { return freezes_ > 0; }
    bool nested() const { return freezes_ > 1; }

    /// Traversals see the rows below this one.
    Row visible_rows() const { return frozen() ? visible_rows_ : layout.row_count(); }

    /// Shows traversals what has been added so far. None may be running.
    void reveal() noexcept;

    /// Puts the rows back into pre-order. Not while frozen.
    void rearrange();

    /// A set whose members follow their nodes to new rows, for as long as the caller holds it.
    std::shared_ptr<RowSet> make_row_set();

    /// Frees the rows of destroyed nodes, if they are most of the scene. Does nothing while frozen.
    void reclaim_rows() {
        if (layout.row_count() > 2 * tree.size() + 1024 && !frozen()) rearrange();
    }

    /// Packs one column that needs it, or all, and the groups that do. Not while frozen.
    void tidy_columns(bool all);

    /// Throws if one of the types is in another group.
    void add_group(std::span<const TypeInfo* const> types);

    /// Null unless exactly these columns are a group, and packed.
    const PackedGroup* current_group(std::span<Column* const> members) const;

    Scene* owner;  ///< Null once abandoned.
    Anchor& anchor;
    Tree tree;
    Layout layout;
    ColumnSet columns;
    Registry registry;
    void* state_at_hand = nullptr;  ///< Spares every edit the search for the one state that they all need.

private:
    template <class T>
    [[gnu::always_inline]] static TypeKey state_key() {
        static const TypeKey key = key_of(typeid(T));
        return key;
    }

    template <class T, class... Arguments>
    [[gnu::cold, gnu::noinline]] T& add_state(Arguments&... arguments) {
        return *static_cast<T*>(keep_state(state_key<T>(), std::make_shared<T>(arguments...)));
    }
    void* keep_state(TypeKey key, std::shared_ptr<void> state);

    TypeMap<void*> state_by_key_;
    std::vector<std::shared_ptr<void>> states_;
    std::vector<std::weak_ptr<RowSet>> row_sets_;
    std::list<PackedGroup> groups_;  ///< A list, since a handler may add one while another is in use.
    std::size_t next_to_tidy_ = 0;   ///< Of many columns, each traversal looks at only some.
    int freezes_ = 0;
    Row visible_rows_ = 0;
    Row rows_before_freeze_ = 0;
};

Storage& storage_of(const Scene& scene);

}  // namespace bough::detail
