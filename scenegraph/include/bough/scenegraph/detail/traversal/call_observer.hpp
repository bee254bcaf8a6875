#pragma once

#include <bough/framework/reflection/type_info.hpp>

#include <functional>

namespace bough::detail {

/// Is told of each call of one traversal, and must make it.
class CallObserver {
public:
    using Call = std::function<void()>;

    virtual ~CallObserver() = default;

    virtual void enter(const Call& call) = 0;
    virtual void hop_one(const TypeInfo& type, void* component, const Call& call) = 0;
    virtual void entity(bool passes, const Call& call) = 0;
    virtual void leave(const Call& call) = 0;
};

}  // namespace bough::detail
