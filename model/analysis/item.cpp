#include "model/analysis/item.h"

#include <cmath>
#include <format>

namespace amrlens::analysis {
namespace {

using diagnosis::Cause;

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

metrics::Metric metricOf(Measure measure, Measure first) {
    return metrics::allMetrics.at(static_cast<std::size_t>(measure) - static_cast<std::size_t>(first));
}

} // namespace

session::Id Viewpoint::systemNamed(std::string_view name) const {
    std::string names;
    for (const session::System& known : systems) {
        if (known.name == name)
            return known.id;
        names += (names.empty() ? "" : ", ") + known.name;
    }
    throw std::runtime_error(
        std::format("no system is called “{}”; there are: {}", name, names.empty() ? "none" : names));
}

session::Id Viewpoint::other(session::Id id) const {
    const auto found = std::ranges::find_if(systems, [&](const session::System& known) { return known.id != id; });
    return found == systems.end() ? id : found->id;
}

std::string Viewpoint::nameOf(session::Id id) const {
    const auto found = std::ranges::find(systems, id, &session::System::id);
    return found == systems.end() ? "" : found->name;
}

bool isLoss(const session::FindingSummary& flag) {
    return flag.cause == Cause::NodeLost || flag.cause == Cause::BranchLost;
}

void Item::score(const metrics::Scorer& scorer) {
    std::vector<std::string_view> sentences;
    sentences.reserve(entry->outputs.size());
    for (const session::OutputSummary& output : entry->outputs)
        sentences.emplace_back(output.text);
    const std::string& reference = entry->record.sentence;
    statistics = std::make_shared<const std::vector<metrics::Statistics>>(reference.empty() || sentences.empty()
                                                                              ? std::vector<metrics::Statistics>()
                                                                              : scorer.score(reference, sentences));
}

const session::OutputSummary* Item::output(session::Id system) const {
    return entry->output(system);
}

const session::OutputSummary* Item::diagnosed(session::Id system) const {
    const session::OutputSummary* found = output(system);
    return found && found->diagnosed && !found->failed && outline && outline->size > 0 ? found : nullptr;
}

const metrics::Statistics* Item::statisticsOf(session::Id system) const {
    const session::OutputSummary* found = output(system);
    return found && statistics && !statistics->empty() ? &(*statistics)[found - entry->outputs.data()] : nullptr;
}

void Item::forEachFlag(session::Id system, float threshold,
                       const std::function<void(const session::FindingSummary&, const Outline::Node*)>& visit) const {
    const session::OutputSummary* found = diagnosed(system);
    std::size_t first = 0;
    for (const session::OutputSummary* before = entry->outputs.data(); found && before != found; ++before)
        first += before->findings.size();
    for (std::size_t i = 0; found && i < found->findings.size(); ++i) {
        const int node = outline->places[first + i];
        if (found->findings[i].isFlag(threshold))
            visit(found->findings[i], node == amr::none ? nullptr : &outline->nodes[node]);
    }
}

bool Item::hasFlagOn(Phenomenon phenomenon, session::Id system, float threshold) const {
    bool found = false;
    forEachFlag(system, threshold, [&](const session::FindingSummary& flag, const Outline::Node* node) {
        found = found || (node && node->has(phenomenon)) ||
                ((flag.cause == Cause::EmptyText || flag.cause == Cause::UnrelatedText) && outline->has(phenomenon));
    });
    return found;
}

int Item::lostNodes(session::Id system, float threshold) const {
    int lost = 0;
    forEachFlag(system, threshold, [&](const session::FindingSummary& flag, const auto*) { lost += flag.lostNodes; });
    return std::min(lost, outline->size);
}

double Item::value(Measure measure, session::Id system, const Viewpoint& view) const {
    const auto sentenceScore = [&](session::Id whose, Measure first) {
        const metrics::Statistics* found = statisticsOf(whose);
        return found ? found->sentence(metricOf(measure, first)) : unknown;
    };
    if (measure >= Measure::BleuDifference)
        return sentenceScore(system, Measure::BleuDifference) - sentenceScore(view.against, Measure::BleuDifference);
    if (measure >= Measure::Bleu)
        return sentenceScore(system, Measure::Bleu);
    if (!outline || outline->size == 0 || (measure >= Measure::Flags && !diagnosed(system)))
        return unknown;
    if (measure < Measure::Flags)
        return std::array{outline->size, outline->depth, outline->reentrancies, outline->dependencyLength}.at(
            static_cast<std::size_t>(measure));
    if (measure == Measure::Expressed)
        return 100 - (100.0 * lostNodes(system, view.threshold) / outline->size);
    double result = 0;
    forEachFlag(system, view.threshold, [&](const session::FindingSummary& flag, const auto*) {
        const double confidence = flag.judgement == diagnosis::Judgement::Accepted ? 1 : flag.confidence;
        result = measure == Measure::Confidence ? std::max(result, 100 * confidence)
                                                : result + (measure == Measure::Flags ? 1 : confidence);
    });
    return result;
}

} // namespace amrlens::analysis
