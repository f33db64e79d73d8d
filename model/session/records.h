#pragma once

#include "model/diagnosis/finding.h"
#include "model/text/bpe.h"

namespace amrlens::session {

using Id = std::int64_t;

/// An entry as its current revision has it. Revisions never change; an edit makes another.
struct EntryRecord {
    Id entry = 0;
    Id revision = 0;
    Id base = 0;      ///< its first revision with a graph, or else the current one
    std::string name; ///< its ::id
    std::string sentence;
    std::string text; ///< as written
    int line = 1;
    std::string error;     ///< why it cannot be read; empty when it can
    bool hasGraph = false; ///< false when broken or empty
    bool edited = false;
};

enum class SystemKind : std::uint8_t {
    Model,
    Imported,  ///< sentences from a file, or typed
    Reference, ///< the entries' own sentences
};

/// A source of sentences.
struct System {
    Id id = 0;
    std::string name;
    SystemKind kind = SystemKind::Model;

    static System reference() { return {0, "reference", SystemKind::Reference}; }
    static System typed() { return {0, "typed", SystemKind::Imported}; }
    /// The model's own sentence after words that the user chose.
    static System prefixed() { return {0, "prefixed", SystemKind::Model}; }
    /// Those three come one sentence at a time, and have no place in lists and tables.
    bool isCompared() const;
};

/// Systems are the same when name and kind are; one that has written nothing yet has no id.
inline bool isSame(const System& a, const System& b) {
    return a.name == b.name && a.kind == b.kind;
}

inline bool System::isCompared() const {
    return kind != SystemKind::Reference && !isSame(*this, typed()) && !isSame(*this, prefixed());
}

/// Who wrote or read a system's sentences, and how. It is all empty for imported sentences that no model has read.
struct Run {
    std::string model;
    std::string modelSha256;
    std::string settings;   ///< a JSON object
    std::string heatSource; ///< "guided-coverage", "coverage" or "cross-attention"
    std::string detector;   ///< the version of the rules, and the checksums of the role reader and the checker

    bool operator==(const Run&) const = default;
};

/// One sentence for one graph.
struct Output {
    std::string text;
    std::string error; ///< why there is no sentence or no diagnosis; empty when all went well
    text::TokenIds inputIds;
    text::TokenIds outputIds;
    diagnosis::Diagnosis diagnosis;

    bool operator==(const Output&) const = default;
};

/// What a list needs of a finding.
struct FindingSummary {
    diagnosis::Cause cause = diagnosis::Cause::NodeLost;
    diagnosis::Judgement judgement = diagnosis::Judgement::Open;
    std::int16_t lostNodes = 0;
    float confidence = 0;
    std::size_t node = 0; ///< keyOf() its address, which would itself take most of a large session's memory

    static std::size_t keyOf(std::string_view address) { return std::hash<std::string_view>()(address); }
    bool isFlag(float threshold) const { return diagnosis::isFlag(confidence, judgement, threshold); }
};

/// What a list shows of an output.
struct OutputSummary {
    Id id = 0;
    Id system = 0;
    Id run = 0;
    std::string text;
    bool failed = false;
    bool diagnosed = false;
    std::vector<FindingSummary> findings;

    diagnosis::FlagCounts flags(float threshold = diagnosis::flagThreshold) const {
        diagnosis::FlagCounts counts{};
        for (const FindingSummary& finding : findings)
            counts.at(static_cast<std::size_t>(typeOf(finding.cause))) += finding.isFlag(threshold) ? 1 : 0;
        return counts;
    }
};

/// What the user has put on an entry.
struct Marks {
    std::vector<std::string> tags;
    std::string note;

    /// "a, b"
    std::string tagList() const {
        std::string list;
        for (const std::string& tag : tags)
            list += (list.empty() ? "" : ", ") + tag;
        return list;
    }
    bool operator==(const Marks&) const = default;
};

/// What a list shows of an entry.
struct EntrySummary {
    EntryRecord record;
    std::vector<OutputSummary> outputs; ///< each system's newest for the current revision
    Marks marks;

    /// Null when the system has none.
    const OutputSummary* output(Id system) const {
        const auto found = std::ranges::find(outputs, system, &OutputSummary::system);
        return found == outputs.end() ? nullptr : &*found;
    }
};

} // namespace amrlens::session
