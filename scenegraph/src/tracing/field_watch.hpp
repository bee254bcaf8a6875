#pragma once

#include <bough/framework/detail/dispatch/pin.hpp>

#include "field_reading.hpp"

namespace bough::detail {

/// A component that a call is about. It need not be in any scene.
struct TracedComponent {
    const TypeInfo* type;
    void* component;
    std::string name;

    std::vector<FieldReading> read() const { return read_fields(*type, component); }
};

/// Notes the fields of some components, and of all that are on their node, to compare after a call.
class FieldWatch {
public:
    /// `node` may be false. `whole` is the component that a lone subject may be a part of, or null.
    FieldWatch(Node node, const std::vector<TracedComponent>& subjects, const void* whole);

    /// Sets the step's `fields` and `described`.
    void report(TraceStep& step) const;

private:
    struct Watched {
        TracedComponent subject;
        std::vector<FieldReading> readings;
    };

    std::vector<TracedComponent> others_on_node() const;
    bool subject_is_gone() const;

    Node node_;
    Pin whole_;
    Pin subject_;  ///< Where there are several, the scene is frozen and keeps them.
    std::size_t subject_count_;
    std::vector<Watched> watched_;  ///< The subjects, then the others.
};

}  // namespace bough::detail
