#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace amrlens::metrics {

/// Hands over each line of a file, gzipped or plain, without holding the whole file in memory.
/// Throws std::runtime_error, naming the file, when it is missing, cut short or damaged.
void forEachLine(const std::filesystem::path& path, const std::function<void(std::string_view)>& take);

} // namespace amrlens::metrics
