#include <bough/scenegraph/detail/storage/component_handle.hpp>

namespace bough::detail {

FoundComponent ComponentHandle::search(const Anchor& anchor, Slot slot, Generation generation,
                                       TypeKey key) noexcept {
    const Tree& tree = anchor.storage->tree;
    Column* column = anchor.storage->columns.find(key);
    if (tree.generation(slot) != generation || column == nullptr || !column->contains(tree.row(slot)))
        return {nullptr, nullptr};
    return {column, column->at(tree.row(slot), slot, column->type().stride)};
}

void* ComponentHandle::locate(const Anchor* anchor, Slot slot, Generation generation, const Column* column,
                              std::uint64_t removals) noexcept {
    if (anchor == nullptr || anchor->has_revoked(generation) || column->removals.of(slot) != removals)
        return nullptr;
    const Tree& tree = anchor->storage->tree;
    const std::size_t stride = column->type().stride;
    const Generation age = anchor->age_of(generation);
    if (void* found = anchor->shortcuts.find(column->key(), slot, age, stride).address) return found;
    if (void* found = column->find_loose(tree, slot, generation, stride)) return found;
    // A Ref that is being loaded may be older than its component.
    const bool is_there = tree.generation(slot) == generation && column->contains(tree.row(slot));
    return is_there ? column->at(tree.row(slot), slot, stride) : nullptr;
}

}  // namespace bough::detail
