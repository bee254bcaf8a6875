#include "owned_value.hpp"

namespace bough::python {

OwnedValue::OwnedValue(const TypeInfo& type, From how, void* source)
    : type_{type},
      memory_{::operator new(type.stride + 1, std::align_val_t{type.alignment}),
              {std::align_val_t{type.alignment}}} {
    const auto construct = how == From::moving ? type.move_construct : type.copy_construct;
    if (construct == nullptr)
        throw Error("cannot copy a " + type.name + ": its C++ type does not allow that");
    construct(data(), source, type);
}

OwnedValue::~OwnedValue() {
    if (type_.destroy != nullptr) type_.destroy(data(), type_);
}

std::shared_ptr<OwnedValue> OwnedValue::make_default(const TypeInfo& type) {
    if (type.with_default == nullptr)
        throw Error("cannot make a " + type.name + " from Python: it has no default constructor");
    std::shared_ptr<OwnedValue> made;
    type.with_default([&](void* value) { made = std::make_shared<OwnedValue>(type, From::moving, value); },
                      type);
    return made;
}

}  // namespace bough::python
