#include <bough/framework/detail/dispatch/pin.hpp>

#include <functional>
#include <utility>

namespace bough::detail {
namespace {

constinit thread_local Pin* innermost_pin = nullptr;

}  // namespace

Pin::Pin(const void* component) : component_{component}, outer_{std::exchange(innermost_pin, this)} {}

Pin::~Pin() { innermost_pin = outer_; }

bool Pin::any() { return innermost_pin != nullptr; }

void Pin::note_destroyed(const void* component, std::size_t size) noexcept {
    note(component, size, &Pin::destroyed_);
}

void Pin::note_replaced(const void* component, std::size_t size) noexcept {
    note(component, size, &Pin::replaced_);
}

void Pin::note(const void* component, std::size_t size, bool Pin::* what) noexcept {
    const void* end = static_cast<const std::byte*>(component) + size;
    for (Pin* pin = innermost_pin; pin != nullptr; pin = pin->outer_) {
        if (!std::less{}(pin->component_, component) && std::less{}(pin->component_, end)) pin->*what = true;
    }
}

}  // namespace bough::detail
