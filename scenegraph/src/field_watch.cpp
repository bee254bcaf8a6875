#include "field_watch.hpp"

#include <bough/framework/detail/value_digest.hpp>
#include <bough/framework/detail/value_text.hpp>
#include <bough/scenegraph/detail/inventory.hpp>

#include <algorithm>

namespace bough::detail {

FieldWatch::FieldWatch(Node node, const std::vector<Subject>& subjects)
    : node_{node}, subject_count_{subjects.size()} {
    for (const Subject& subject : subjects) watched_.push_back({subject, read(subject)});
    for (const Subject& other : others_on_node()) watched_.push_back({other, read(other)});
}

void FieldWatch::report(TraceStep& step) const {
    for (std::size_t i = 0; i < watched_.size(); ++i) {
        const auto& [subject, before] = watched_[i];
        const bool is_subject = i < subject_count_;
        if (is_subject && subject.type->shape->kind == Shape::Kind::opaque) step.described = false;
        const std::vector<Reading> after = read(subject);
        for (std::size_t field = 0; field < after.size(); ++field) {
            const bool changed = before[field].digest != after[field].digest;
            const bool rounding_hides_it = changed && before[field].rounded == after[field].rounded;
            const auto text = rounding_hides_it ? &Reading::exact : &Reading::rounded;
            if (is_subject || changed)
                step.fields.push_back(
                    {subject.name, after[field].name, before[field].*text, after[field].*text, changed});
        }
    }
    for (const Subject& added : others_on_node()) {
        const std::vector<Reading> readings = read(added);
        if (readings.empty()) step.fields.push_back({added.name, "", "", "", true});
        for (const Reading& reading : readings)
            step.fields.push_back({added.name, reading.name, "", reading.rounded, true});
    }
}

std::vector<FieldWatch::Reading> FieldWatch::read(const Subject& subject) {
    std::vector<Reading> readings;
    for_each_field(*subject.type->shape, subject.component,
                   [&](const std::string& name, const Shape& shape, void* value) {
                       readings.push_back({name, value_text(shape, value, Digits::rounded),
                                           value_text(shape, value), value_digest(shape, value)});
                   });
    return readings;
}

std::vector<Subject> FieldWatch::others_on_node() const {
    std::vector<Subject> others;
    if (!node_) return others;
    const Inventory inventory{node_};
    for (const Inventory::Item& item : inventory.of(node_)) {
        const TypeInfo& type = item.type.column->type();
        const auto is_it = [&](const Watched& watched) {
            return watched.subject.component == item.value && watched.subject.type->key == type.key;
        };
        if (std::ranges::none_of(watched_, is_it)) others.push_back({&type, item.value, item.type.name});
    }
    return others;
}

}  // namespace bough::detail
