#pragma once

#include "model/diagnosis/heat.h"

#include <string>

namespace amrlens::analysis {

/// How the model reads one graph and writes one sentence. It is worked out on demand and never stored.
struct Explanation {
    struct Choice {
        std::string text; ///< with its leading space; empty for the end of the sentence
        float probability = 0;
    };

    struct Step {
        Choice written;
        int offset = 0;                   ///< where it starts in the sentence, in bytes
        std::vector<Choice> alternatives; ///< the likeliest others
    };

    struct Candidate {
        std::string text;
        float score = 0; ///< the search's own: log-probability and coverage, by length
    };

    std::vector<std::string> input; ///< each token that the encoder reads
    std::vector<Step> steps;        ///< each subword of the sentence, and its end
    std::vector<Candidate> candidates;
    int headsPerLayer = 0;
    std::vector<diagnosis::Heat> heads; ///< the decoder's cross-attention, layer after layer
};

} // namespace amrlens::analysis
