#include "contact_tracker.hpp"

#include <bough/scenegraph/typed_events.hpp>

#include "motion.hpp"

namespace bough::detail::physics {
namespace {

bool still_touch(const Scene& scene, const Contact& contact) {
    if (!contact.self || !contact.other || &contact.self.scene() != &scene) return false;
    World& world = World::of(contact.self);
    const Body* body = world.body_of(contact.self);
    if (body == nullptr) return false;
    Figure around = body->figure;
    around.half += glm::length(probe_for(around, around));
    bool found = false;
    world.find_all(around.area(), [&](const Nature& other, const Figure& shape) {
        found = found || (other.node == contact.other && other.meets(*body) && touch(body->figure, shape));
    });
    return found;
}

}  // namespace

std::size_t ContactTracker::EitherWayRound::operator()(const Contact& contact) const {
    const std::size_t a = std::hash<Node>{}(contact.self);
    const std::size_t b = std::hash<Node>{}(contact.other);
    return std::min(a, b) * 0x9e3779b1 + std::max(a, b);
}

ContactTracker::ContactTracker(const Scene& scene, std::span<const Collision> collisions)
    : listeners_{scene} {
    if (!scene.root().has<Contacts>()) {
        if (listeners_.empty()) return;
        scene.add_resource<Contacts>();
    }
    for (const Collision& collision : collisions) new_pairs_.insert({collision.self, collision.other});

    std::vector<Contact> lasting;
    std::vector<Contact> ended;
    for (const Contact& contact : scene.resource<const Contacts>()->touching)
        (new_pairs_.erase(contact) > 0 || still_touch(scene, contact) ? lasting : ended).push_back(contact);
    if (ended.empty()) return;

    scene.resource<Contacts>()->touching = std::move(lasting);
    for (const Contact& contact : ended) publish(scene, ContactEnded{contact});
    for (const Contact& contact : ended) {
        for (const Contact& view : {contact, contact.reversed()})
            listeners_.tell(view.self, [&](ContactListener& listener) { listener.on_contact_end(view); });
    }
}

void ContactTracker::note(const Collision& collision) {
    if (new_pairs_.erase({collision.self, collision.other}) == 0 || !collision.self) return;
    const Scene& scene = collision.self.scene();
    scene.resource<Contacts>()->touching.push_back({collision.self, collision.other});
    publish(scene, ContactBegan{collision});
    for (const Collision& view : {collision, collision.reversed()})
        listeners_.tell(view.self, [&](ContactListener& listener) { listener.on_contact_begin(view); });
}

}  // namespace bough::detail::physics
