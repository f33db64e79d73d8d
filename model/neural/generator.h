#pragma once

#include "model/hub/model_folder.h"
#include "model/neural/frame.h"
#include "model/neural/input.h"
#include "model/neural/runtime.h"

#include <memory>
#include <span>

namespace amrlens::neural {

/// Row-major.
struct Matrix {
    int columns = 0;
    std::vector<float> values;

    int rows() const { return columns == 0 ? 0 : static_cast<int>(values.size()) / columns; }
    std::span<const float> row(int index) const {
        return std::span(values).subspan(static_cast<std::size_t>(index) * columns, columns);
    }
};

struct SearchOptions {
    int beams = 5;
    int minLength = 0; ///< of the output with its frame
    int maxLength = 0; ///< likewise; 0 means 32 more than the input's
    bool withAttention = false;
    text::TokenIds prefix{}; ///< subwords that every output must start with
    Frame frame{};
    bool withHistory = false;
};

/// How much attention a faithful sentence gives to each node of an input.
struct CoverageGoal {
    struct Range {
        float least = 0;
        float most = 0;
    };

    std::vector<int> nodeOfToken; ///< negative for a token of no node
    std::vector<Range> nodes;
};

/// An output that the search finished.
struct Hypothesis {
    text::TokenIds ids;
    float score = 0;
};

/// What the decoder does as it writes a given output. Row i is for output token i + 1.
struct Trace {
    std::vector<float> probabilities; ///< of the token
    Matrix bestProbabilities;         ///< of the likeliest tokens
    std::vector<int> bestTokens;      ///< in the same places
    int headsPerLayer = 0;
    std::vector<Matrix> heads; ///< cross-attention over the input, layer after layer
};

/// A continuation that the search weighed at one step.
struct Branch {
    enum class Fate : std::uint8_t { Kept, Finished, Dropped };

    int parent = 0; ///< its place among the branches of the step before
    int token = 0;
    float score = 0;
    Fate fate = Fate::Dropped;
};

/// What the reconstruction heads make of some input tokens: a row for each ordered pair of them.
struct Reconstruction {
    Matrix relations; ///< the probabilities of no edge, and of each of the model's roles
    Matrix distances;
};

struct Generated {
    text::TokenIds ids;                       ///< with the frame
    Matrix attention;                         ///< see Generator::attend; empty unless asked for
    std::vector<Hypothesis> hypotheses;       ///< the best first
    std::vector<std::vector<Branch>> history; ///< each step's best, the best first; empty unless asked for
};

/// The AMR-to-text model. Calls block, and throw hub::Cancelled soon after a stop is requested.
/// Inputs and outputs come with their frames, and must be no longer than maxTokens().
class Generator {
public:
    Generator(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
              const std::stop_token& stop = {});
    ~Generator();
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;

    int maxTokens() const;

    /// Beam search over all the inputs at once. `goals`, one for each input or none, steer it as the model's
    /// Decoding says.
    std::vector<Generated> generate(std::span<const Input> inputs, const SearchOptions& options,
                                    std::span<const CoverageGoal> goals = {}, const std::stop_token& stop = {}) const;
    /// For each given output, row i is the attention over the input with which output token i + 1 is written:
    /// the coverage layer's, given that token, or in a model without one the last decoder layer's.
    std::vector<Matrix> attend(std::span<const Input> inputs, std::span<const text::TokenIds> outputs,
                               const std::stop_token& stop = {}) const;
    /// The log-probability of each output after the `given` tokens of its frame, its end included.
    std::vector<double> score(std::span<const Input> inputs, std::span<const text::TokenIds> outputs, int given,
                              const std::stop_token& stop = {}) const;
    /// Empty for a model without the heads.
    Reconstruction reconstruct(const Input& input, const std::vector<int>& anchors) const;
    /// The encoder's state for each token.
    Matrix encode(const Input& input) const;
    Trace trace(const Input& input, const text::TokenIds& output, int choices) const;
    /// Row i holds the logits for output token i + 1.
    Matrix logits(const Input& input, const text::TokenIds& output) const;

private:
    struct Loaded;
    std::unique_ptr<const Loaded> m_loaded;
};

} // namespace amrlens::neural
