// libFuzzer's way in to the target that BOUGH_FUZZ_TARGET names.
#include "targets.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const name = std::getenv("BOUGH_FUZZ_TARGET");
    fuzz::targets().at(name != nullptr ? name : "scene")({bytes, size});
    return 0;
}
