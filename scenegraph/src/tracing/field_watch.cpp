#include "field_watch.hpp"

#include <bough/framework/detail/reflection/value_digest.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/scenegraph/any_ref.hpp>

#include <algorithm>

namespace bough::detail {

FieldWatch::FieldWatch(Node node, const std::vector<TracedComponent>& subjects, const void* whole)
    : node_{node},
      whole_{whole},
      subject_{subjects.size() == 1 ? subjects[0].component : nullptr},
      subject_count_{subjects.size()} {
    for (const TracedComponent& subject : subjects) watched_.push_back({subject, read(subject)});
    for (const TracedComponent& other : others_on_node()) watched_.push_back({other, read(other)});
}

void FieldWatch::report(TraceStep& step) const {
    for (std::size_t i = 0; i < watched_.size(); ++i) {
        const auto& [subject, before] = watched_[i];
        const bool is_subject = i < subject_count_;
        if (is_subject && subject.type->shape->kind == Shape::Kind::opaque) step.described = false;
        const std::vector<Reading> after = is_subject && subject_is_gone() ? before : read(subject);
        for (std::size_t field = 0; field < after.size(); ++field) {
            const bool changed = before[field].digest != after[field].digest;
            const bool rounding_hides_it = changed && before[field].rounded == after[field].rounded;
            const auto text = rounding_hides_it ? &Reading::exact : &Reading::rounded;
            if (is_subject || changed)
                step.fields.push_back(
                    {subject.name, after[field].name, before[field].*text, after[field].*text, changed});
        }
    }
    for (const TracedComponent& added : others_on_node()) {
        const std::vector<Reading> readings = read(added);
        if (readings.empty()) step.fields.push_back({added.name, "", "", "", true});
        for (const Reading& reading : readings)
            step.fields.push_back({added.name, reading.name, "", reading.rounded, true});
    }
}

bool FieldWatch::subject_is_gone() const {
    // A part within the whole's own bytes has a new value when that does. One that it pointed to has been
    // freed.
    return subject_.destroyed() || whole_.destroyed() || (whole_.replaced() && !subject_.replaced());
}

std::vector<FieldWatch::Reading> FieldWatch::read(const TracedComponent& subject) {
    std::vector<Reading> readings;
    for_each_field(*subject.type->shape, subject.component,
                   [&](const std::string& name, const Shape& shape, void* value) {
                       readings.push_back({name, value_text(shape, value, Digits::rounded),
                                           value_text(shape, value), value_digest(shape, value)});
                   });
    return readings;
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
