#pragma once

#include <bough/scenegraph/trace.hpp>

namespace bough::detail {

/// A component that a call is about. It need not be in any scene.
struct Subject {
    const TypeInfo* type;
    void* component;
    std::string name;
};

/// Notes the fields of some components, and of all that are on their node, to compare after a call.
class FieldWatch {
public:
    /// `node` may be false.
    FieldWatch(Node node, const std::vector<Subject>& subjects);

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
        Subject subject;
        std::vector<Reading> readings;
    };

    static std::vector<Reading> read(const Subject& subject);
    std::vector<Subject> others_on_node() const;

    Node node_;
    std::size_t subject_count_;
    std::vector<Watched> watched_;  ///< The subjects, then the others.
};

}  // namespace bough::detail
