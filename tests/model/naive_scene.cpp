#include "naive_scene.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace model {

Key NaiveScene::create(Key parent, const std::string& name) {
    twins[next_key] = {parent, name};
    twins.at(parent).children.push_back(next_key);
    return next_key++;
}

Key NaiveScene::clone(Key original, Key parent) {
    std::map<Key, Key> copies;
    const std::vector<Key> originals = subtree(original);
    const std::vector<Link> old_links = links;
    for (const Key key : originals) {
        Twin twin = twins.at(key);
        twin.parent = key == original ? parent : copies.at(twin.parent);
        twin.children.clear();
        twin.id.clear();
        copies[key] = create(twin.parent, "");
        twins.at(copies[key]) = twin;
    }
    for (const Key key : originals) {
        for (const Link link : old_links) {
            if (link.source != key) continue;
            const Link copy{link.relation, copies[key],
                            copies.contains(link.target) ? copies[link.target] : link.target};
            relate(copy);
            std::erase(links, copy);  // Its other end may have put it too early.
            links.push_back(copy);
        }
    }
    return copies[original];
}

void NaiveScene::destroy(Key key) {
    std::erase(twins.at(twins.at(key).parent).children, key);
    for (const Key gone : subtree(key)) twins.erase(gone);
    std::erase_if(links, [&](const Link& link) { return !has(link.source) || !has(link.target); });
}

void NaiveScene::move(Key key, Key parent) {
    std::erase(twins.at(twins.at(key).parent).children, key);
    twins.at(key).parent = parent;
    twins.at(parent).children.push_back(key);
}

void NaiveScene::move_in_place(Key key, Key parent) {
    if (twins.at(key).parent != parent) twins.at(key).local = glm::inverse(world(parent)) * world(key);
    move(key, parent);
}

void NaiveScene::move_beside(Key key, Key sibling, bool after) {
    if (!has(sibling) || key == sibling) return;
    std::vector<Key>& family = twins.at(twins.at(key).parent).children;
    std::erase(family, key);
    family.insert(std::ranges::find(family, sibling) + (after ? 1 : 0), key);
}

void NaiveScene::sort_by_name(Key parent) {
    std::multimap<std::string, Key> by_name;  // It keeps namesakes in order.
    for (const Key child : std::exchange(twins.at(parent).children, {}))
        by_name.emplace(twins.at(child).name, child);
    for (const auto& [name, child] : by_name) twins.at(parent).children.push_back(child);
}

void NaiveScene::relate(Link link) {
    if (std::ranges::count(links, link) > 0) return;
    if (link.relation == exclusive)
        std::erase_if(
            links, [&](const Link& old) { return old.relation == exclusive && old.source == link.source; });
    links.push_back(link);
    if (link.relation == symmetric) relate({symmetric, link.target, link.source});
}

void NaiveScene::unrelate(Link link) {
    std::erase(links, link);
    if (link.relation == symmetric) std::erase(links, Link{symmetric, link.target, link.source});
}

bool NaiveScene::is_below(Key key, Key top) const {
    return key == top || (key != 0 && is_below(twins.at(key).parent, top));
}

bool NaiveScene::is_active(Key key) const {
    return twins.at(key).enabled && (key == 0 || is_active(twins.at(key).parent));
}

std::vector<Key> NaiveScene::subtree(Key top) const {
    std::vector<Key> keys{top};
    for (const Key child : twins.at(top).children)
        std::ranges::copy(subtree(child), std::back_inserter(keys));
    return keys;
}

std::vector<Key> NaiveScene::visits(Key top, bough::Order order,
                                    const std::function<bool(Key)>& prunes) const {
    if (!has(top) || !twins.at(top).enabled) return {};
    const auto below = [&](Key key) { return prunes(key) ? std::vector<Key>{} : twins.at(key).children; };
    std::vector<Key> keys{top};
    if (order == bough::Order::breadth) {
        for (std::size_t i = 0; i < keys.size(); ++i)
            std::ranges::copy_if(below(keys[i]), std::back_inserter(keys),
                                 [&](Key child) { return twins.at(child).enabled; });
        return keys;
    }
    for (const Key child : below(top))
        std::ranges::copy(visits(child, order, prunes), std::back_inserter(keys));
    if (order == bough::Order::post) std::ranges::rotate(keys, keys.begin() + 1);
    return keys;
}

std::string NaiveScene::path(Key key) const {
    if (key == 0) return "/";
    const Twin& twin = twins.at(key);
    std::string text = (twin.parent == 0 ? "" : path(twin.parent)) + '/';
    for (const char letter : twin.name)
        text += letter == '/' || letter == '[' ? std::string{'\\', letter} : std::string{letter};
    const std::vector<Key>& family = twins.at(twin.parent).children;
    const auto rank = std::count_if(family.begin(), std::ranges::find(family, key),
                                    [&](Key other) { return twins.at(other).name == twin.name; });
    return rank > 0 || twin.name.empty() ? text + '[' + std::to_string(rank) + ']' : text;
}

glm::mat4 NaiveScene::world(Key key) const {
    const Twin& twin = twins.at(key);
    return (key == 0 ? glm::mat4{1} : world(twin.parent)) * twin.local.value_or(glm::mat4{1});
}

std::vector<Key> NaiveScene::targets(Key source, int relation) const {
    std::vector<Key> keys;
    for (const Link& link : links) {
        if (link.relation == relation && link.source == source) keys.push_back(link.target);
    }
    return keys;
}

NaiveScene after(NaiveScene scene, const std::vector<WaitingEdit>& edits) {
    for (const WaitingEdit& edit : edits) {
        if (scene.has(edit.target)) edit.apply(scene);
    }
    return scene;
}

}  // namespace model
