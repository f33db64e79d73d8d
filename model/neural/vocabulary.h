#pragma once

#include "model/amr/linearisation.h"
#include "model/hub/model_folder.h"
#include "model/neural/checkpoint.h"
#include "model/neural/frame.h"

namespace amrlens::neural {

/// A graph as the encoder reads it, with its frame.
struct GraphInput {
    text::TokenIds ids;
    std::vector<int> nodeOfToken;  ///< amr::none for brackets, roles and the frame
    std::vector<bool> spellsLabel; ///< whether the token is part of a concept or constant, and no pointer
    std::vector<int> pointerToken; ///< for each node, the pointer before its concept, or amr::none
    std::string problem;           ///< why the model cannot read this graph; empty when it can

    void append(int id, int node = amr::none, bool isLabel = false) {
        ids.push_back(id);
        nodeOfToken.push_back(node);
        spellsLabel.push_back(isLabel);
    }
};

/// How one kind of generator has its graphs and sentences spelled. Immutable.
class Vocabulary {
public:
    /// How the model was taught to write.
    struct Habits {
        Frame frame;
        bool leadingSpace = false; ///< a sentence's first word has a space before it, like the rest
        bool closesGaps = false;   ///< see text::Tokeniser::decode()
        bool writesAdded = false;  ///< otherwise the added tokens are left out of a sentence
    };

    /// Throws std::runtime_error, naming the cause, where the linearisation, the tokeniser and the weights do not fit.
    static std::unique_ptr<const Vocabulary> create(const hub::ModelFolder& model, const Config& config,
                                                    std::shared_ptr<const text::Tokeniser> tokeniser);
    /// Which of the field's generators a checkpoint is. Throws std::runtime_error when it is none.
    static hub::Linearisation identify(const Config& config, const text::Tokeniser& tokeniser);

    /// `added` spells the tokens from `firstAdded` on.
    Vocabulary(std::shared_ptr<const text::Tokeniser> tokeniser, Habits habits, std::vector<std::string> added,
               int firstAdded);
    Vocabulary(const Vocabulary&) = delete;
    Vocabulary& operator=(const Vocabulary&) = delete;
    virtual ~Vocabulary() = default;

    virtual GraphInput encode(const amr::Graph& graph) const = 0;
    /// For each token that the model adds to its backbone's, the subwords whose mean is its first embedding.
    virtual std::vector<text::TokenIds> seeds() const { return {}; }
    /// Adds to the number of each pointer, where the vocabulary has the pointers for it.
    virtual void shiftPointers(text::TokenIds& /*input*/, int /*by*/) const {}

    /// Without the frame.
    text::Subwords encodeSentence(std::string_view sentence) const;
    /// Of an output with its frame.
    text::Subwords decode(const text::TokenIds& output) const;
    /// One token as text, its leading space included. A special one is "<s>" or "</s>".
    std::string spelling(int id) const;
    const text::Tokeniser& tokeniser() const { return *m_tokeniser; }
    const Frame& frame() const { return m_habits.frame; }

protected:
    /// The id of an added token, or amr::none.
    int added(std::string_view token) const;

private:
    std::shared_ptr<const text::Tokeniser> m_tokeniser;
    Habits m_habits;
    std::vector<std::string> m_added;
    int m_firstAdded;
    std::unordered_map<std::string, int> m_ids;
};

} // namespace amrlens::neural
