#include <bough/scenegraph/scene.hpp>

#include <bough/framework/registry.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/node_path.hpp>

#include "editing/editor.hpp"
#include "naming/scene_directory.hpp"

namespace bough {

Scene::Scene() : Scene{Registry{}} {}

Scene::Scene(const Registry& registry) : storage_{new detail::Storage{*this, registry}} {
    // Made now, since an edit that cannot fail must find them there.
    storage_->state<detail::Editor>();
    storage_->state<detail::SceneDirectory>();
}

Scene::Scene(Scene&& other) noexcept { *this = std::move(other); }

Scene::~Scene() {
    if (storage_) detail::announce_end(*storage_);
}

Scene& Scene::operator=(Scene&& other) noexcept {
    if (storage_ && this != &other) detail::announce_end(*storage_);
    storage_ = std::move(other.storage_);
    if (storage_) storage_->owner = this;
    return *this;
}

Node Scene::find_id(std::string_view id) const {
    const std::optional<detail::Holder> holder = storage().state<detail::Naming>().identities.holder_of(id);
    return holder && holder->column == nullptr ? detail::NodeAccess::make(storage(), holder->slot) : Node{};
}

void Scene::freeze(const std::function<void()>& body) const { detail::freeze(storage(), body); }

detail::Storage& detail::storage_of(const Scene& scene) { return scene.storage(); }

void Scene::refuse_moved_from() { throw Error("cannot use this Scene: it has been moved from"); }

void Scene::refuse_resource(const reflection::TypeInfo& type) const {
    throw Error("cannot get the resource " + registry().name_of(type) +
                ": the scene has none; call add_resource first, or use try_resource");
}

Node Scene::at(std::string_view path) const {
    if (const Node found = find(path)) return found;

    const auto steps = parse_path(path);
    Suggestion suggestion{steps ? steps->back().name : path.substr(path.find_last_of('/') + 1)};
    Node nearest;
    for (const Node node : root().descendants()) {
        if (suggestion.consider(node.name())) nearest = node;
    }
    std::string hint = nearest ? did_you_mean(to_string(nearest)) : "";
    if (!steps && hint.empty())
        hint = R"(; a path looks like /cart/wheel[1], with \ before any /, [ or \ in a name)";
    throw Error("no node at " + in_quotes(path) + hint);
}

}  // namespace bough
