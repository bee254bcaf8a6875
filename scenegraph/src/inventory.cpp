#include <bough/scenegraph/detail/inventory.hpp>

#include <bough/framework/detail/registry_access.hpp>

#include <boost/move/algo/detail/insertion_sort.hpp>

namespace bough::detail {

Inventory::Inventory(Node any_node) {
    const Storage& storage = NodeAccess::storage(any_node);
    for (const auto& column : storage.columns()) {
        types_.push_back({column.get(), RegistryAccess::name_of(storage.registry, column->type())});
    }
    boost::movelib::insertion_sort(types_.begin(), types_.end(),
                                   [](const Type& a, const Type& b) { return a.name < b.name; });
}

std::vector<Inventory::Item> Inventory::of(Node node) const {
    const Row row = NodeAccess::storage(node).tree.row(NodeAccess::slot(node));
    std::vector<Item> items;
    for (const Type& type : types_) {
        if (!type.column->contains(row)) continue;
        items.push_back({type, *type.column->type().shape, type.column->at(row), {node, *type.column}});
    }
    return items;
}

}  // namespace bough::detail
