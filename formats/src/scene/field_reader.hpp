#pragma once

#include "../json/value.hpp"

#include <bough/framework/reflection/shape.hpp>
#include <bough/scenegraph/any_ref.hpp>

#include <functional>
#include <map>
#include <memory>
#include <utility>

namespace bough::detail::scene_file {

struct IntegerRange {
    std::int64_t lowest;
    std::uint64_t highest;
};
IntegerRange range_of(const Shape& integer);

/// Throws an Error, with the nearest name.
std::int64_t enumerator_named(const Shape& shape, std::string_view name);

/// Why an opaque value cannot be read.
std::string undescribed(const Shape& shape);

/// Sets a converted value from a stand-in that `fill` has set. Throws an Error if the type's `load` throws.
void read_stand_in(const Shape& shape, void* value, const Shape::Use& fill);

/// The component of a Ref that has been read. It may come later in the file.
struct AwaitedComponent {
    Node node;
    const TypeInfo* type;
    bool is_left_out = false;  ///< It is transient, so the Ref has been emptied.

    /// Points the Ref at it. Throws an Error.
    static AwaitedComponent by(const Shape& shape, void* ref, Node node);

    /// For the end of the file. Throws an Error unless it has come.
    void require() const;
};

/// Fills C++ values from JSON, by their shapes. Throws a Fault.
class FieldReader {
public:
    using Resolve = std::function<Node(json::Value reference)>;

    /// `shared` is the file's table of shared values, if it has one.
    FieldReader(Resolve resolve, std::optional<json::Value> shared);

    /// A field that is not given keeps its value. The component's own name and ID are passed over.
    /// `depth` counts the fields around this one, so it is 0 for a whole component.
    void read(json::Value json, const Shape& shape, void* value, int depth = 0);

    /// If it is set, it hears of each unknown field, which is then no fault. The path leads there from the
    /// component, and is empty if the field is in shared data.
    std::function<void(const std::vector<std::string>& path, const json::Member& field, const Shape& owner)>
        on_unknown_field;

    /// Those of the Refs read since the last call, each with the place that names it.
    std::vector<std::pair<AwaitedComponent, json::Value>> take_awaited() {
        return std::exchange(awaited_, {});
    }

private:
    /// `read`, one key or index further in.
    template <class Step>
    void read_part(const Step& step, json::Value json, const Shape& shape, void* value, int depth);
    void read_ref(json::Value json, const Shape& shape, void* ref);
    void read_record(json::Value json, const Shape& shape, void* record, int depth);
    void read_fields(json::Value object, const Shape& shape, void* record, int depth);
    void read_older(json::Value object, const Shape& shape, void* record, int depth,
                    std::size_t from_version);
    void read_keyed(json::Value json, const Shape& shape, void* container, int depth);
    void read_variant(json::Value json, const Shape& shape, void* variant, int depth);
    void read_list(json::Value json, const Shape& shape, void* list, int depth);
    void read_nullable(json::Value json, const Shape& shape, void* holder, int depth);
    void read_shared(json::Value key, const Shape& shape, void* pointer, int depth);

    Resolve resolve_;
    std::vector<std::string> path_;  ///< Kept only for `on_unknown_field`.
    int shared_depth_ = 0;
    std::vector<std::pair<AwaitedComponent, json::Value>> awaited_;
    std::map<std::string_view, json::Value> shared_json_;
    std::map<std::pair<std::string_view, const Shape*>, std::shared_ptr<const void>> shared_values_;
};

}  // namespace bough::detail::scene_file
