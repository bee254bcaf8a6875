#include "editor.hpp"

#include "failing_allocator.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <sstream>

namespace model {
namespace {

using namespace bough;

template <class T>
const void* const type_tag = &typeid(T);

struct Swarm : EntityClass<Count, Label> {};

}  // namespace

Editor::Editor(unsigned seed, std::size_t size, bool padded) : random_{seed}, size_{size} {
    for (int relation = 0; relation < std::ssize(relation_names); ++relation)
        define_relation(pair_.scene.registry(), relation_names.at(relation),
                        {relation == exclusive, relation == symmetric});
    pair_.scene.registry().add<Count>();
    if (seed % 3 == 0) pair_.scene.pack<Count, Label>();
    if (!padded) return;
    pair_.padding = pair_.scene.root().create_child("padding");
    for (std::size_t i = 0; i < detail::smallest_per_column_scene; ++i) pair_.padding.create_child();
}

void Editor::step() {
    const Key key = any();
    switch (random_() % 17) {
        case 0:
        case 1:
        case 2: pair_.naive.twins.size() < size_ ? grow(key) : destroy(key); break;
        case 3:
        case 4:
        case 5: move(key, any()); break;
        case 6: reorder(key); break;
        case 7: rename(key); break;
        case 8:
        case 9: link(key); break;
        case 10:
        case 11:
        case 12: add_component(key); break;
        case 13:
        case 14: remove_component(key); break;
        case 15: hand_over(key); break;
        default: traverse();
    }
    if (one_in(25)) change_layout();
    ++operations_;
    operations_by_kind_ += detail::storage_of(pair_.scene).kinds.steady.all().empty() ? 0 : 1;
    pair_.compare();
    if (frozen_) return;
    // Some dead handles stay for a while, so that their slots are reused under them.
    std::erase_if(pair_.nodes, [&](const auto& entry) { return !entry.second && one_in(30); });
    std::erase_if(pair_.refs, [&](const auto& entry) { return !entry.second && one_in(30); });
}

void Editor::change_layout() {
    detail::Storage& storage = detail::storage_of(pair_.scene);
    if (storage.columns.all().empty()) return;
    detail::Column& column = *storage.columns.all()[random_() % storage.columns.all().size()];
    one_in(4) ? column.preference.insist_on_rows(column.size())
              : column.preference.insist_on_kinds(column.size());
    storage.invite_steady_columns();
}

Key Editor::any() {
    return std::next(pair_.naive.twins.begin(),
                     static_cast<std::ptrdiff_t>(random_() % pair_.naive.twins.size()))
        ->first;
}

std::string Editor::any_name() {
    return std::array{"", "a", "a", "b", "a/b", "c[0]", "a name too long to be kept within its string"}.at(
        random_() % 7);
}

bool Editor::attempt(const char* operation, const std::function<void()>& call) {
    last_ = operation;
    Label::until_failure = one_in(20) ? static_cast<int>(1 + random_() % 3) : 0;
    fail_allocation(one_in(8) ? 1 + random_() % (one_in(4) ? 60 : 5) : 0);
    bool succeeded = false;
    try {
        call();
        succeeded = true;
    } catch (const std::bad_alloc&) {
        ++failures_;
    } catch (const Sabotage&) {
        ++failures_;
    }
    fail_allocation(0);
    Label::until_failure = 0;
    return succeeded;
}

void Editor::expect_refusal(const char* operation, const std::function<void()>& call) {
    last_ = operation;
    try {
        call();
    } catch (const Error&) {
        return;
    }
    require(false, "refusing an edit");
}

void Editor::now_or_later(WaitingEdit edit) {
    frozen_ ? pair_.waiting.push_back(std::move(edit)) : edit.apply(pair_.naive);
}

void Editor::adopt(Key top, Node node) {
    pair_.nodes[top] = node;
    Node child = node.first_child();
    for (const Key key : pair_.naive.twins.at(top).children) {
        require(child.alive(), "a new subtree");
        adopt(key, std::exchange(child, child.next_sibling()));
    }
}

void Editor::grow(Key parent) {
    NaiveScene& naive = pair_.naive;
    const Node under = pair_.nodes.at(parent);
    const Key original = any();
    const std::string name = any_name();
    std::vector<Node> made;
    made.reserve(1);
    if (one_in(4) && original != 0 && naive.subtree(original).size() < 8) {
        if (attempt("clone", [&] { made.push_back(clone(pair_.nodes.at(original), under)); }))
            adopt(naive.clone(original, parent), made[0]);
    } else if (one_in(8)) {
        const Label label{name};
        attempt("spawn_many", [&] { made = spawn_many<Swarm>(under, 3, Count{7}, label); });
        for (const Node node : made) {
            const Key key = naive.create(parent, "");
            naive.twins.at(key).count = 7;
            naive.twins.at(key).label = name;
            adopt(key, node);
        }
    } else if (one_in(20)) {
        std::istringstream file{R"({"bough": 1, "nodes": [{"name": "a", "relations": {"Likes": "b"},
                                    "children": [{"name": "b", "components": {"Count": {"value": 5}}}]}]})"};
        if (!attempt("load", [&] { made = load(file, under); })) return;
        const Key top = naive.create(parent, "a");
        const Key child = naive.create(top, "b");
        naive.twins.at(child).count = 5;
        naive.relate({0, top, child});
        adopt(top, made.at(0));
    } else if (attempt("create_child", [&] { made.push_back(under.create_child(name)); })) {
        adopt(naive.create(parent, name), made[0]);
    }
}

