// What exercise 1 is given. Leave this file as it is.
#pragma once

#include <string>

struct Component;
struct RigidBody;
struct Light;

/// Remembers which of its overloads was called last.
class Inspector {
public:
    void inspect(const Component& /*it*/) { called_ = "inspect(Component)"; }
    void inspect(const RigidBody& /*it*/) { called_ = "inspect(RigidBody)"; }
    void inspect(const Light& /*it*/) { called_ = "inspect(Light)"; }

    const std::string& called() const { return called_; }

private:
    std::string called_ = "no call";
};
