#pragma once

#include <bough/framework/detail/dispatch/hop_observer.hpp>

namespace bough::detail {

/// Is told when each call of one traversal begins and ends.
class CallObserver : public HopObserver {
public:
    virtual ObservedCall begin_enter() = 0;
    virtual ObservedCall begin_hop_one(const TypeInfo& type, void* component) = 0;
    virtual ObservedCall begin_entity(bool passes) = 0;
    virtual ObservedCall begin_leave() = 0;
};

}  // namespace bough::detail
