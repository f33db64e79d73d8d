#pragma once

#include "model/diagnosis/alignment.h"
#include "model/diagnosis/heat.h"

#include <array>

namespace amrlens::diagnosis {

enum class FlagType : std::uint8_t { UnderTranslation, OverTranslation, SemanticConfusion };
inline constexpr std::array flagTypes{FlagType::UnderTranslation, FlagType::OverTranslation,
                                      FlagType::SemanticConfusion};

/// How many flags there are of each FlagType.
using FlagCounts = std::array<int, flagTypes.size()>;

/// What was found. Each cause has one type and one wording.
enum class Cause : std::uint8_t {
    EmptyText,
    NodeLost,
    BranchLost,
    WordsUnsupported,
    WordsRepeated,
    WrongWord,
    WrongValue,
    NegationLost,
    NegationAdded,
    WrongRole,
    WrongAttachment,
    WrongReferent,
    WrongHead,
    UnrelatedText,
};

FlagType typeOf(Cause cause);

/// Weaker findings are not kept.
inline constexpr float minConfidence = 0.05F;
/// Unless the user chooses otherwise, findings with this confidence or more are flags.
inline constexpr float flagThreshold = 0.5F;
/// Stored with findings; raise it when their rules or scores change.
inline constexpr int detectorVersion = 2;

/// What a person has said of a finding.
enum class Judgement : std::uint8_t { Open, Accepted, Dismissed };

/// A person's word counts at any threshold.
inline bool isFlag(float confidence, Judgement judgement, float threshold) {
    return judgement == Judgement::Open ? confidence >= threshold : judgement == Judgement::Accepted;
}

/// One piece of the evidence for a finding.
struct Clue {
    enum class Kind : std::uint8_t {
        Checker,
        NoLikeWord,
        DoubtfulWord,
        Heat,
        Fit,
        NoLikeNode,
        NodeTaken,
        Related,
        Reading,
        WordsAlone
    };

    Kind kind = Kind::Checker;
    std::vector<std::string> details; ///< %1, %2, ... of the kind's wording

    /// In English, or in the given translation of its kind's wording.
    std::string text(std::string_view wording = {}) const;
    bool operator==(const Clue&) const = default;
};

struct Finding {
    Cause cause = Cause::NodeLost;
    int node = amr::none; ///< for a finding on an edge, the edge's child
    int edge = amr::none;
    text::Span span{}; ///< bytes of the sentence; empty when no word is at fault
    float confidence = 0;
    std::vector<std::string> details{}; ///< %1, %2, ... of the cause's wording
    std::vector<Clue> clues{};
    int lostNodes = 0; ///< how many nodes it leaves unexpressed
    Judgement judgement = Judgement::Open;

    FlagType type() const { return typeOf(cause); }
    bool isFlag(float threshold = flagThreshold) const { return diagnosis::isFlag(confidence, judgement, threshold); }
    /// In English, or in the given translation of its cause's wording.
    std::string reason(std::string_view wording = {}) const;
    bool operator==(const Finding&) const = default;
};

/// Everything known about how one sentence relates to one graph.
struct Diagnosis {
    std::vector<text::Span> words; ///< bytes of the sentence
    Heat heat;
    std::vector<Link> links;
    std::vector<Finding> findings; ///< most confident first, those below the threshold included

    /// The bytes of a range of words.
    text::Span spanOf(text::Span range) const { return {words[range.begin].begin, words[range.end - 1].end}; }
    /// For each node, whether no flag finds it lost or replaced.
    std::vector<bool> expressed(const amr::Graph& graph, float threshold) const;
    bool operator==(const Diagnosis&) const = default;
};

/// Stable names, as JSON and sessions have them: "under-translation", "node-lost".
std::string_view nameOf(FlagType type);
std::string_view nameOf(Cause cause);
std::string_view nameOf(Clue::Kind kind);
std::string_view nameOf(Judgement judgement);
/// These throw std::runtime_error for an unknown name.
Cause causeNamed(std::string_view name);
Clue::Kind clueNamed(std::string_view name);
Judgement judgementNamed(std::string_view name);
/// Whether its node, at least, goes unexpressed.
bool losesNodes(Cause cause);
/// Causes of one family come from one of the checker's answers, and are calibrated together.
std::string_view familyOf(Cause cause);
/// The English wording, with %1, %2, ... for the details; translations have it in the context "Reason".
const char* wordingOf(Cause cause);
const char* wordingOf(Clue::Kind kind);

} // namespace amrlens::diagnosis
