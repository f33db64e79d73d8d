#pragma once

#include "model/analysis/outline.h"
#include "model/metrics/scorer.h"

#include <functional>
#include <memory>

namespace amrlens::analysis {

/// Whose sentences are looked at, and how.
struct Viewpoint {
    std::vector<session::System> systems; ///< those that are compared
    session::Id system = 0;
    session::Id against = 0; ///< what differences and significance are counted from
    float threshold = diagnosis::flagThreshold;

    /// Throws std::runtime_error, naming those that there are.
    session::Id systemNamed(std::string_view name) const;
    /// The first system but this one; this one when there is no other.
    session::Id other(session::Id id) const;
    /// Empty for no system.
    std::string nameOf(session::Id id) const;
};

/// A number that an entry has. From Flags on, it depends on the system.
enum class Measure : std::uint8_t {
    Size,
    Depth,
    Reentrancies,
    DependencyLength,
    Flags,
    Confidence, ///< of the surest flag, in percent
    Trouble,    ///< the sum of the flags' confidences
    Expressed,  ///< the share of nodes, in percent
    Bleu,
    Chrf,
    Meteor,
    BleuDifference,
    ChrfDifference,
    MeteorDifference,
};
/// As filters and tables name them, in the order of Measure.
inline constexpr std::array<std::string_view, 14> measureNames{
    "size",      "depth", "reentrancies", "length", "flags",     "confidence", "trouble",
    "expressed", "bleu",  "chrf",         "meteor", "bleu-diff", "chrf-diff",  "meteor-diff"};

/// An entry with what has been worked out about it. Its parts never change, so a copy is cheap and any thread's.
struct Item {
    std::shared_ptr<const session::EntrySummary> entry;
    std::shared_ptr<const Outline> outline; ///< null until measure()
    /// For each of the entry's outputs; null until score(), and empty when the entry has no sentence of its own.
    std::shared_ptr<const std::vector<metrics::Statistics>> statistics;

    void measure() { outline = std::make_shared<const Outline>(*entry); }
    void score(const metrics::Scorer& scorer);

    /// Null when the system has no sentence for it or, for the others, no diagnosis or no score.
    const session::OutputSummary* output(session::Id system) const;
    const session::OutputSummary* diagnosed(session::Id system) const;
    const metrics::Statistics* statisticsOf(session::Id system) const;

    /// Calls `visit` with each of the system's flags and its node, which may be null. Needs the outline.
    void forEachFlag(session::Id system, float threshold,
                     const std::function<void(const session::FindingSummary&, const Outline::Node*)>& visit) const;
    bool hasFlagOn(Phenomenon phenomenon, session::Id system, float threshold) const;
    int lostNodes(session::Id system, float threshold) const;
    /// NaN where it is not known.
    double value(Measure measure, session::Id system, const Viewpoint& view) const;
};

/// Whether the flag says that its node was left out, as opposed to the whole sentence.
bool isLoss(const session::FindingSummary& flag);

} // namespace amrlens::analysis
