#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace amrlens::hub {

/// SHA-256 in lower-case hexadecimal.
std::string sha256(std::string_view bytes);
std::string sha256OfFile(const std::filesystem::path& path);
/// `checksum` is a SHA-256 or, as the hub gives it for small files, the SHA-1 of a git blob.
bool hasChecksum(const std::filesystem::path& path, std::string_view checksum);

} // namespace amrlens::hub
