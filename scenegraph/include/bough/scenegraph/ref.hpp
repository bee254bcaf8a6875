#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/naming/labels.hpp>
#include <bough/scenegraph/node.hpp>

#include <string>
#include <string_view>
#include <type_traits>

namespace bough {

/// A handle to one component, which stays right however the scene is edited or rearranged. Once the
/// component is gone it is false, for ever, and using it throws.
template <class T>
class Ref {
public:
    Ref() = default;
    explicit Ref(detail::ComponentHandle handle) : handle_{handle} {}

    operator Ref<const T>() const  // NOLINT(google-explicit-constructor): as T* converts to const T*.
        requires(!std::is_const_v<T>)
    {
        return Ref<const T>{handle_};
    }

    explicit operator bool() const { return handle_.alive(); }
    bool operator==(const Ref&) const = default;

    /// Counts as a change unless T is const. The address is good until the next edit or traversal.
    [[BOUGH_ALWAYS_INLINE]] T* operator->() const {
        void* component = handle_.address(!std::is_const_v<T>);
        if (component == nullptr) [[unlikely]] {
            refuse();
        }
        return static_cast<T*>(component);
    }
    [[BOUGH_ALWAYS_INLINE]] T& operator*() const { return *operator->(); }

    /// Counts as a change once more, if it is still there: for after a write through a reference that was
    /// kept.
    void mark_written() const { handle_.address(!std::is_const_v<T>); }

    Node node() const { return checked().node(); }

    /// The registered name of T.
    std::string type() const { return detail::type_name_of(checked()); }

    /// Empty unless set.
    std::string name() const { return detail::component_name(checked()); }
    void set_name(std::string_view name) const { detail::set_component_name(checked(), name); }

    /// A component gets an automatic ID when it is first named or asked for one.
    std::string id() const { return detail::component_id(checked()); }
    void set_id(std::string_view id) const { detail::set_component_id(checked(), id); }

private:
    [[noreturn, BOUGH_ALWAYS_INLINE]] void refuse() const {
        detail::refuse_dead_ref(handle_.node(), handle_.empty(), reflection::type_of<std::remove_const_t<T>>);
    }

    const detail::ComponentHandle& checked() const {
        if (!handle_.alive()) refuse();
        return handle_;
    }

    detail::ComponentHandle handle_;
};

}  // namespace bough
