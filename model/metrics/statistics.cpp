#include "model/metrics/counts.h"
#include "model/metrics/scorer.h"

#include <cmath>

namespace amrlens::metrics {
namespace {

using Counts = decltype(Statistics::counts);
static_assert(at::meteorChunks < std::tuple_size_v<Counts>);

double ratio(double part, double whole) {
    return part / whole;
}

/// Papineni et al. 2002, with smoothing method 3 of Chen and Cherry 2014.
double bleu(const Counts& counts, bool effectiveOrder) {
    if (counts[at::bleuMatches] == 0)
        return 0;
    double product = 1;
    double smoothed = 1;
    int orders = 0;
    for (; orders < at::bleuOrders && counts[at::bleuHypothesis + orders] > 0; ++orders) {
        const int matches = counts[at::bleuMatches + orders];
        if (matches == 0)
            smoothed /= 2;
        product *= ratio(matches > 0 ? matches : smoothed, counts[at::bleuHypothesis + orders]);
    }
    if (orders < at::bleuOrders && !effectiveOrder)
        return 0;
    const double shortfall = ratio(counts[at::bleuReferenceLength], counts[at::bleuHypothesis]);
    return 100 * (shortfall > 1 ? std::exp(1 - shortfall) : 1) * std::pow(product, 1.0 / orders);
}

/// Popović 2017, averaged as sacreBLEU does: precision and recall first, over the orders that both sides have.
double chrf(const Counts& counts) {
    constexpr double betaSquared = 4;
    double precision = 0;
    double recall = 0;
    int orders = 0;
    for (int order = 0; order < at::chrfOrders; ++order) {
        if (counts[at::chrfHypothesis + order] == 0 || counts[at::chrfReference + order] == 0)
            continue;
        precision += ratio(counts[at::chrfMatches + order], counts[at::chrfHypothesis + order]);
        recall += ratio(counts[at::chrfMatches + order], counts[at::chrfReference + order]);
        ++orders;
    }
    if (precision == 0)
        return 0;
    return 100 * (1 + betaSquared) * precision * recall / ((betaSquared * precision) + recall) / orders;
}

/// Denkowski and Lavie 2014, with the parameters for ranking English.
double meteor(const Counts& counts) {
    constexpr double alpha = 0.85;
    constexpr double beta = 0.2;
    constexpr double gamma = 0.6;
    if (counts[at::meteorMatchedWords] == 0)
        return 0;
    const double precision = ratio(counts[at::meteorHypothesisMatched], counts[at::meteorHypothesisWeight]);
    const double recall = ratio(counts[at::meteorReferenceMatched], counts[at::meteorReferenceWeight]);
    const double mean = precision * recall / ((alpha * precision) + ((1 - alpha) * recall));
    const double fragmentation = 2 * ratio(counts[at::meteorChunks], counts[at::meteorMatchedWords]);
    return 100 * mean * (1 - (gamma * std::pow(fragmentation, beta)));
}

} // namespace

double Statistics::corpus(Metric metric) const {
    return metric == Metric::Bleu ? bleu(counts, false) : sentence(metric);
}

double Statistics::sentence(Metric metric) const {
    if (metric == Metric::Bleu)
        return bleu(counts, true);
    return metric == Metric::Chrf ? chrf(counts) : meteor(counts);
}

} // namespace amrlens::metrics
