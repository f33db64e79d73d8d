#pragma once

#include "model/session/database.h"
#include "model/session/records.h"

namespace amrlens::session {

/// The entries with ids from `first` to `last`, in order.
std::vector<EntrySummary> selectSummaries(Database& database, Id first, Id last);

} // namespace amrlens::session