void Editor::destroy(Key key) {
    const auto call = [node = pair_.nodes.at(key)] { node.destroy(); };
    if (key == 0) return expect_refusal("destroy", call);
    if (pair_.naive.subtree(key).size() > 8 && !one_in(20)) return;
    if (attempt("destroy", call)) now_or_later({key, [key](NaiveScene& naive) { naive.destroy(key); }});
}

void Editor::move(Key key, Key parent) {
    const bool in_place = one_in(3);
    const auto call = [&] {
        in_place ? reparent_in_place(pair_.nodes.at(key), pair_.nodes.at(parent))
                 : pair_.nodes.at(key).set_parent(pair_.nodes.at(parent));
    };
    const char* operation = in_place ? "reparent_in_place" : "set_parent";
    const NaiveScene future = after(pair_.naive, pair_.waiting);
    if (key == 0 || !future.has(parent) || future.is_below(parent, key))
        return expect_refusal(operation, call);
    if (!attempt(operation, call)) return;
    now_or_later({key, [=](NaiveScene& naive) {
                      in_place ? naive.move_in_place(key, parent) : naive.move(key, parent);
                  }});
}

void Editor::reorder(Key key) {
    const Node node = pair_.nodes.at(key);
    if (one_in(3)) {
        if (attempt("sort_children",
                    [&] { node.sort_children([](Node a, Node b) { return a.name() < b.name(); }); }))
            now_or_later({key, [key](NaiveScene& naive) { naive.sort_by_name(key); }});
        return;
    }
    const NaiveScene future = after(pair_.naive, pair_.waiting);
    if (key == 0 || !future.has(key)) return;
    const std::vector<Key>& family = future.twins.at(future.twins.at(key).parent).children;
    const Key other = one_in(5) ? any() : family[random_() % family.size()];
    if (!future.has(other)) return;
    const bool behind = one_in(2);
    const auto call = [&] {
        behind ? node.move_after(pair_.nodes.at(other)) : node.move_before(pair_.nodes.at(other));
    };
    if (std::ranges::count(family, other) == 0) return expect_refusal("move_before", call);
    if (attempt("move_before", call))
        now_or_later({key, [=](NaiveScene& naive) { naive.move_beside(key, other, behind); }});
}

void Editor::rename(Key key) {
    const Node node = pair_.nodes.at(key);
    if (one_in(2)) {
        const std::string name = any_name();
        if (attempt("set_name", [&] { node.set_name(name); })) pair_.naive.twins.at(key).name = name;
        return;
    }
    const std::string id = "id number " + std::to_string(random_() % 20) + " of twenty";
    const auto holds_it = [&](const auto& entry) { return entry.first != key && entry.second.id == id; };
    if (std::ranges::any_of(pair_.naive.twins, holds_it))
        return expect_refusal("set_id", [&] { node.set_id(id); });
    if (attempt("set_id", [&] { node.set_id(id); })) pair_.naive.twins.at(key).id = id;
}

