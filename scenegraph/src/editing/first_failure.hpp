#pragma once

#include <exception>
#include <utility>

namespace bough::detail {

/// For a series of steps of which one that throws must hold up no other.
class FirstFailure {
public:
    template <class Step>
    void attempt(const Step& step) noexcept {
        try {
            step();
        } catch (...) {
            if (!failure_) failure_ = std::current_exception();
        }
    }

    std::exception_ptr take() noexcept { return std::exchange(failure_, nullptr); }

    void rethrow() {
        if (failure_) std::rethrow_exception(take());
    }

private:
    std::exception_ptr failure_;
};

}  // namespace bough::detail
