#include "model/metrics/scorer.h"

#include "model/metrics/characters.h"
#include "model/metrics/jamr.h"
#include "model/metrics/meteor.h"
#include "model/metrics/meteor_normalise.h"
#include "model/metrics/overlap.h"

#include <optional>

namespace amrlens::metrics {
namespace {

/// What SPRING does to a lower-cased hypothesis, and not to its reference, before BLEU and chrF.
std::string withSpringEdits(std::string hypothesis) {
    constexpr std::string_view marker = "<generate>";
    if (const std::size_t found = hypothesis.rfind(marker); found != std::string::npos)
        hypothesis.erase(0, found + marker.size());
    for (const std::string_view spaced : {" 'll", " n't", " 'm", " 's", " 'd", " 're"})
        replaceAll(hypothesis, spaced.substr(1), spaced);
    return hypothesis;
}

} // namespace

std::string_view nameOf(Metric metric) {
    constexpr std::array<std::string_view, allMetrics.size()> names{"bleu", "chrf++", "meteor"};
    return names.at(static_cast<std::size_t>(metric));
}

Scorer::Scorer(const Settings& settings)
    : m_preset(settings.preset), m_meteor(std::make_shared<const Meteor>(settings.lexicon, settings.paraphrases)) {}

std::vector<Statistics> Scorer::score(std::string_view reference, std::span<const std::string_view> hypotheses,
                                      std::span<const Metric> metrics) const {
    const bool paper = m_preset == Preset::Paper;
    const auto wanted = [&](Metric metric) { return std::ranges::find(metrics, metric) != metrics.end(); };
    const auto prepared = [&](std::string_view text) {
        return paper ? lowered(tokeniseJamr(text)) : std::string(text);
    };
    const auto forMeteor = [&](const std::string& text) {
        return m_meteor->read(paper ? text : normaliseForMeteor(text));
    };

    const std::string target = prepared(reference);
    std::optional<BleuReference> bleu;
    std::optional<ChrfReference> chrf;
    std::optional<Meteor::Sentence> meteor;
    if (wanted(Metric::Bleu))
        bleu.emplace(target);
    if (wanted(Metric::Chrf))
        chrf.emplace(target);
    if (wanted(Metric::Meteor))
        meteor = forMeteor(target);

    std::vector<Statistics> result(hypotheses.size());
    for (std::size_t i = 0; i < hypotheses.size(); ++i) {
        std::string hypothesis = prepared(hypotheses[i]);
        if (meteor)
            m_meteor->count(*meteor, forMeteor(hypothesis), result[i]);
        if (paper)
            hypothesis = withSpringEdits(std::move(hypothesis));
        if (bleu)
            bleu->count(hypothesis, result[i]);
        if (chrf)
            chrf->count(hypothesis, result[i]);
    }
    return result;
}

std::string Scorer::signature(Metric metric) const {
    const bool paper = m_preset == Preset::Paper;
    if (metric == Metric::Meteor) {
        return std::string("nrefs:1|case:lc|") + (paper ? "prep:jamr|norm:no" : "norm:yes") +
               "|modules:exact+stem+synonym" + (m_meteor->hasParaphrases() ? "+paraphrase|para:yes" : "|para:no") +
               "|meteor:1.5";
    }
    return std::string(paper ? "nrefs:1|case:lc|prep:jamr+spring" : "nrefs:1|case:mixed") +
           (metric == Metric::Bleu ? "|eff:no|tok:13a|smooth:exp" : "|eff:yes|nc:6|nw:2|space:no");
}

} // namespace amrlens::metrics
