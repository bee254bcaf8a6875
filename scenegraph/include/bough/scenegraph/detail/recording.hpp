#pragma once

#include <bough/scenegraph/detail/cursor.hpp>

#include <functional>

namespace bough::detail {

// These make the call, and record it in the trace of the cursor's traversal, which must have one.
void record_enter(Cursor& cursor, const std::function<void()>& call);
void record_leave(Cursor& cursor, const std::function<void()>& call);
void record_accept(Cursor& cursor, const TypeInfo& type, void* component, const std::function<void()>& call);
void record_entity(Cursor& cursor, bool passes, const std::function<void()>& call);

}  // namespace bough::detail
