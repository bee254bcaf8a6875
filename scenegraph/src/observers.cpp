#include <bough/scenegraph/observers.hpp>

#include "ledgers.hpp"

namespace bough {
namespace detail {
namespace {

using News = ObserverTable::News;

template <class Observer>
ObserverTable& table_for(const Scene& scene, const Observer& observer) {
    if (!observer) throw Error("cannot connect an observer: the function is empty");
    std::unique_ptr<ObserverTable>& table = NodeAccess::storage(scene.root()).ledgers->observers;
    if (!table) table = std::make_unique<ObserverTable>();
    return *table;
}

}  // namespace

Connection observe_add(const Scene& scene, const TypeInfo& type, std::function<void(Node)> observer) {
    ObserverTable& table = table_for(scene, observer);
    SceneColumn& column = NodeAccess::storage(scene.root()).column(type);
    column.observed = true;
    return table.connect(News::Kind::added, [&column, observer = std::move(observer)](const News& news) {
        if (news.column == &column && column.contains(NodeAccess::row(news.node))) observer(news.node);
    });
}

Connection observe_remove(const Scene& scene, const TypeInfo& type, std::function<void(Node)> observer) {
    ObserverTable& table = table_for(scene, observer);
    const SceneColumn& column = NodeAccess::storage(scene.root()).column(type);
    return table.connect(News::Kind::leaving, [&column, observer = std::move(observer)](const News& news) {
        if (news.column == &column || (news.column == nullptr && column.shows(NodeAccess::row(news.node))))
            observer(news.node);
    });
}

}  // namespace detail

Connection on_destroy(const Scene& scene, std::function<void(Node)> observer) {
    detail::ObserverTable& table = detail::table_for(scene, observer);
    return table.connect(detail::News::Kind::leaving,
                         [observer = std::move(observer)](const detail::News& news) {
                             if (news.column == nullptr && news.node.parent()) observer(news.node);
                         });
}

Connection on_reparent(const Scene& scene, std::function<void(Node, Node)> observer) {
    detail::ObserverTable& table = detail::table_for(scene, observer);
    return table.connect(
        detail::News::Kind::moved,
        [observer = std::move(observer)](const detail::News& news) { observer(news.node, news.old_parent); });
}

}  // namespace bough
