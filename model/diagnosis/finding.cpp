#include "model/diagnosis/finding.h"

#include <stdexcept>

// Marks text for Qt's lupdate, without Qt.
#define AMRLENS_TRANSLATABLE(context, text) text

namespace amrlens::diagnosis {
namespace {

struct CauseInfo {
    std::string_view name;
    FlagType type;
    const char* wording;
};

/// In the order of Cause.
constexpr std::array<CauseInfo, 11> causes{{
    {"empty-text", FlagType::UnderTranslation, AMRLENS_TRANSLATABLE("Reason", "The sentence has no words.")},
    {"node-lost", FlagType::UnderTranslation,
     AMRLENS_TRANSLATABLE("Reason", "The graph has %1, but no word expresses it.")},
    {"branch-lost", FlagType::UnderTranslation,
     AMRLENS_TRANSLATABLE("Reason", "The graph has %1 and, under it, %2, but no word expresses them.")},
    {"words-unsupported", FlagType::OverTranslation,
     AMRLENS_TRANSLATABLE("Reason", "The sentence says “%1”, but nothing in the graph does.")},
    {"words-repeated", FlagType::OverTranslation,
     AMRLENS_TRANSLATABLE("Reason", "“%1” says again what the graph has only once.")},
    {"wrong-word", FlagType::SemanticConfusion,
     AMRLENS_TRANSLATABLE("Reason", "The graph has %1 where the sentence says “%2”.")},
    {"wrong-value", FlagType::SemanticConfusion,
     AMRLENS_TRANSLATABLE("Reason", "The graph gives the name or number %1, but the sentence says “%2”.")},
    {"negation-lost", FlagType::SemanticConfusion,
     AMRLENS_TRANSLATABLE("Reason", "The graph negates %1, but the sentence does not.")},
    {"negation-added", FlagType::SemanticConfusion,
     AMRLENS_TRANSLATABLE("Reason", "“%1” negates something that the graph does not.")},
    {"wrong-role", FlagType::SemanticConfusion,
     AMRLENS_TRANSLATABLE("Reason", "In the graph, “%1” is the %2 of “%3”; the sentence makes “%4” the %5 of “%6”.")},
    {"wrong-attachment", FlagType::SemanticConfusion,
     AMRLENS_TRANSLATABLE("Reason", "In the graph, “%1” is the %2 of “%3”; the sentence does not link them so.")},
}};

const CauseInfo& infoOf(Cause cause) {
    return causes.at(static_cast<std::size_t>(cause));
}

} // namespace

FlagType Finding::type() const {
    return infoOf(cause).type;
}

std::string Finding::reason(std::string_view wording) const {
    std::string result;
    for (std::string_view rest = wording.empty() ? wordingOf(cause) : wording; !rest.empty(); rest.remove_prefix(1)) {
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

std::string_view nameOf(FlagType type) {
    static constexpr std::array<std::string_view, 3> names{"under-translation", "over-translation",
                                                           "semantic-confusion"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view nameOf(Cause cause) {
    return infoOf(cause).name;
}

Cause causeNamed(std::string_view name) {
    const auto* const found = std::ranges::find(causes, name, &CauseInfo::name);
    if (found == causes.end())
        throw std::runtime_error("unknown kind of finding: " + std::string(name));
    return static_cast<Cause>(found - causes.begin());
}

const char* wordingOf(Cause cause) {
    return infoOf(cause).wording;
}

} // namespace amrlens::diagnosis
