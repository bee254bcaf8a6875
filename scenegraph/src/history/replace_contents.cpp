#include <bough/scenegraph/replace_contents.hpp>

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/detail/events/event_log.hpp>

#include "bulk_edits.hpp"
#include "value_image.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

/// The handles of a type, and those in the shared data that it points to.
HandleFields handles_at_any_remove(const Shape& shape) {
    HandleFields all;
    std::vector<const Shape*> wholes{&shape};
    for (std::size_t i = 0; i < wholes.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
        const HandleFields own = handle_fields_of(*wholes[i], is_transient);
        all = {all.any || own.any, own.hiding != nullptr ? own.hiding : all.hiding};
        for (const Shape* part : parts_of(*wholes[i], is_transient)) {
            if (part->kind == Shape::Kind::shared && std::ranges::count(wholes, &part->element()) == 0)
                wholes.push_back(&part->element());
        }
    }
    return all;
}

/// Each node of the source, a model, has a twin in the scene.
class Replacement {
public:
    Replacement(Scene& scene, Scene& source) : scene_{scene}, source_{source}, models_{source.root()} {
        for (const Node model : source.root().descendants()) models_.push_back(model);
        twins_.emplace(source.root(), scene.root());
        for (const Node node : scene.root().descendants()) {
            if (const Node model = source.find_id(node.id()); model && model.parent()) {
                twins_.emplace(model, node);
            } else {
                strays_.push_back(node);
            }
        }
    }

    /// All that may fail, which then changes nothing.
    void prepare() {
        std::vector<Node> created;
        created.reserve(models_.size());
        try {
            for (const Node model : models_) {
                if (twin_of(model)) continue;
                created.push_back(create_node(twin_of(model.parent()), model.name(), model.id()));
                twins_.emplace(model, created.back());
            }
            for (const Node model : models_) {
                for (const AnyRef& component : components_of(model)) redirect_handles(component);
            }
        } catch (...) {
            for (; !created.empty(); created.pop_back()) destroy_at_once(created.back());
            throw;
        }
    }

    void apply() {
        const std::vector<RelationType> relations = source_.registry().relations();
        scene_.registry().declare_all(source_.registry());

        std::vector<Placement> placements;
        std::vector<WantedLinks> links;
        for (const Node model : models_) {
            label_node(twin_of(model), model.name(), model.id());
            take_components(model, twin_of(model));
            list_misplaced_children(model, placements);
            for (const RelationType& relation : relations) {
                std::vector<Node> targets = targets_of(model, relation);
                for (Node& target : targets) target = twin_of(target);
                if (targets != targets_of(twin_of(model), relation))
                    links.push_back({twin_of(model), &relation, std::move(targets)});
            }
        }
        set_links(links);
        place_nodes(placements);
        for (const Node stray : strays_) stray.destroy();
        discard_events(scene_);
    }

private:
    /// False for a false node.
    Node twin_of(Node model) const {
        const auto found = twins_.find(model);
        return found != twins_.end() ? found->second : Node{};
    }

    void redirect_handles(const AnyRef& component) {
        const TypeInfo& type = component.type_info();
        const auto [known, is_first] = handles_by_type_.try_emplace(type.key);
        if (is_first) known->second = handles_at_any_remove(*type.shape);
        if (const Shape* hiding = known->second.hiding) {
            throw Error("cannot restore a " + component.type() + ": " + hiding->name +
                        " holds a Node or a Ref that cannot be pointed into the running scene");
        }
        if (known->second.any) redirect_handles(*type.shape, component.data());
    }

    void redirect_handles(const Shape& shape, void* value) {
        const auto redirect = [this](const Shape& part, void* handle) {
            if (const Node twin = twin_of(target_of(part, handle))) point_at(part, handle, twin);
        };
        const auto follow = [this](const Shape& part, void* pointer) {
            if (!followed_.insert(part.get_shared(pointer).get()).second) return;
            part.each(pointer, [&](void* shared) { redirect_handles(part.element(), shared); });
        };
        change_handles(shape, value, redirect, follow);
    }

    static void take_components(Node model, Node twin) {
        for (const AnyRef& old : components_of(twin)) {
            if (!find_component(model, old.type_info()) && !is_transient(*old.type_info().shape))
                remove_component(twin, old.type_info());
        }
        const ValueImage::Identify as_they_are = target_of;
        for (const AnyRef& component : components_of(model)) {
            const TypeInfo& type = component.type_info();
            const AnyRef old = find_component(twin, type);
            const auto image_of = [&](const AnyRef& one) {
                return ValueImage{*type.shape, one.data(), as_they_are};
            };
            if (!old || !image_of(old).is_same_as(image_of(component)))
                put_component(twin, type, component.data());
            label_component(twin, type, component.name(), component.has_id() ? component.id() : "");
        }
    }

    void list_misplaced_children(Node model, std::vector<Placement>& placements) const {
        Node wanted = model.first_child();
        for (Node child = twin_of(model).first_child(); child && wanted; child = child.next_sibling()) {
            if (child == twin_of(wanted)) wanted = wanted.next_sibling();
        }
        // Those before it are in order, and will be all that comes before it.
        for (; wanted; wanted = wanted.next_sibling())
            placements.push_back({twin_of(wanted), twin_of(model), twin_of(wanted.next_sibling())});
    }

    Scene& scene_;
    Scene& source_;
    std::vector<Node> models_;  ///< In pre-order.
    std::vector<Node> strays_;  ///< The scene's nodes that have no model.
    boost::unordered_flat_map<Node, Node, std::hash<Node>> twins_;
    boost::unordered_flat_map<TypeKey, HandleFields> handles_by_type_;
    boost::unordered_flat_set<const void*> followed_;
};

}  // namespace
}  // namespace bough::detail

void bough::reflection::replace_contents(const Scene& scene, Scene source) {
    detail::require_no_traversal(scene, "restore a scene");
    detail::Replacement replacement{scene.root().scene(), source};
    scene.freeze([&] {
        replacement.prepare();
        replacement.apply();
    });
}
