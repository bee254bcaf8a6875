#include <bough/framework/detail/dispatch/hop_observer.hpp>

namespace bough::detail {

void ObservedCall::end() {
    const bool threw = std::uncaught_exceptions() > exceptions_before_;
    try {
        observer_->end_call(threw);
    } catch (...) {
        if (!threw) throw;
    }
}

}  // namespace bough::detail
