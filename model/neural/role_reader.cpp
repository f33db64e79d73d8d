#include "model/neural/role_reader.h"

#include "model/neural/role_network.h"
#include "model/neural/to_matrix.h"

namespace amrlens::neural {

struct RoleReader::Loaded {
    Loaded(Weights weights, const hub::ModelFolder& model)
        : maxTokens(weights.config().maxPositions), embedding(weights, {}), network(weights, model) {}

    std::int64_t maxTokens;
    TokenEmbedding embedding;
    RoleNetwork network;
};

RoleReader::RoleReader(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
                       const std::stop_token& stop) {
    const c10::InferenceMode inference;
    m_loaded = std::make_unique<Loaded>(Weights(model, backbone, runtime, stop), model);
}

RoleReader::~RoleReader() = default;

std::vector<Matrix> RoleReader::read(std::span<const Example> sentences, const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    std::vector<text::TokenIds> pieces;
    std::vector<std::int64_t> lengths;
    for (const Example& sentence : sentences) {
        lengths.push_back(std::ssize(sentence.input));
        for (std::int64_t first = 0; first < lengths.back(); first += m_loaded->maxTokens)
            pieces.emplace_back(sentence.input.begin() + first,
                                sentence.input.begin() + std::min(first + m_loaded->maxTokens, lengths.back()));
    }
    std::vector<Matrix> result;
    for (const at::Tensor& states :
         m_loaded->network.encoder(m_loaded->embedding(pieces), stop).states.split_with_sizes(lengths)) {
        const std::vector<int>& anchors = sentences[result.size()].anchors;
        std::vector<int> firsts;
        std::vector<int> seconds;
        for (const LabelledPair& pair : sentences[result.size()].relations) {
            firsts.push_back(pair.first);
            seconds.push_back(pair.second);
        }
        const at::Tensor anchored = states.index_select(0, indexTensor(anchors, states.device()));
        result.push_back(toMatrix(m_loaded->network.classifier(anchored, firsts, seconds).softmax(1)));
    }
    return result;
}

} // namespace amrlens::neural
