#include <bough/scenegraph/detail/attachment.hpp>

#include "ledgers.hpp"

namespace bough::detail {

std::shared_ptr<void>& attachment_slot(Storage& storage, TypeKey key) {
    return storage.ledgers->attachments[key];
}

}  // namespace bough::detail
