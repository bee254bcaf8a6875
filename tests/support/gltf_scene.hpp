#pragma once

#include "support/files.hpp"
#include "support/gltf.hpp"

#include <gmock/gmock.h>
#include <boost/json/parse.hpp>

namespace support {

/// A scene into which glTF files are loaded, and which is written out again. Accessor 0 is a unit triangle.
class GltfScene : public testing::Test {
protected:
    GltfScene() { floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    /// Adds an accessor, with a view of the same number, and returns that.
    std::string accessor(const std::string& members, const std::string& data) {
        const std::string number = std::to_string(count_++);
        const std::string comma = views_.empty() ? "" : ", ";
        views_ += comma + R"({"buffer": 0, "byteOffset": )" + std::to_string(buffer_.size()) +
                  R"(, "byteLength": )" + std::to_string(data.size()) + "}";
        accessors_ += comma + R"({"bufferView": )" + number + ", " + members + "}";
        buffer_ += data;
        return number;
    }

    std::string floats(const std::string& type, std::initializer_list<float> numbers) {
        const std::size_t width = type == "SCALAR" ? 1 : static_cast<std::size_t>(type.back() - '0');
        return accessor(R"("componentType": 5126, "type": ")" + type + R"(", "count": )" +
                            std::to_string(numbers.size() / width),
                        bytes(numbers));
    }

    /// `more` are further members of its primitive.
    static std::string triangle(const std::string& attributes = "", const std::string& more = "") {
        return R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0)" + attributes + "}" + more +
               "}]}]";
    }

    /// Returns the first top node.
    bough::Node open(const std::string& members, bough::LoadOptions options = {}) {
        options.on_warning = note;
        const std::string json =
            gltf(members + R"(, "accessors": [)" + accessors_ + R"(], "bufferViews": [)" + views_ +
                 R"(], "buffers": [{"byteLength": )" + std::to_string(buffer_.size()) + "}]");
        return load_text(glb(json, buffer_), scene.root(), options).at(0);
    }

    /// By way of a scene file, which must change nothing.
    std::string exported_text() {
        const bough::Scene copy{scene.registry()};
        load_text(saved(scene.root()), copy.root());
        std::ostringstream text;
        write_gltf(copy.root(), text, {note});
        return text.str();
    }

    boost::json::value exported() { return boost::json::parse(exported_text()); }

    bough::Scene reloaded() {
        bough::Scene again{scene.registry()};
        load_text(exported_text(), again.root(), {.on_warning = note});
        return again;
    }

    static bough::Box bounds_of(bough::Node node) {
        traverse(node.scene().root(), bough::BoundsSystem{});
        return {node.get<bough::Bounds>()->min, node.get<bough::Bounds>()->max};
    }

    bough::Scene scene;
    std::string warnings;
    std::function<void(const std::string&)> note = [this](const std::string& text) {
        warnings += text + '\n';
    };

private:
    std::size_t count_ = 0;
    std::string accessors_;
    std::string views_;
    std::string buffer_;
};

}  // namespace support
