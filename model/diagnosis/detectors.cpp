#include "model/diagnosis/detectors.h"

namespace amrlens::diagnosis {
namespace {

/// Weaker findings are not worth keeping even below the threshold.
constexpr float minConfidence = 0.05F;

} // namespace

Diagnosis diagnose(Evidence evidence) {
    Diagnosis diagnosis;
    if (std::ranges::all_of(evidence.words, &text::Word::isPunctuation)) {
        diagnosis.findings.push_back({Cause::EmptyText, 0, amr::none, {}, 1, {}});
    } else {
        for (const auto detector : {findLostNodes, findExtraWords, findWrongWords, findWrongNegations, findWrongRoles})
            std::ranges::move(detector(evidence), std::back_inserter(diagnosis.findings));
    }
    std::erase_if(diagnosis.findings, [](const Finding& finding) { return finding.confidence < minConfidence; });
    std::ranges::stable_sort(diagnosis.findings, std::greater(), &Finding::confidence);
    for (const text::Word& word : evidence.words)
        diagnosis.words.push_back(word.span);
    diagnosis.heat = std::move(evidence.heat);
    diagnosis.links = std::move(evidence.links);
    return diagnosis;
}

} // namespace amrlens::diagnosis
