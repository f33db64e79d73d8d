#include "model/diagnosis/finding.h"

#include "model/text/translatable.h"

#include <stdexcept>

namespace amrlens::diagnosis {
namespace {

struct CauseInfo {
    std::string_view name;
    FlagType type;
    std::string_view family;
    const char* wording;
};

/// In the order of Cause.
constexpr std::array<CauseInfo, 14> causes{{
    {"empty-text", FlagType::UnderTranslation, "text", AMRLENS_TRANSLATABLE("Reason", "The sentence has no words.")},
    {"node-lost", FlagType::UnderTranslation, "lost",
     AMRLENS_TRANSLATABLE("Reason", "The graph has ‘%1’, but no word expresses it.")},
    {"branch-lost", FlagType::UnderTranslation, "lost",
     AMRLENS_TRANSLATABLE("Reason", "The graph has ‘%1’ and, under it, %2, but no word expresses them.")},
    {"words-unsupported", FlagType::OverTranslation, "extra",
     AMRLENS_TRANSLATABLE("Reason", "The sentence says “%1”, but nothing in the graph does.")},
    {"words-repeated", FlagType::OverTranslation, "extra",
     AMRLENS_TRANSLATABLE("Reason", "“%1” says again what the graph has only once.")},
    {"wrong-word", FlagType::SemanticConfusion, "word",
     AMRLENS_TRANSLATABLE("Reason", "The graph has ‘%1’ where the sentence says “%2”.")},
    {"wrong-value", FlagType::SemanticConfusion, "word",
     AMRLENS_TRANSLATABLE("Reason", "The graph gives the name or number %1, but the sentence says “%2”.")},
    {"negation-lost", FlagType::SemanticConfusion, "negation",
     AMRLENS_TRANSLATABLE("Reason", "The graph negates ‘%1’, but the sentence does not.")},
    {"negation-added", FlagType::SemanticConfusion, "negation",
     AMRLENS_TRANSLATABLE("Reason", "“%1” negates something that the graph does not.")},
    {"wrong-role", FlagType::SemanticConfusion, "edge",
     AMRLENS_TRANSLATABLE("Reason", "In the graph, “%1” is the %2 of “%3”; the sentence makes “%4” the %5 of “%6”.")},
    {"wrong-attachment", FlagType::SemanticConfusion, "edge",
     AMRLENS_TRANSLATABLE("Reason", "In the graph, “%1” is the %2 of “%3”; the sentence does not link them so.")},
    {"wrong-referent", FlagType::SemanticConfusion, "edge",
     AMRLENS_TRANSLATABLE("Reason", "In the graph, “%1” is the %2 of “%3”; the sentence has “%4” there.")},
    {"wrong-head", FlagType::SemanticConfusion, "edge",
     AMRLENS_TRANSLATABLE("Reason", "In the graph, “%1” is the %2 of “%3”; the sentence ties it to “%6”.")},
    {"unrelated-text", FlagType::SemanticConfusion, "text",
     AMRLENS_TRANSLATABLE(
         "Reason",
         "The sentence has next to nothing in common with the graph: it is about something else, or not in English.")},
}};

struct ClueInfo {
    std::string_view name;
    const char* wording;
};

/// In the order of Clue::Kind.
constexpr std::array<ClueInfo, 10> clueKinds{{
    {"checker", AMRLENS_TRANSLATABLE("Reason", "The checker’s log-odds of a fault are %1.")},
    {"no-like-word", AMRLENS_TRANSLATABLE("Reason", "No word is a form, synonym or usual wording of ‘%1’.")},
    {"doubtful-word", AMRLENS_TRANSLATABLE("Reason", "The nearest wording of ‘%1’ is “%2”.")},
    {"heat", AMRLENS_TRANSLATABLE("Reason", "All words together give ‘%1’ %2 of one word’s attention.")},
    {"fit", AMRLENS_TRANSLATABLE("Reason", "By its roles, “%1” stands in the place of ‘%2’: %3.")},
    {"no-like-node", AMRLENS_TRANSLATABLE("Reason", "“%1” resembles no node.")},
    {"node-taken", AMRLENS_TRANSLATABLE("Reason", "“%1” resembles ‘%2’, which other words can account for.")},
    {"related", AMRLENS_TRANSLATABLE("Reason", "Read alone, the sentence ties “%1” to “%2”: %3.")},
    {"reading", AMRLENS_TRANSLATABLE("Reason", "Read alone, the sentence makes “%1” the %2 of “%3”: %4.")},
    {"words-alone",
     AMRLENS_TRANSLATABLE("Reason", "Found by matching words, without the checker; the confidence is not calibrated.")},
}};

/// In the order of Judgement.
constexpr std::array<std::string_view, 3> judgementNames{"open", "accepted", "dismissed"};

template <typename Enum>
Enum named(const auto& table, std::string_view name, auto nameOfRow) {
    const auto* const found = std::ranges::find(table, name, nameOfRow);
    if (found == table.end())
        throw std::runtime_error("unknown kind of finding: " + std::string(name));
    return static_cast<Enum>(found - table.begin());
}

const CauseInfo& infoOf(Cause cause) {
    return causes.at(static_cast<std::size_t>(cause));
}

std::string filled(std::string_view wording, const std::vector<std::string>& details) {
    std::string result;
    for (std::string_view rest = wording; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() != '%' || rest.size() == 1) {
            result += rest.front();
            continue;
        }
        rest.remove_prefix(1);
        if (const auto index = static_cast<std::size_t>(rest.front() - '1'); index < details.size())
            result += details[index];
    }
    return result;
}

} // namespace

