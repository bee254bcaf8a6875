#pragma once

#include "interpreter.hpp"

#include <memory>

namespace bough::python {

/// A component outside any scene.
class OwnedValue {
public:
    enum class From : std::uint8_t { moving, copying };

    /// The type must outlive it.
    OwnedValue(const TypeInfo& type, From how, void* source);
    OwnedValue(const OwnedValue&) = delete;
    OwnedValue& operator=(const OwnedValue&) = delete;
    ~OwnedValue();

    static std::shared_ptr<OwnedValue> make_default(const TypeInfo& type);

    void* data() const { return memory_.get(); }

private:
    struct Free {
        std::align_val_t alignment;
        void operator()(void* memory) const { ::operator delete(memory, alignment); }
    };

    const TypeInfo& type_;
    std::unique_ptr<void, Free> memory_;
};

}  // namespace bough::python
