#pragma once

#include <bough/formats/load.hpp>

#include <iostream>

namespace bough::detail {

template <class LoadOrSaveOptions>
void warn(const LoadOrSaveOptions& options, const std::string& message) {
    if (options.on_warning) return options.on_warning(message);
    std::cerr << "warning: " << message << '\n';
}

inline void report_progress(const LoadOptions& options, std::size_t done, std::size_t total) {
    constexpr std::size_t interval = 4096;
    if (options.on_progress && (done % interval == 0 || done == total)) options.on_progress(done, total);
}

}  // namespace bough::detail
