#pragma once

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <algorithm>
#include <functional>

namespace bough::detail::physics {

/// The components that derive from `Listener`. They are found as any base is: by the handler that they fall
/// back to.
template <class Listener>
class Listeners {
public:
    explicit Listeners(const Scene& scene) : types_{SceneView{scene}.types_in_use()} {
        std::erase_if(types_, [&](const TypeInfo* type) { return !messenger_.handles(*type); });
        std::ranges::sort(types_, {}, [&](const TypeInfo* type) {
            return std::pair{scene.registry().name_of(*type), type->key};
        });
    }

    bool empty() const { return types_.empty(); }

    /// Calls `message` with each that the node has, for as long as that lives.
    void tell(Node node, std::function<void(Listener&)> message) {
        messenger_.message = std::move(message);
        for (const TypeInfo* type : types_) {
            if (const AnyRef listener = node ? find_component(node, *type) : AnyRef{})
                listener.accept(messenger_);
        }
    }

private:
    struct Messenger : Visitor<Messenger, Listener> {
        std::function<void(Listener&)> message;
        void apply(Listener& listener) const { message(listener); }
    };

    Messenger messenger_;
    std::vector<const TypeInfo*> types_;
};

}  // namespace bough::detail::physics
