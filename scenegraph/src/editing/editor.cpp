// Every build gives this one file debug information. It is where debugger/bough_gdb.py learns the layout of
// a scene, all of which can be reached from the Editor.
#include "editor.hpp"

namespace bough::detail {

Editor::Editor(Storage& scene)
    : storage{scene}, feed{scene.state<ChangeFeed>()}, naming{scene.state<Naming>()}, waiting{scene} {
    scene.state_at_hand = this;
}

}  // namespace bough::detail
