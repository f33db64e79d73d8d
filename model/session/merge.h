#pragma once

#include "model/session/session.h"

namespace amrlens::session {

/// Adds to `target` what `source` has and it lacks: each system's newest sentences, judgements, tags and notes.
/// Merging again changes nothing. An empty target takes the source's entries; any other must have the same ones.
/// Throws std::runtime_error, before anything changes, when the entries differ or a system has another sentence for
/// one of them.
void merge(Session& source, Session& target);

} // namespace amrlens::session
