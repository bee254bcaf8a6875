#pragma once

#include <bough/framework/reflection/shape.hpp>
#include <bough/scenegraph/any_ref.hpp>

#include "../json/writer.hpp"

#include <functional>
#include <map>
#include <set>
#include <string>

namespace bough::detail::scene_file {

/// Writes C++ values as JSON, by their shapes.
class FieldWriter {
public:
    /// What could not be written.
    struct Unwritable {
        std::string path;  ///< Such as `.cargo.owner`.
        std::string cause;
    };

    /// Gives the reference by which the file knows a node, or throws Unwritable.
    using Refer = std::function<std::string(Node)>;

    explicit FieldWriter(Refer refer) : refer_{std::move(refer)} {}

    /// Picks out the components that the file will lack, beside transient ones. A Ref to one is written as
    /// null.
    std::function<bool(const AnyRef&)> is_left_out;

    /// The node that a Ref is written as. Throws Unwritable.
    Node node_for_ref(const Shape& shape, const void* ref) const;

    /// Throws Unwritable.
    void write(json::Writer& json, const Shape& shape, void* value, int depth = 0);

    /// A struct's fields, into an object that is open.
    void write_members(json::Writer& json, const Shape& shape, void* record, int depth = 0);

    /// The JSON of each shared value met so far. A key follows from the content, not from where the value
    /// was first met, so an edit elsewhere in the scene leaves it as it is.
    const std::map<std::string, std::string>& shared() const { return shared_; }

    /// One that is JSON already, and whose key must stay. Throws Unwritable.
    void add_shared(const std::string& key, const std::shared_ptr<const std::string>& json);

private:
    void write_elements(json::Writer& json, const Shape& shape, void* container, int depth);
    void write_node(json::Writer& json, Node node) const;
    void write_record(json::Writer& json, const Shape& shape, void* record, int depth);
    void write_pointee(json::Writer& json, const Shape& shape, void* holder, int depth);
    void write_variant(json::Writer& json, const Shape& shape, void* variant, int depth);
    void write_keyed(json::Writer& json, const Shape& shape, void* container, int depth);
    std::string written(const Shape& shape, void* value, int depth);
    const std::string& shared_key(const Shape& shape, void* pointer, int depth);

    Refer refer_;
    std::map<std::string, std::string> shared_;
    /// It keeps each alive, or a stand-in's address could come again.
    std::map<std::pair<std::shared_ptr<const void>, const Shape*>, std::string> keys_;
    std::set<const std::string*> added_;
};

}  // namespace bough::detail::scene_file
