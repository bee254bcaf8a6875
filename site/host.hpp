#pragma once

#include <bough/cli/command_line.hpp>
#include <bough/cli/inspecting.hpp>
#include <bough/inspector/detail/session.hpp>
#include <bough/scenegraph/changes.hpp>

#include <optional>
#include <sstream>

namespace site {

using bough::detail::inspector::Reply;

/// The inspector inside a web page, where nothing may wait. It pauses in mid-frame by undoing the frame, and
/// runs it again up to the same place for each request.
class Host {
public:
    explicit Host(std::vector<bough::Sample> samples);

    /// The samples and the systems, as JSON.
    std::string catalogue() const;

    /// Does what `bough inspect` does with these arguments. The reply is what that writes to standard error.
    /// If it fails, the scene that was open stays.
    Reply open(const std::vector<std::string>& arguments);

    Reply answer(std::string request);

    /// Runs a frame, unless it is paused. Returns whether it did.
    bool tick();

private:
    void run_frame();
    void give_newborn_their_ids();
    void serve();

    bough::Program program_;
    std::istringstream no_input_;
    std::ostringstream messages_;
    bough::Console console_{no_input_, messages_, messages_};

    bough::Inspecting run_;
    std::unique_ptr<bough::detail::inspector::Session> session_;
    std::optional<std::string> waiting_request_;
    Reply reply_;
    std::optional<bough::ChangeReader> births_;  ///< Since the frame began.
    std::vector<std::string> ids_of_newborn_;
};

}  // namespace site
