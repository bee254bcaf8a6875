#include <bough/formats/input_recording.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/save.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough {
namespace detail {

/// For how many frames the Input beside it lasts.
struct Lasts {
    std::uint32_t frames = 1;
};

BOOST_DESCRIBE_STRUCT(Lasts, (), (frames))

}  // namespace detail

void save_recording(std::span<const Input> frames, const std::filesystem::path& file) {
    const Scene scene;
    Node latest;
    for (const Input& input : frames) {
        if (latest && *latest.get<const Input>() == input) {
            ++latest.get<detail::Lasts>()->frames;
            continue;
        }
        latest = scene.root().create_child();
        latest.add<detail::Lasts>();
        latest.add(input);
    }
    detail::write_file(file, [&](std::ostream& output) { save(scene.root(), output); });
}

std::vector<Input> load_recording(const std::filesystem::path& file, const LoadOptions& options) {
    Scene scene;
    scene.registry().add<Input>();
    scene.registry().add<detail::Lasts>();
    load(file, scene.root(), options);

    std::vector<Input> frames;
    for (const Node node : scene.root().descendants()) {
        const auto refuse = [&](const std::string& cause) {
            throw Error(detail::text_of(file) + ": " + cause);
        };
        if (!node.has<Input>())
            refuse("it is no recording, since " + in_quotes(to_string(node)) + " has no Input");
        const std::size_t count = node.has<detail::Lasts>() ? node.get<const detail::Lasts>()->frames : 1;
        if (count > options.limits.nodes - frames.size())
            refuse("it has " + options.limits.exceeded(&Limits::nodes, "frames"));
        frames.insert(frames.end(), count, *node.get<const Input>());
    }
    return frames;
}

}  // namespace bough
