#pragma once

#include <bough/framework/system.hpp>

#include "base/interpreter.hpp"

namespace bough::python {

/// A C++ or Python system, which a Python object and any number of managers share.
class SharedSystem {
public:
    /// `owner` is the Python object, of which it keeps a weak reference.
    SharedSystem(std::unique_ptr<System> system, nb::handle owner, bool is_python);
    SharedSystem(const SharedSystem&) = delete;
    SharedSystem& operator=(const SharedSystem&) = delete;
    ~SharedSystem();

    /// Null for a system that C++ code has made for itself.
    static SharedSystem* find(const System& system);

    System& system() const { return *system_; }
    bool is_python() const { return is_python_; }
    /// None once it is gone.
    nb::object owner() const { return owner_(); }

    /// A C++ system may keep a traversal's state in its members, so it cannot make two at once.
    bool is_traversing = false;

private:
    friend class SystemUse;

    std::unique_ptr<System> system_;
    nb::weakref owner_;
    bool is_python_;
    const ThreadState* thread_ = nullptr;
    int uses_ = 0;
};

struct SystemHandle {
    std::shared_ptr<SharedSystem> shared;
    const Shape* settings = nullptr;  ///< The described members of a C++ system.
};

/// One call with a system. It throws if another thread is running that.
class SystemUse {
public:
    enum class For : std::uint8_t { traversal, anything_else };

    explicit SystemUse(std::shared_ptr<SharedSystem> shared, For purpose = For::traversal);
    SystemUse(const SystemUse&) = delete;
    SystemUse& operator=(const SystemUse&) = delete;
    ~SystemUse();

    System& system() const { return shared_->system(); }

private:
    std::shared_ptr<SharedSystem> shared_;
    bool traverses_;
};

}  // namespace bough::python
