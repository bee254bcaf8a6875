#pragma once

#include <bough/framework/reflection/type_info.hpp>

#include <exception>

namespace bough::detail {

class HopObserver;
struct Route;

/// Lives for as long as a call does, and then tells the observer, if there is one, that the call is over.
/// Unlike a function wrapped round the call, it adds no frame to a debugger's backtrace.
class ObservedCall {
public:
    ObservedCall() = default;
    explicit ObservedCall(HopObserver& observer)
        : observer_{&observer}, exceptions_before_{std::uncaught_exceptions()} {}
    ObservedCall(const ObservedCall&) = delete;
    ObservedCall& operator=(const ObservedCall&) = delete;

    /// Throws what the observer does, unless the call has thrown already.
    ~ObservedCall() noexcept(false) {
        if (observer_ != nullptr) end();
    }

private:
    void end();

    HopObserver* observer_ = nullptr;
    int exceptions_before_ = 0;
};

/// Is told when each hop two begins and ends.
class HopObserver {
public:
    virtual ~HopObserver() = default;
    virtual ObservedCall begin_hop_two(const TypeInfo& type, void* component, const Route& route) = 0;

    /// For the latest call to have begun.
    virtual void end_call(bool threw) = 0;
};

}  // namespace bough::detail
