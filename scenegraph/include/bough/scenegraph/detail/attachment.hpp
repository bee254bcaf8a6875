#pragma once

#include <bough/scenegraph/detail/storage.hpp>

namespace bough::detail {

std::shared_ptr<void>& attachment_slot(Storage& storage, TypeKey key);

/// The scene's one T, made from the Storage when it is first asked for: a cache of a later folder's.
template <class T>
T& attachment(Storage& storage) {
    static const TypeKey key = key_of(typeid(T));
    std::shared_ptr<void>& slot = attachment_slot(storage, key);
    if (!slot) slot = std::make_shared<T>(storage);
    return *static_cast<T*>(slot.get());
}

}  // namespace bough::detail
