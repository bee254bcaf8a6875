#include "harness/gltf_file.hpp"

#include <unistd.h>

#include <fstream>

namespace bench {

GltfFile::GltfFile(const Blueprint& blueprint) {
    std::string name = std::filesystem::temp_directory_path() / "bough-XXXXXX";
    close(mkstemp(name.data()));
    path_ = name;

    const std::vector<std::vector<Index>> children = blueprint.children();
    std::ofstream file{path_};
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.precision(9);
    file << R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[)";
    for (Index node = 0; node < blueprint.size(); ++node) {
        const bough::Transform pose = pose_of(node);
        const glm::vec3& t = pose.translation;
        const glm::quat& r = pose.rotation;
        file << (node == 0 ? "" : ",") << R"({"name":"node)" << node << R"(","translation":[)" << t.x << ','
             << t.y << ',' << t.z << R"(],"rotation":[)" << r.x << ',' << r.y << ',' << r.z << ',' << r.w
             << R"(],"scale":[1,1,1])";
        for (const Index child : children[node])
            file << (child == children[node].front() ? R"(,"children":[)" : ",") << child;
        file << (children[node].empty() ? "}" : "]}");
    }
    file << "]}";
}

}  // namespace bench
