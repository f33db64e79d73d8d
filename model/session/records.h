#pragma once

#include "model/diagnosis/finding.h"
#include "model/text/bpe.h"

namespace amrlens::session {

using Id = std::int64_t;

/// An entry as its current revision has it. Revisions never change; an edit makes another.
struct EntryRecord {
    Id entry = 0;
    Id revision = 0;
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
};

/// Who wrote or read a system's sentences, and how.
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
    diagnosis::FlagType type = diagnosis::FlagType::UnderTranslation;
    diagnosis::Judgement judgement = diagnosis::Judgement::Open;
    float confidence = 0;
};

/// What a list shows of an output.
struct OutputSummary {
    Id revision = 0;
    Id system = 0;
    Id run = 0;
    std::string text;
    bool failed = false;
    std::vector<FindingSummary> findings;

    diagnosis::FlagCounts flags(float threshold = diagnosis::flagThreshold) const {
        diagnosis::FlagCounts counts{};
        for (const auto& [type, judgement, confidence] : findings)
            counts.at(static_cast<std::size_t>(type)) += isFlag(confidence, judgement, threshold) ? 1 : 0;
        return counts;
    }
};

} // namespace amrlens::session
