#pragma once

#include "model/hub/job.h"

#include <filesystem>
#include <string>

namespace amrlens::hub {

/// Fetches `url` into `path` by way of "`path`.part", which a later call resumes. `path` appears only when the size
/// and checksum are right. Two programs that want the same file take turns. Blocks; throws std::runtime_error.
void download(const std::string& url, const std::filesystem::path& path, std::int64_t size, const std::string& checksum,
              const Progress& progress, const std::stop_token& stop);

/// An answer that has no checksum, such as a listing, of at most `limit` bytes.
std::string fetchBytes(const std::string& url, std::int64_t limit, const std::stop_token& stop);

} // namespace amrlens::hub
