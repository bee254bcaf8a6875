#include "scene_host.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>

namespace bough::python {
namespace {

struct HostLink {
    SceneHost* host = nullptr;
};

nb::object current_python_thread() { return nb::module_::import_("threading").attr("current_thread")(); }

int visit_column(columnar::AnyColumnView column, const ComponentType& type, visitproc visit, void* arg) {
    int result = 0;
    column.for_each_block([&](columnar::Row block) {
        for (const columnar::Row bit : columnar::Bits{column.contained(block)}) {
            void* component = column.data(block * columnar::block_rows + bit);
            for (const reflection::Member& field : type.object_fields) {
                if (result == 0)
                    result = static_cast<HeldObject*>(field.locate(component))->visit_for_gc(visit, arg);
            }
        }
    });
    return result;
}

}  // namespace

SceneHost::SceneHost(nb::handle python_scene, const Registry& registry)
    : python_scene_{python_scene}, scene_{std::make_unique<Scene>(registry)} {
    scene_->state<HostLink>().host = this;
    claim();
}

SceneHost& SceneHost::of(Node node) {
    SceneHost* host = node.scene().state<HostLink>().host;
    if (host == nullptr || !host->python_scene())
        throw Error("cannot use this node: its scene is gone, or is not Python's");
    return *host;
}

void SceneHost::check_access() {
    if (thread_ != &this_thread() && !is_closed()) {
        const nb::object owner = python_thread_;
        if (nb::cast<bool>(owner.attr("is_alive")()) || !owner.is(python_thread_))
            throw Error("cannot use this scene: it belongs to the thread " +
                        utf8_of(nb::repr(owner.attr("name"))) +
                        "; call scene.claim() once that has finished with it");
        claim();
    }
    if (is_closed()) throw Error("cannot use this: its scene has been closed");
    if (this_thread().seals > 0 && depth_ > 0)
        throw Error(
            "cannot use this scene from code that runs while it is being copied, saved, loaded or searched");
}

void SceneHost::claim() {
    nb::object thread = current_python_thread();  // This may let other threads run, so it comes first.
    if (thread_ != &this_thread() && (depth_ > 0 || blocks.any_open()))
        throw Error("cannot claim this scene: another thread is in the middle of using it");
    thread_ = &this_thread();
    std::swap(python_thread_, thread);
}

void Use::catch_up() {
    try {
        host_.catch_up();
        if (what_ == Of::components) host_.blocks.reconcile();
    } catch (...) {
        --host_.depth_;
        throw;
    }
}

void SceneHost::catch_up() {
    blocks.before_use(depth_ - 1);
    while (depth_ == 1 && !dropped_.empty()) {
        const auto found = std::ranges::find(dependents_, dropped_.back(), &std::shared_ptr<void>::get);
        dropped_.pop_back();
        if (found == dependents_.end()) continue;
        const std::shared_ptr<void> ending = std::move(*found);
        dependents_.erase(found);
    }
}

void SceneHost::drop_dependent(const void* dependent) noexcept {
    try {
        dropped_.push_back(dependent);
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it then ends with the scene.
    }
}

void SceneHost::end_dropped() {
    if (!is_closed() && depth_ == 0 && thread_ == &this_thread()) const Use catches_up{*this};
}

void SceneHost::end_inner_blocks(bool quietly) {
    try {
        const Use use{*this, Use::Of::blocks};
        blocks.end_at(use.outer_depth());
    } catch (...) {
        if (!quietly) throw;
    }
}

void SceneHost::close() {
    if (is_closed()) return;
    const Use use{*this};
    if (use.outer_depth() > 0 || blocks.any_open())
        throw Error("cannot close the scene from a handler, an observer or a block of columns");
    end_scene();
}

void SceneHost::abandon() noexcept {
    python_scene_ = {};
    if (is_closed()) return;
    const nb::error_scope keeps_the_error;
    thread_ = &this_thread();
    ++depth_;
    try {
        blocks.end_at(0);
        blocks.before_use(0);
        end_scene();
    } catch (...) {
        static_cast<void>(
            scene_.release());  // NOLINT(bugprone-unused-return-value): an array may still show it.
    }
    --depth_;
    python_thread_ = {};
    HeldObject::release_dropped();
}

void SceneHost::end_scene() noexcept {
    while (!dependents_.empty()) {
        const std::shared_ptr<void> ending = std::move(dependents_.back());
        dependents_.pop_back();
    }
    // The observers that it calls may still use it, and may add dependents.
    std::default_delete<Scene>{}(scene_.get());
    static_cast<void>(scene_.release());  // NOLINT(bugprone-unused-return-value)
    dependents_.clear();
}

std::shared_ptr<HeldObject> SceneHost::keep(nb::object object) {
    if (kept_.size() == kept_.capacity()) {
        std::erase_if(kept_, [](const auto& kept) { return kept.expired(); });
        kept_.reserve(2 * kept_.size());
    }
    auto held = std::make_shared<HeldObject>(std::move(object));
    kept_.push_back(held);
    return held;
}

int SceneHost::visit_for_gc(visitproc visit, void* arg) const {
    if (is_closed() || depth_ > 0) return 0;  // A scene that is in use is no garbage, and may be half edited.
    for (const std::weak_ptr<HeldObject>& kept : kept_) {
        const std::shared_ptr<HeldObject> held = kept.lock();
        if (const int result = held ? held->visit_for_gc(visit, arg) : 0) return result;
    }
    const columnar::SceneView view{*scene_};
    for (const TypeInfo* info : view.types_in_use()) {
        const ComponentType* type = find_component_type(info->key);
        if (type == nullptr || type->object_fields.empty()) continue;
        if (const int result = visit_column(view.any_column(*info), *type, visit, arg)) return result;
    }
    return 0;
}

}  // namespace bough::python
