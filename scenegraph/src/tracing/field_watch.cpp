#include "field_watch.hpp"

#include <bough/scenegraph/any_ref.hpp>

#include <algorithm>

namespace bough::detail {

FieldWatch::FieldWatch(Node node, const std::vector<TracedComponent>& subjects, const void* whole)
    : node_{node},
      whole_{whole},
      subject_{subjects.size() == 1 ? subjects[0].component : nullptr},
      subject_count_{subjects.size()} {
    for (const TracedComponent& subject : subjects) watched_.push_back({subject, subject.read()});
    for (const TracedComponent& other : others_on_node()) watched_.push_back({other, other.read()});
}

void FieldWatch::report(TraceStep& step) const {
    for (std::size_t i = 0; i < watched_.size(); ++i) {
        const auto& [subject, before] = watched_[i];
        const bool is_subject = i < subject_count_;
        if (is_subject && subject.type->shape->kind == Shape::Kind::opaque) step.described = false;
        const std::vector<FieldReading> after = is_subject && subject_is_gone() ? before : subject.read();
        for (std::size_t field = 0; field < after.size(); ++field) {
            if (is_subject || before[field].digest != after[field].digest)
                step.fields.push_back(compare(subject.name, before[field], after[field]));
        }
    }
    for (const TracedComponent& added : others_on_node())
        list_as_added(added.name, added.read(), step.fields);
}

bool FieldWatch::subject_is_gone() const {
    // A part within the whole's own bytes has a new value when that does. One that it pointed to has been
    // freed.
    return subject_.destroyed() || whole_.destroyed() || (whole_.replaced() && !subject_.replaced());
}

std::vector<TracedComponent> FieldWatch::others_on_node() const {
    std::vector<TracedComponent> others;
    if (!node_) return others;
    for (const AnyRef& component : components_of(node_)) {
        const TypeInfo& type = component.type_info();
        const auto is_it = [&](const Watched& watched) {
            return watched.subject.component == component.data() && watched.subject.type->key == type.key;
        };
        if (std::ranges::none_of(watched_, is_it))
            others.push_back({&type, component.data(), component.type()});
    }
    return others;
}

}  // namespace bough::detail
