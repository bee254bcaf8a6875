#pragma once

#include "base/held_object.hpp"
#include "columns/block_stack.hpp"

namespace bough::python {

/// A Scene, with all that keeps a Python program from misusing it. Every call on it is made inside a `Use`.
class SceneHost : public std::enable_shared_from_this<SceneHost> {
public:
    SceneHost(nb::handle python_scene, const Registry& registry);

    /// Throws if the node is gone, or if Python does not own its scene.
    static SceneHost& of(Node node);

    /// Null once Python has let go of it.
    nb::handle python_scene() const {
        return python_scene_ && Py_REFCNT(python_scene_.ptr()) > 0 ? python_scene_ : nb::handle{};
    }
    bool is_closed() const { return scene_ == nullptr; }
    /// How many calls are under way.
    int depth() const { return depth_; }
    /// Only inside a `Use`.
    Scene& scene() const { return *scene_; }

    /// Whether a `Use` would have nothing to check or to do, for a call that runs no Python code.
    bool is_ready() const {
        const ThreadState& thread = this_thread();
        return thread_ == &thread && thread.seals == 0 && !blocks.has_work();
    }

    /// Ends the scene, after what depends on it. Throws while it is in use.
    void close();
    /// The same for the garbage collector: no Python code is called.
    void abandon() noexcept;
    /// Hands it to this thread. Throws while another is using it.
    void claim();

    /// The garbage collector sees the object as the scene's, for as long as the result lives.
    std::shared_ptr<HeldObject> keep(nb::object object);
    int visit_for_gc(visitproc visit, void* arg) const;

    /// Owns something that works on the scene, such as a History.
    void add_dependent(std::shared_ptr<void> dependent) { dependents_.push_back(std::move(dependent)); }
    /// It ends at the next use of the scene, since the garbage collector may be in the middle of its work
    /// now.
    void drop_dependent(const void* dependent) noexcept;
    /// Ends those that have been dropped, unless the scene is busy or is another thread's.
    void end_dropped();

    /// Calls Python from the middle of the library's work. The blocks that the call opens end with it.
    template <class Call>
    void call_back(const Call& call) {
        try {
            call();
        } catch (...) {
            halt_if_thread_is_ending();
            if (blocks.any_open()) end_inner_blocks(true);
            throw;
        }
        if (blocks.any_open()) end_inner_blocks(false);
    }

    BlockStack blocks;

private:
    friend class Use;

    void check_access();
    void catch_up();
    void end_inner_blocks(bool quietly);
    void end_scene() noexcept;

    nb::handle python_scene_;
    std::unique_ptr<Scene> scene_;
    const ThreadState* thread_ = nullptr;
    nb::object python_thread_;
    int depth_ = 0;
    std::vector<std::weak_ptr<HeldObject>> kept_;
    std::vector<std::shared_ptr<void>> dependents_;
    std::vector<const void*> dropped_;
};

/// One call on a scene. It throws if the scene is closed, or is another thread's.
class Use {
public:
    enum class Of : std::uint8_t {
        structure,   ///< Or of a few nodes' components, for which the caller reconciles the blocks.
        components,  ///< Any of them.
        blocks,      ///< Nothing but a block and its arrays.
    };

    explicit Use(SceneHost& host, Of what = Of::structure) : host_{host}, what_{what} {
        const ThreadState& thread = this_thread();
        if (host.thread_ != &thread || thread.seals > 0 || host.is_closed()) [[unlikely]] {
            host.check_access();
        }
        ++host.depth_;
        if (what != Of::blocks && (host.blocks.has_work() || !host.dropped_.empty())) [[unlikely]] {
            catch_up();
        }
    }
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() {
        if (what_ == Of::components) host_.blocks.reconcile();
        if (--host_.depth_ == 0) HeldObject::release_dropped();
    }

    /// How many were under way before this one.
    int outer_depth() const { return host_.depth_ - 1; }

private:
    void catch_up();

    SceneHost& host_;
    Of what_;
};

/// Python's handle to something that a scene owns.
template <class T>
class Dependent {
public:
    Dependent(SceneHost& host, std::shared_ptr<T> value) : host_{host.shared_from_this()}, value_{value} {
        host.add_dependent(std::move(value));
    }
    Dependent(const Dependent&) = delete;
    Dependent& operator=(const Dependent&) = delete;
    ~Dependent() { drop(); }

    void close() {
        drop();
        host_->end_dropped();
    }

    SceneHost& host() const { return *host_; }

    /// Only inside a `Use`.
    std::shared_ptr<T> share() const {
        std::shared_ptr<T> value = value_.lock();
        if (!value) throw Error("cannot use this: it has been closed");
        return value;
    }

    /// Calls `body(T&)` inside a `Use`.
    template <class Body>
    auto use(const Body& body, Use::Of what = Use::Of::components) const {
        const Use use{*host_, what};
        return body(*share());
    }

private:
    void drop() noexcept {
        const void* value = std::exchange(value_, {}).lock().get();
        if (value != nullptr) host_->drop_dependent(value);
    }

    std::shared_ptr<SceneHost> host_;
    std::weak_ptr<T> value_;
};

}  // namespace bough::python
