#pragma once

#include "model/diagnosis/heat.h"

#include <cstdint>
#include <string>

namespace amrlens::analysis {

/// How the model reads one graph and writes one sentence. It is worked out on demand; only lessons store it.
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

    /// A continuation that the model's own search weighed at one step.
    struct Branch {
        enum class Fate : std::uint8_t { Kept, Finished, Dropped, Chosen };

        int parent = 0; ///< its place among the branches of the step before
        std::string text;
        float score = 0; ///< log-probability and coverage so far
        Fate fate = Fate::Dropped;
    };
    /// What the reconstruction heads read from the encoder's states of two nodes.
    struct Recovered {
        int source = 0;
        int target = 0;
        std::string role; ///< the likeliest; empty for no edge
        float probability = 0;
        int distance = 0;
    };
    /// The heads are not asked about a graph with more variables.
    static constexpr int mostRecovered = 60;

    std::vector<std::vector<Branch>> search; ///< step after step, the best first
    std::vector<Recovered> recovered;        ///< for each ordered pair of variables; empty in a model without the heads
    std::vector<std::string> input;          ///< each token that the encoder reads
    std::vector<Step> steps;                 ///< each subword of the sentence, and its end
    std::vector<Candidate> candidates;
    int headsPerLayer = 0;
    std::vector<diagnosis::Heat> heads; ///< the decoder's cross-attention, layer after layer
};

} // namespace amrlens::analysis