void Editor::link(Key key) {
    const std::vector<Link>& links = pair_.naive.links;
    const bool ends = !links.empty() && one_in(links.size() > size_ ? 1 : 3);
    const Link link =
        ends ? links[random_() % links.size()] : Link{static_cast<int>(random_() % 3), key, any()};
    const Node source = pair_.nodes.at(link.source);
    const Node target = pair_.nodes.at(link.target);
    const char* name = relation_names.at(link.relation);
    if (ends && attempt("unrelate", [&] { unrelate(source, name, target); })) pair_.naive.unrelate(link);
    if (!ends && attempt("relate", [&] { relate(source, name, target); })) pair_.naive.relate(link);
}

void Editor::add_component(Key key) {
    const Node node = pair_.nodes.at(key);
    Twin& twin = pair_.naive.twins.at(key);
    const auto small = [&] { return static_cast<float>(random_() % 5) - 2; };
    const glm::vec3 offset{small(), small(), small()};
    const auto number = static_cast<int>(random_() % 1000);
    if (one_in(4) && twin.local) {
        last_ = "a write through a Ref";
        node.get<Transform>()->translation = offset;
        (*twin.local)[3] = {offset, 1};
    } else if (one_in(3)) {
        // These turns and mirrors keep every number whole.
        const Transform pose{offset,
                             one_in(2) ? glm::quat{0.5F, 0.5F, 0.5F, 0.5F} : glm::quat{0, 0, 1, 0},
                             {one_in(4) ? -1 : 1, 1, 1}};
        if (!attempt("add<Transform>", [&] { node.add(pose); })) return;
        twin.local =
            glm::scale(glm::translate(glm::mat4{1}, offset) * glm::mat4_cast(pose.rotation), pose.scale);
        cancel_removal(key, type_tag<Transform>);
    } else if (one_in(2)) {
        if (!attempt("add<Count>", [&] { node.add<Count>(number); })) return;
        if (!twin.count) pair_.refs[key] = node.get<const Count>();
        twin.count = number;
        cancel_removal(key, type_tag<Count>);
    } else if (one_in(12) && key != 0) {
        if (!attempt("set_enabled", [&] { node.set_enabled(false); })) return;
        twin.enabled = false;
        cancel_removal(key, type_tag<Disabled>);
    } else if (const std::string text = any_name(); attempt("add<Label>", [&] { node.add<Label>(text); })) {
        twin.label = text;
        cancel_removal(key, type_tag<Label>);
    }
}

template <class T, class Value>
void Editor::remove(Key key, std::optional<Value> Twin::* member) {
    const bool has = (pair_.naive.twins.at(key).*member).has_value();
    if (attempt("remove", [&] { require(pair_.nodes.at(key).remove<T>() == has, "what remove returns"); }) &&
        has)
        now_or_later({key, [=](NaiveScene& naive) { (naive.twins.at(key).*member).reset(); }, type_tag<T>});
}

void Editor::remove_component(Key key) {
    if (!pair_.naive.twins.at(key).enabled) {
        if (attempt("set_enabled", [&] { pair_.nodes.at(key).set_enabled(true); }))
            now_or_later(
                {key, [key](NaiveScene& naive) { naive.twins.at(key).enabled = true; }, type_tag<Disabled>});
        return;
    }
    switch (random_() % 4) {
        case 0: return remove<Count>(key, &Twin::count);
        case 1: return remove<Label>(key, &Twin::label);
        case 2: return remove<Transform>(key, &Twin::local);
        default: return;
    }
}

void Editor::cancel_removal(Key key, const void* type) {
    std::erase_if(pair_.waiting,
                  [&](const WaitingEdit& edit) { return edit.target == key && edit.removes == type; });
}

}  // namespace model
