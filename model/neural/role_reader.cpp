#include "model/neural/role_reader.h"

#include "model/neural/role_network.h"
#include "model/neural/to_matrix.h"

namespace amrlens::neural {

struct RoleReader::Loaded {
    Loaded(Weights weights, const hub::ModelFolder& model) : embedding(weights, {}), network(weights, model) {}

    TokenEmbedding embedding;
    RoleNetwork network;
};

RoleReader::RoleReader(const hub::ModelFolder& model, const std::filesystem::path& backbone, Runtime runtime,
                       const std::stop_token& stop) {
    const c10::InferenceMode inference;
    m_loaded = std::make_unique<Loaded>(Weights(model, backbone, runtime, Weights::Use::Inference, stop), model);
}

RoleReader::~RoleReader() = default;

std::vector<Matrix> RoleReader::read(std::span<const Example> sentences, const std::stop_token& stop) const {
    const c10::InferenceMode inference;
    std::vector<text::TokenIds> inputs;
    for (const Example& sentence : sentences)
        inputs.push_back(sentence.input);
    std::vector<Matrix> result;
    for (const at::Tensor& states : m_loaded->network.encoder(m_loaded->embedding(inputs), stop).split()) {
        const std::vector<int>& anchors = sentences[result.size()].anchors;
        std::vector<int> firsts;
        std::vector<int> seconds;
        for (int second = 0; second < std::ssize(anchors); ++second) {
            for (int first = 0; first < second; ++first) {
                firsts.push_back(first);
                seconds.push_back(second);
            }
        }
        const at::Tensor anchored = states.index_select(0, indexTensor(anchors, states.device()));
        result.push_back(toMatrix(m_loaded->network.classifier(anchored, firsts, seconds).softmax(1)));
    }
    return result;
}

} // namespace amrlens::neural
