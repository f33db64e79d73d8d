#pragma once

#include <filesystem>

namespace amrlens::hub {

/// The shipped models, lexicon, recipes and samples: ../share/amrlens from the running program.
inline std::filesystem::path resourcesFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "amrlens";
}

} // namespace amrlens::hub
