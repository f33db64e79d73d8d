#pragma once

#include <cstdlib>
#include <string>

namespace amrlens::hub {

/// An environment variable, or `fallback` where it is unset or empty.
inline std::string variable(const char* name, const std::string& fallback = {}) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets variables after start-up
    return value && *value != '\0' ? value : fallback;
}

} // namespace amrlens::hub
