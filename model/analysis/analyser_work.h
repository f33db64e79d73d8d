#pragma once

#include "model/analysis/analyser.h"

namespace amrlens::analysis {

/// One task on its way through the models.
struct Analyser::Work {
    const amr::Graph* graph;
    session::Output* output;
    neural::GraphInput input;
    text::Subwords sentence;
    neural::Matrix attention;

    neural::Input encoded() const { return {input.ids, input.edges}; }

    void take(const text::TokenIds& ids, const neural::Vocabulary& vocabulary) {
        sentence = vocabulary.decode(ids, input);
        output->text = sentence.text;
        output->outputIds = ids;
    }

    /// The row of attention that writes a sentence's first subword; the earlier ones write the frame.
    static int firstRowOf(const neural::Frame& frame) { return static_cast<int>(frame.start.size()) - 1; }

    /// A node's attention is the sum over its concept and pointers. The strings of a name share its placeholder's.
    std::vector<float> onNodes(std::span<const float> row) const {
        std::vector<float> nodes(graph->size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (const int node = input.nodeOfToken[column]; node != amr::none)
                nodes[node] += row[column];
        }
        for (const auto& [column, parts] : input.names) {
            for (const int part : parts)
                nodes[part] = row[column] / static_cast<float>(parts.size());
        }
        return nodes;
    }

    /// A word's attention is the mean of its subwords'.
    diagnosis::Heat heatOf(const std::vector<text::Word>& words, const neural::Matrix& rows,
                           const neural::Frame& frame) const {
        const std::vector<text::Span> tokens = text::tokensOfEachWord(sentence.spans, words);
        diagnosis::Heat heat{static_cast<int>(tokens.size()), std::vector<float>(tokens.size() * graph->size())};
        for (std::size_t word = 0; word < tokens.size(); ++word) {
            for (int token = tokens[word].begin; token < tokens[word].end; ++token) {
                const std::vector<float> nodes = onNodes(rows.row(token + firstRowOf(frame)));
                for (std::size_t node = 0; node < nodes.size(); ++node)
                    heat.values[(node * tokens.size()) + word] += nodes[node] / static_cast<float>(tokens[word].size());
            }
        }
        return heat;
    }
};

} // namespace amrlens::analysis
