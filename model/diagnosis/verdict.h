#pragma once

#include <cmath>
#include <vector>

namespace amrlens::diagnosis {

/// The checker's answer about one graph and sentence, as log-odds.
struct Verdict {
    struct Score {
        float fault = 0;       ///< that no word expresses the node, or that the word expresses no node
        float substituted = 0; ///< given a fault: that a wrong word stands in a node's place
    };

    std::vector<Score> nodes;
    std::vector<float> polarities; ///< per node: that only one of graph and sentence negates it
    std::vector<float> edges;      ///< that the sentence relates the two ends otherwise
    std::vector<Score> words;
    bool isCheckers = true; ///< otherwise it comes from matching words
};

/// Below this, a score is not worth making a finding of.
inline constexpr float negligibleLogOdds = -5;

inline float probabilityOf(double logOdds) {
    return static_cast<float>(1 / (1 + std::exp(-logOdds)));
}

/// The log-odds that two independent things are both so.
inline float bothOf(float first, float second) {
    return static_cast<float>(
        -std::log(std::exp(-double{first}) + std::exp(-double{second}) + std::exp(-double{first} - second)));
}

} // namespace amrlens::diagnosis
