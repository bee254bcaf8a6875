#pragma once

#include <bough/framework/detail/platform.hpp>

#include <cstddef>

namespace bough::detail {

/// Protects a component that a handler has been given outside any frozen scene, as by a lone `accept`.
/// Its scene is not known, so while a Pin lives no component moves on this thread.
class Pin {
public:
    explicit Pin(const void* component);
    Pin(const Pin&) = delete;
    Pin& operator=(const Pin&) = delete;
    ~Pin();

    /// Whether the component that it is, or lies within, has since left its scene.
    bool destroyed() const { return destroyed_; }

    /// Whether that has been given a new value in place, which frees what the old one owned.
    bool replaced() const { return replaced_; }

    [[BOUGH_PURE]] static bool any();

    // For a scene to report what becomes of the component in those bytes.
    static void note_destroyed(const void* component, std::size_t size) noexcept;
    static void note_replaced(const void* component, std::size_t size) noexcept;

private:
    static void note(const void* component, std::size_t size, bool Pin::* what) noexcept;

    const void* component_;
    Pin* outer_;
    bool destroyed_ = false;
    bool replaced_ = false;
};

}  // namespace bough::detail
