#pragma once

#include "model/neural/input.h"

namespace amrlens::neural {

/// Distances from this one up share the last class.
inline constexpr int maxDistance = 15;

/// Two of an example's anchors, and the class that holds between them.
struct LabelledPair {
    int first = 0;
    int second = 0;
    int label = 0;
};

/// An output token, and the input tokens that the coverage layer should attend to when it writes it.
struct Guide {
    int outputToken = 0;
    std::vector<int> inputTokens;
};

/// What the checker is told about its items: a graph's nodes and re-entrant mentions, and a sentence's words.
struct Facts {
    /// Part of the model format, with room for more. The roles' features follow the others.
    static constexpr int plainFeatures = 640;
    static constexpr int featuresPerRole = 3;
    static constexpr int tieKinds = 16;

    /// What is asked of each item, in the order of the network's outputs; diagnosis::Verdict describes them.
    enum Question : std::uint8_t { Fault, Substituted, Polarity, Edge };
    static constexpr int questions = 4;

    struct Feature {
        std::uint16_t item = 0;
        std::uint16_t id = 0;
        float value = 1;
    };

    /// One item hears from another.
    struct Tie {
        std::uint16_t to = 0;
        std::uint16_t from = 0;
        std::uint8_t kind = 0;
        float strength = 1;
    };

    std::vector<Feature> features; ///< in the order of their items
    std::vector<Tie> ties;
    std::vector<std::int8_t> answers; ///< for training, a row for each item: 1, 0, or -1 where it is not known
};

/// For the generator, the input is a graph and the anchors are its pointers. For the role reader, the input is a
/// sentence and the anchors are its words. For the checker, the input spells the items, and each starts at its anchor.
struct Example {
    text::TokenIds input;
    text::TokenIds output;               ///< framed for the decoder
    std::vector<int> anchors;            ///< positions in the input
    std::vector<LabelledPair> relations; ///< class 0 is "no edge"
    std::vector<LabelledPair> distances;
    std::vector<Guide> guides;
    Facts facts;
    TokenEdges edges{}; ///< for a structural encoder

    int tokens() const { return static_cast<int>(input.size() + output.size()); }
};

} // namespace amrlens::neural
