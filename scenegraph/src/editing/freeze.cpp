#include <bough/scenegraph/detail/editing/freeze.hpp>

#include "editor.hpp"

namespace bough::detail {

std::exception_ptr thaw(Storage& storage) noexcept {
    FirstFailure failures;
    if (!storage.nested()) {
        // Still frozen: a listener or a component's destructor may ask for further edits, which join the
        // queue.
        Editor& editor = Editor::of(storage);
        do {
            if (editor.listener == nullptr) continue;
            storage.reveal();
            editor.listener->between_edits();
        } while (editor.waiting.apply_next(failures));
        if (editor.listener != nullptr) failures.attempt([&] { editor.listener->failure.rethrow(); });
    }
    storage.end_freeze();
    return failures.take();
}

}  // namespace bough::detail
