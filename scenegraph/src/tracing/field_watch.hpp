#pragma once

#include <bough/framework/detail/dispatch/pin.hpp>
#include <bough/scenegraph/trace.hpp>

namespace bough::detail {

/// A component that a call is about. It need not be in any scene.
struct TracedComponent {
    const TypeInfo* type;
    void* component;
    std::string name;
};

/// Notes the fields of some components, and of all that are on their node, to compare after a call.
class FieldWatch {
public:
    /// `node` may be false. `whole` is the component that a lone subject may be a part of, or null.
    FieldWatch(Node node, const std::vector<TracedComponent>& subjects, const void* whole);

    /// Sets the step's `fields` and `described`.
    void report(TraceStep& step) const;

private:
    struct Reading {
        std::string name;
        std::string rounded;
        std::string exact;
        std::uint64_t digest;  ///< The text of a long list does not show what is in it.
    };

    struct Watched {
        TracedComponent subject;
        std::vector<Reading> readings;
    };

    static std::vector<Reading> read(const TracedComponent& subject);
    std::vector<TracedComponent> others_on_node() const;
    bool subject_is_gone() const;

    Node node_;
    Pin whole_;
    Pin subject_;  ///< Where there are several, the scene is frozen and keeps them.
    std::size_t subject_count_;
    std::vector<Watched> watched_;  ///< The subjects, then the others.
};

}  // namespace bough::detail
