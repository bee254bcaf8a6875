#include "ids.hpp"

#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/node_access.hpp>

#include "ledgers.hpp"

namespace bough::detail {
namespace {

std::string describe(const Storage& storage, Holder holder) {
    std::string node = in_quotes(to_string(NodeAccess::make(storage, holder.slot)));
    if (holder.column == nullptr) return node;
    return "the " + RegistryAccess::name_of(storage.registry, holder.column->type()) + " of " + node;
}

}  // namespace

void assign_id(Storage& storage, Holder holder, std::string_view id) {
    Identities::require_valid(id);
    const std::optional<Holder> other = storage.ledgers->identities.holder_of(id);
    if (other == holder) return;
    if (other) {
        throw Error("cannot give " + describe(storage, holder) + " the ID " + in_quotes(id) +
                    ": that would duplicate the ID of " + describe(storage, *other));
    }
    storage.ledgers->identities.set_id(holder, id);
}

}  // namespace bough::detail
