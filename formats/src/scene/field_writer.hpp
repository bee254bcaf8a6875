#pragma once

#include <bough/framework/reflection/shape.hpp>
#include <bough/scenegraph/node.hpp>

#include "../json/writer.hpp"

#include <functional>
#include <map>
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

    /// Throws Unwritable.
    void write(json::Writer& json, const Shape& shape, void* value, int depth = 0);

    /// A struct's fields, into an object that is open.
    void write_members(json::Writer& json, const Shape& shape, void* record, int depth = 0);

    /// The JSON of each shared value met so far. A key follows from the content, not from where the value
    /// was first met, so an edit elsewhere in the scene leaves it as it is.
    const std::map<std::string, std::string>& shared() const { return shared_; }

private:
    void write_elements(json::Writer& json, const Shape& shape, void* container, int depth);
    const std::string& shared_key(const Shape& shape, void* pointer, int depth);

    Refer refer_;
    std::map<std::string, std::string> shared_;
    std::map<std::pair<const void*, const Shape*>, std::string> keys_;
};

}  // namespace bough::detail::scene_file
