#include <bough/scenegraph/detail/editing/freeze.hpp>

#include <bough/framework/detail/platform.hpp>

#include "editor.hpp"

namespace bough::detail {
namespace {

[[BOUGH_NOINLINE]] void finish_edits(Editor& editor) {
    // Still frozen: a listener or a component's destructor may ask for further edits, which join the queue.
    FirstFailure failures;
    do {
        editor.prefetch(editor.waiting.coming_target());
        if (editor.listener == nullptr) continue;
        editor.storage.reveal();
        editor.listener->between_edits();
    } while (editor.waiting.apply_next(failures));
    if (editor.listener != nullptr) failures.attempt([&] { editor.listener->failure.rethrow(); });
    editor.storage.end_freeze();
    failures.rethrow();
}

}  // namespace

void thaw(Storage& storage) {
    Editor& editor = Editor::of(storage);
    const bool has_work = editor.listener != nullptr || !editor.waiting.empty();
    has_work && !storage.nested() ? finish_edits(editor) : storage.end_freeze();
}

void thaw_quietly(Storage& storage) noexcept {
    FirstFailure{}.attempt([&] { thaw(storage); });
}

}  // namespace bough::detail
