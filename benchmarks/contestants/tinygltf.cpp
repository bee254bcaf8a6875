// tinygltf only parses: unlike bough, it builds no scene from the nodes.
#include "harness/gltf_file.hpp"
#include "harness/trial.hpp"
#include "harness/workloads.hpp"

#include <tiny_gltf.h>

#include <memory>
#include <stdexcept>

namespace bench {
namespace {

Trial gltf(const Blueprint& blueprint) {
    const auto file = std::make_shared<GltfFile>(blueprint);
    const auto total = std::make_shared<std::uint64_t>();
    return {[file, total] {
                tinygltf::Model model;
                std::string error;
                std::string warning;
                if (!tinygltf::TinyGLTF{}.LoadASCIIFromFile(&model, &error, &warning, file->path()))
                    throw std::runtime_error(error);
                *total = 0;
                for (const tinygltf::Node& node : model.nodes)
                    *total += digest(static_cast<float>(node.translation[0]));
            },
            [total] { return *total; }};
}

const Enrolment enrolment{"tinygltf", {{"gltf", gltf}}};

}  // namespace
}  // namespace bench
