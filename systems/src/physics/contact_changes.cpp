#include "contact_changes.hpp"

#include <bough/scenegraph/typed_events.hpp>

#include "listeners.hpp"
#include "motion.hpp"

#include <unordered_set>

namespace bough::detail::physics {
namespace {

struct EitherWayRound {
    std::size_t operator()(const Contact& contact) const {
        const std::hash<Node> hash;
        const std::size_t a = hash(contact.self);
        const std::size_t b = hash(contact.other);
        return std::min(a, b) * 0x9e3779b1 + std::max(a, b);
    }
    bool operator()(const Contact& a, const Contact& b) const { return a == b || a == b.reversed(); }
};

using ContactSet = std::unordered_set<Contact, EitherWayRound, EitherWayRound>;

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

ContactChanges::ContactChanges(const Scene& scene, std::span<const Collision> collisions) {
    if (!scene.root().has<Contacts>()) {
        if (collisions.empty() || Listeners<ContactListener>{scene}.empty()) return;
        scene.add_resource<Contacts>();
    }
    ContactSet reported;
    for (const Collision& collision : collisions) reported.insert({collision.self, collision.other});

    std::vector<Contact> touching;
    for (const Contact& contact : scene.resource<const Contacts>()->touching)
        (reported.erase(contact) > 0 || still_touch(scene, contact) ? touching : ended_).push_back(contact);
    for (const Collision& collision : collisions) {
        if (reported.erase({collision.self, collision.other}) == 0) continue;
        touching.push_back({collision.self, collision.other});
        began_.push_back(collision);
    }
    if (!began_.empty() || !ended_.empty()) scene.resource<Contacts>()->touching = std::move(touching);
}

void ContactChanges::report(const Scene& scene) const {
    if (began_.empty() && ended_.empty()) return;
    for (const Contact& contact : ended_) publish(scene, ContactEnded{contact});
    for (const Collision& collision : began_) publish(scene, ContactBegan{collision});

    Listeners<ContactListener> listeners{scene};
    for (const Contact& contact : ended_) {
        for (const Contact& view : {contact, contact.reversed()})
            listeners.tell(view.self, [&](ContactListener& listener) { listener.on_contact_end(view); });
    }
    for (const Collision& collision : began_) {
        for (const Collision& view : {collision, collision.reversed()})
            listeners.tell(view.self, [&](ContactListener& listener) { listener.on_contact_begin(view); });
    }
}

}  // namespace bough::detail::physics
