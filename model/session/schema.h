#pragma once

#include "model/session/database.h"

namespace amrlens::session {

/// SQLite's application_id of a session: "AMRL".
inline constexpr int applicationId = 0x414D524C;

inline constexpr std::string_view studyApplicationId = "AMRS";

/// Whether the file is an SQLite database whose application_id spells `id`.
bool hasApplicationId(const std::filesystem::path& path, std::string_view id);

/// Throws std::runtime_error where an export would replace a session or a study.
void refuseToReplaceWork(const std::filesystem::path& path);

/// The newest format; a file's own is its user_version.
int formatVersion();

/// Brings an empty database or an older session to the newest format, in one transaction; a read-only file is
/// left as it is and read through a copy.
/// Throws std::runtime_error for a session from a newer program.
void migrate(Database& database);

} // namespace amrlens::session
