// How traces, the matrix and `strict` name what the dispatch does.
#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/scenegraph/dispatch_matrix.hpp>

namespace bough::detail {

Dispatch dispatch_of(const TypeInfo& type, const Route& route);

/// The C++ name of the type that a handler takes.
std::string handled_type(const Handler& handler);

/// `RigidBody::accept`, or `Column<Position>::accept` for plain data.
std::string accept_signature(const TypeInfo& type);

/// `GravitySystem::apply(RigidBody&)`
std::string apply_signature(const SystemClass& system, const Handler& handler);

/// `Move::process_entity(Position&, const Speed&)`
std::string process_signature(const SystemClass& system);

/// Empty if the type has a handler of its own.
std::string reason_for(const SystemClass& system, const TypeInfo& type, const Route& route);

}  // namespace bough::detail
