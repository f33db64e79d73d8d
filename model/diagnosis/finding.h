#pragma once

#include "model/diagnosis/alignment.h"

#include <array>

namespace amrlens::diagnosis {

enum class FlagType : std::uint8_t { UnderTranslation, OverTranslation, SemanticConfusion };
inline constexpr std::array flagTypes{FlagType::UnderTranslation, FlagType::OverTranslation,
                                      FlagType::SemanticConfusion};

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
};

/// Findings with this confidence or more are flags.
inline constexpr float flagThreshold = 0.5F;
/// Stored with findings; raise it when their rules or scores change.
inline constexpr int detectorVersion = 1;

struct Finding {
    Cause cause = Cause::NodeLost;
    int node = amr::none; ///< for a finding on an edge, the edge's child
    int edge = amr::none;
    text::Span span; ///< bytes of the sentence; empty when no word is at fault
    float confidence = 0;
    std::vector<std::string> details; ///< %1, %2, ... of the cause's wording

    FlagType type() const;
    bool isFlag() const { return confidence >= flagThreshold; }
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
    bool operator==(const Diagnosis&) const = default;
};

/// Stable names, as JSON and sessions have them: "under-translation", "node-lost".
std::string_view nameOf(FlagType type);
std::string_view nameOf(Cause cause);
/// Throws std::runtime_error for an unknown name.
Cause causeNamed(std::string_view name);
/// The English wording, with %1, %2, ... for the details; translations have it in the context "Reason".
const char* wordingOf(Cause cause);

} // namespace amrlens::diagnosis
