#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace amrlens::text {

inline constexpr std::uintmax_t maxTextFileBytes = 256U << 20U;

/// Every function here throws std::runtime_error with a message that starts with the path.
std::string readBytes(const std::filesystem::path& path);

/// A text file as UTF-8 with LF line ends. A byte-order mark picks the encoding; without one it is UTF-8.
std::string readTextFile(const std::filesystem::path& path);

/// Writes beside `path`, flushes to disk and renames, so that a crash leaves the old file or the new one.
void replaceFile(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// CRLF and CR become LF.
std::string withUnixLineEnds(std::string_view text);

/// The parts between separators. A separator at the very end closes the last part and starts no new one.
std::vector<std::string_view> split(std::string_view text, char separator);

} // namespace amrlens::text
