#pragma once

#include "model/amr/linearisation.h"
#include "model/hub/model_folder.h"
#include "model/neural/checkpoint.h"
#include "model/neural/frame.h"
#include "model/neural/input.h"

namespace amrlens::neural {

/// A graph as the encoder reads it, with its frame.
struct GraphInput : Input {
    std::vector<int> nodeOfToken;        ///< amr::none for brackets, roles and the frame
    std::vector<bool> spellsLabel;       ///< whether the token is part of a concept or constant, and no pointer
    std::vector<int> pointerToken;       ///< for each node, the pointer before its concept, or amr::none
    std::string problem;                 ///< why the model cannot read this graph; empty when it can
    std::map<int, std::string> wordings; ///< what a model that copies writes for each of these ids
    std::vector<std::pair<int, std::vector<int>>> names; ///< each token that stands for a whole name, and its strings

    void append(int id, int node = amr::none, bool isLabel = false) {
        ids.push_back(id);
        nodeOfToken.push_back(node);
        spellsLabel.push_back(isLabel);
    }
};

/// How one kind of generator has its graphs and sentences spelled. Immutable.
class Vocabulary {
public:
    /// Throws std::runtime_error, naming the cause, where the linearisation, the tokeniser and the weights do not fit.
    /// A structural model has no tokeniser.
    static std::unique_ptr<const Vocabulary> create(const hub::ModelFolder& model, const Config& config,
                                                    std::shared_ptr<const text::Tokeniser> tokeniser);
    /// Which of the field's generators a checkpoint is. Throws std::runtime_error when it is none.
    static hub::Linearisation identify(const Config& config, const text::Tokeniser& tokeniser);

    explicit Vocabulary(Frame frame) : m_frame(std::move(frame)) {}
    Vocabulary(const Vocabulary&) = delete;
    Vocabulary& operator=(const Vocabulary&) = delete;
    virtual ~Vocabulary() = default;

    virtual GraphInput encode(const amr::Graph& graph) const = 0;
    /// For each token that the model adds to its backbone's, the subwords whose mean is its first embedding.
    virtual std::vector<text::TokenIds> seeds() const { return {}; }
    /// Adds to the number of each pointer, where the vocabulary has the pointers for it.
    virtual void shiftPointers(text::TokenIds& /*input*/, int /*by*/) const {}

    /// Without the frame.
    virtual text::Subwords encodeSentence(std::string_view sentence, const GraphInput& input) const = 0;
    /// Of an output with its frame.
    virtual text::Subwords decode(const text::TokenIds& output, const GraphInput& input) const = 0;
    /// One token as text, its leading space included. A special one is such as "<s>".
    virtual std::string spelling(int id, const GraphInput& input) const = 0;
    /// The most that a sentence takes to say the word.
    virtual int tokensIn(const std::string& word) const = 0;
    const Frame& frame() const { return m_frame; }

private:
    Frame m_frame;
};

} // namespace amrlens::neural
