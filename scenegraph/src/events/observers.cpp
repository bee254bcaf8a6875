#include <bough/scenegraph/observers.hpp>

#include "observer_table.hpp"

namespace bough {
namespace detail {
namespace {

template <class Observer>
ObserverTable& table_for(const Scene& scene, const Observer& observer) {
    if (!observer) throw Error("cannot connect an observer: the function is empty");
    return storage_of(scene).state<ObserverTable>();
}

}  // namespace

Connection observe_add(const Scene& scene, const TypeInfo& type, std::function<void(Node)> observer) {
    ObserverTable& table = table_for(scene, observer);
    const Column& column = storage_of(scene).column(type);
    return table.after(EditKind::added, &type,
                       [&column, observer = std::move(observer)](const SceneEdit& edit) {
                           if (edit.type == &column.type() && column.contains(NodeAccess::row(edit.node)))
                               observer(edit.node);
                       });
}

Connection observe_remove(const Scene& scene, const TypeInfo& type, std::function<void(Node)> observer) {
    ObserverTable& table = table_for(scene, observer);
    const Column& column = storage_of(scene).column(type);
    return table.before_leaving([&column, observer = std::move(observer)](const SceneEdit& edit) {
        if (edit.kind == EditKind::removed ? edit.type == &column.type()
                                           : column.shows(NodeAccess::row(edit.node)))
            observer(edit.node);
    });
}

}  // namespace detail

Connection on_destroy(const Scene& scene, std::function<void(Node)> observer) {
    detail::ObserverTable& table = detail::table_for(scene, observer);
    return table.before_leaving([observer = std::move(observer)](const SceneEdit& edit) {
        if (edit.kind == SceneEdit::Kind::destroyed && edit.node.parent()) observer(edit.node);
    });
}

Connection on_reparent(const Scene& scene, std::function<void(Node, Node)> observer) {
    detail::ObserverTable& table = detail::table_for(scene, observer);
    return table.after(
        SceneEdit::Kind::reparented, nullptr,
        [observer = std::move(observer)](const SceneEdit& edit) { observer(edit.node, edit.other); });
}

}  // namespace bough
