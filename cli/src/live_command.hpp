// What `view` and `inspect` have in common.
#pragma once

#include "destination.hpp"
#include "job.hpp"
#include "output_format.hpp"

namespace bough::detail::cli {

/// `run`'s options, and these.
Arguments live_arguments(const Invocation& invocation, std::vector<std::string> others);

/// So that a program need not be built with a large library, a command may be left to a twin, whose name ends
/// in a dash and the command's. Returns if there is none.
void hand_over_to_twin(const Invocation& invocation, const std::string& command);

/// What is written once the user has had enough.
class Aftermath {
public:
    /// Throws if the options for that are wrong.
    Aftermath(const Invocation& invocation, const Arguments& arguments);

    void write(Job& job) const;

private:
    const Invocation& invocation_;
    const Arguments& arguments_;
    Destination destination_;
    Format format_;
};

}  // namespace bough::detail::cli