FlagType typeOf(Cause cause) {
    return infoOf(cause).type;
}

std::string Finding::reason(std::string_view wording) const {
    return filled(wording.empty() ? wordingOf(cause) : wording, details);
}

std::string Clue::text(std::string_view wording) const {
    return filled(wording.empty() ? wordingOf(kind) : wording, details);
}

std::vector<bool> Diagnosis::expressed(const amr::Graph& graph, float threshold) const {
    std::vector<bool> result(graph.size(), true);
    std::vector<bool> losesBranch(graph.size());
    for (const Finding& finding : findings) {
        if (!finding.isFlag(threshold) || finding.node == amr::none || !losesNodes(finding.cause))
            continue;
        if (familyOf(finding.cause) == "text")
            result.assign(result.size(), false);
        const int polarity =
            finding.cause == Cause::NegationLost ? graph.childOf(finding.node, ":polarity") : amr::none;
        result[polarity == amr::none ? finding.node : polarity] = false;
        losesBranch[finding.node] = losesBranch[finding.node] || familyOf(finding.cause) == "lost";
    }
    const std::vector<const Link*> own = mainLinks(graph, links);
    for (int node = 1; node < graph.size(); ++node) {
        if (losesBranch[graph.parentOf(node)] && !own[node] && !graph.isWikiLink(node)) {
            losesBranch[node] = true;
            result[node] = false;
        }
    }
    return result;
}

std::string_view nameOf(FlagType type) {
    static constexpr std::array<std::string_view, 3> names{"under-translation", "over-translation",
                                                           "semantic-confusion"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view nameOf(Cause cause) {
    return infoOf(cause).name;
}

std::string_view nameOf(Clue::Kind kind) {
    return clueKinds.at(static_cast<std::size_t>(kind)).name;
}

Cause causeNamed(std::string_view name) {
    return named<Cause>(causes, name, &CauseInfo::name);
}

Clue::Kind clueNamed(std::string_view name) {
    return named<Clue::Kind>(clueKinds, name, &ClueInfo::name);
}

std::string_view nameOf(Judgement judgement) {
    return judgementNames.at(static_cast<std::size_t>(judgement));
}

Judgement judgementNamed(std::string_view name) {
    return named<Judgement>(judgementNames, name, std::identity());
}

bool losesNodes(Cause cause) {
    const std::string_view family = familyOf(cause);
    return family == "text" || family == "lost" || family == "word" || cause == Cause::NegationLost;
}

std::string_view familyOf(Cause cause) {
    return infoOf(cause).family;
}

const char* wordingOf(Clue::Kind kind) {
    return clueKinds.at(static_cast<std::size_t>(kind)).wording;
}

const char* wordingOf(Cause cause) {
    return infoOf(cause).wording;
}

} // namespace amrlens::diagnosis
