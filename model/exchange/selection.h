#pragma once

#include "model/analysis/overview.h"
#include "model/hub/job.h"
#include "model/session/session.h"

namespace amrlens::exchange {

/// The entries that an export is about, measured and scored, in order.
struct Selection {
    std::vector<analysis::Item> items;
    analysis::Viewpoint view;
    std::string title;
    std::string filter;
    std::array<std::string, metrics::allMetrics.size()> signatures;

    /// With significance. Blocks.
    analysis::Overview overview(const std::stop_token& stop) const;
};

/// The entries of a session that pass the filter. `system` and `against` are names; by default the first system is
/// looked at, against the second. Blocks; throws std::runtime_error.
struct Request {
    std::string filter;
    std::string system;
    std::string against;
    float threshold = diagnosis::flagThreshold;
    std::string title; ///< by default the session's file name
};
Selection select(session::Session& session, const Request& request, const metrics::Scorer& scorer,
                 const std::stop_token& stop = {});

/// An item with its graph and whole outputs.
struct FullEntry {
    const analysis::Item& item;
    amr::Entry entry;
    std::vector<session::StoredOutput> outputs; ///< of the viewpoint's systems

    /// Null when the system has none.
    const session::StoredOutput* of(session::Id system) const;
};

/// How long work that reads a session tells its progress and learns that it should stop.
struct Watch {
    hub::Progress progress;
    std::stop_token stop;
};

/// Reads the first `limit` entries one at a time. Throws hub::Cancelled when stopped.
void forEachEntry(session::Session& session, const Selection& selection, std::size_t limit, const Watch& watch,
                  const std::function<void(const FullEntry&)>& visit);

} // namespace amrlens::exchange
