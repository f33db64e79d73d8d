#include "model/neural/structural_network.h"

#include "model/neural/word_vocabulary.h"

namespace amrlens::neural {
namespace {

/// Keeps the logarithm of a token that has no probability finite.
constexpr double leastProbability = 1e-30;

/// The sources' keys and values side by side, padded to the longest.
struct Memory {
    explicit Memory(std::span<const Source> sources) {
        std::vector<at::Tensor> allKeys;
        std::vector<at::Tensor> allValues;
        std::int64_t longest = 0;
        for (const Source& source : sources) {
            allKeys.push_back(source.layers.front().keys);
            allValues.push_back(source.layers.front().values);
            longest = std::max(longest, source.states.size(0));
        }
        std::vector<std::int64_t> rows;
        std::vector<int> isPadding;
        std::int64_t first = 0;
        for (const Source& source : sources) {
            const std::int64_t length = source.states.size(0);
            for (std::int64_t token = 0; token < longest; ++token) {
                rows.push_back(first + std::min(token, length - 1));
                isPadding.push_back(token < length ? 0 : 1);
            }
            first += length;
        }
        const at::Device device = sources.front().states.device();
        const at::Tensor index = indexTensor(rows, device);
        keys = at::cat(allKeys).index_select(0, index).view({std::ssize(sources), longest, -1}).mT();
        values = at::cat(allValues).index_select(0, index).view({std::ssize(sources), longest, -1});
        bias = indexTensor(isPadding, device).view({-1, 1, longest}) * -1e9;
    }

    at::Tensor keys;
    at::Tensor values;
    at::Tensor bias;
};

Encoded withMaximum(const at::Tensor& tokens, const Structure& structure) {
    std::vector<at::Tensor> maxima;
    for (const at::Tensor& input : tokens.split_with_sizes(structure.lengths))
        maxima.push_back(input.amax(0));
    const at::Tensor whole = at::stack(maxima);
    return {tokens, {whole, whole}};
}

Encoded withLast(const at::Tensor& tokens, const Structure& structure) {
    const at::Tensor whole = tokens.index_select(0, indexTensor(structure.lasts, tokens.device()));
    return {tokens, {whole, whole}};
}

} // namespace

std::vector<std::function<Encoded(const at::Tensor&, const Structure&)>> StructuralNetwork::stagesOf(Weights& weights) {
    const hub::Architecture& shape = weights.architecture();
    const std::string name = shape.encoder.substr(0, shape.encoder.find('-'));
    const auto convolving = [&](std::int64_t width, auto withWhole) {
        return [gcn = Gcn(weights, width), withWhole](const at::Tensor& x, const Structure& structure) {
            return withWhole(gcn(x, structure), structure);
        };
    };
    if (name == "seq")
        return {BiLstm(weights, shape.embedding, shape.width)};
    if (name == "treelstm")
        return {TreeLstm(weights, shape.embedding, shape.width)};
    if (name == "seqtreelstm")
        return {BiLstm(weights, shape.embedding, shape.width), TreeLstm(weights, shape.width, shape.width)};
    if (name == "gcn")
        return {convolving(shape.embedding, withMaximum)};
    if (name == "seqgcn")
        return {BiLstm(weights, shape.embedding, shape.width), convolving(shape.width, withLast)};
    if (name == "gcnseq")
        return {convolving(shape.embedding, withLast), BiLstm(weights, shape.embedding, shape.width)};
    const auto besideEmbedding =
        [tree = TreeLstm(weights, shape.embedding, shape.embedding)](const at::Tensor& x, const Structure& structure) {
            return Encoded{at::cat({tree(x, structure).tokens, x}, 1), {}};
        };
    return {besideEmbedding, BiLstm(weights, std::int64_t{2} * shape.embedding, shape.width)};
}

StructuralNetwork::StructuralNetwork(Weights& weights, const hub::ModelFolder& model)
    : Network(model.decoding),
      m_table(weights.ownMatrix("embedding", std::ssize(model.addedTokens), model.architecture.embedding)),
      m_outputBias(weights.own("output.bias", {model.writtenTokens}, [&] { return at::zeros({model.writtenTokens}); })),
      m_stages(stagesOf(weights)),
      m_input(weights, "decoder.input", std::int64_t{4} * model.architecture.width, m_table.size(1)),
      m_state(weights.ownMatrix("decoder.state", m_input.weight.size(0), m_table.size(1) + model.architecture.width)),
      m_keys(weights.ownMatrix("decoder.keys", model.architecture.width, model.architecture.width)),
      m_values(weights.ownMatrix("decoder.values", m_table.size(1), model.architecture.width)),
      m_attentional(weights, "decoder.attentional", m_table.size(1), model.architecture.width),
      m_copying(weights, "decoder.copying", 1, m_table.size(1)) {}

at::Tensor StructuralNetwork::embed(text::TokenIds ids) const {
    std::ranges::replace_if(ids, [&](int id) { return id >= m_table.size(0); }, WordVocabulary::unknown);
    // The table is the output layer too, which wants far smaller numbers.
    return m_table.index_select(0, indexTensor(ids, m_table.device())) * std::sqrt(m_table.size(1));
}

std::vector<Source> StructuralNetwork::sourcesOf(std::span<const Input> inputs, const std::stop_token& stop,
                                                 const Dropout& drop) const {
    hub::throwIfCancelled(stop);
    const Structure structure(inputs);
    Encoded encoded{embed(structure.ids), {}};
    for (const auto& stage : m_stages)
        encoded = stage(drop(encoded.tokens), structure);
    const auto split = [&](const at::Tensor& rows) { return rows.split_with_sizes(structure.lengths); };
    const std::vector<at::Tensor> states = split(encoded.tokens);
    const std::vector<at::Tensor> keys = split(at::linear(encoded.tokens, m_keys));
    const std::vector<at::Tensor> values = split(at::linear(encoded.tokens, m_values));
    const std::vector<at::Tensor> ids = split(indexTensor(structure.ids, m_table.device()));
    const std::vector<at::Tensor> starts = at::stack({encoded.whole.h, encoded.whole.c}, 1).unbind(0);
    std::vector<Source> sources;
    sources.reserve(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i)
        sources.push_back({states[i], {{keys[i], values[i]}}, ids[i], starts[i]});
    return sources;
}

std::pair<at::Tensor, at::Tensor> StructuralNetwork::unroll(const text::TokenIds& tokens,
                                                            std::span<const Source> sources, State& state,
                                                            const Dropout& drop) const {
    const std::int64_t rows = state.fed.size(0);
    const std::int64_t count = std::ssize(sources);
    const std::vector<std::int64_t> steps(tokens.size() / rows, rows);
    const Memory memory(sources);
    const Recurrence gates(m_input(drop(embed(tokens))), steps, m_state);
    const Recurrence own(m_attentional.bias.repeat({std::ssize(tokens), 1}), steps, m_attentional.weight);
    std::vector<at::Tensor> hidden;
    std::vector<at::Tensor> attention;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        state.lstm = LstmState::after(gates(step, at::cat({state.fed, state.lstm.h}, 1)), state.lstm.c);
        attention.push_back(
            at::baddbmm(memory.bias, state.lstm.h.view({count, rows / count, -1}), memory.keys).softmax(2));
        hidden.push_back(
            drop(at::baddbmm(own(step, state.lstm.h).view({count, rows / count, -1}), attention.back(), memory.values)
                     .tanh()));
        state.fed = hidden.back().view({rows, -1});
    }
    return {at::stack(hidden, 2), at::stack(attention, 2)};
}

Decoded StructuralNetwork::decode(std::span<const text::TokenIds> tokens, std::span<const Source> sources,
                                  DecoderCache* cache, std::vector<at::Tensor>* allLayers, const Dropout& drop) const {
    State state;
    if (cache && cache->steps() > 0) {
        state = {LstmState{cache->layers[0], cache->layers[1]}.rows(cache->parents),
                 cache->layers[2].index_select(0, cache->parents)};
    } else {
        std::vector<at::Tensor> starts;
        std::ranges::transform(sources, std::back_inserter(starts), &Source::start);
        const std::vector<at::Tensor> both = at::stack(starts).unbind(1);
        state = {{both[0], both[1]}, both[0].new_zeros({std::ssize(sources), m_table.size(1)})};
    }

    // Beams stand side by side in one step; whole sequences are padded to the longest.
    const std::size_t longest = std::ranges::max(tokens, {}, &text::TokenIds::size).size();
    text::TokenIds byStep(tokens.size() * longest);
    Decoded decoded;
    std::vector<std::size_t> used;
    for (std::size_t source = 0; source < tokens.size(); ++source) {
        decoded.hidden.lengths.push_back(std::ssize(tokens[source]));
        for (std::size_t i = 0; i < tokens[source].size(); ++i) {
            used.push_back((source * longest) + i);
            byStep[cache ? used.back() : (i * tokens.size()) + source] = tokens[source][i];
        }
    }
    const auto [hidden, attention] = unroll(byStep, sources, state, drop);
    if (cache) {
        cache->addStep(state.fed.size(0));
        cache->layers = {state.lstm.h, state.lstm.c, state.fed};
    }
    decoded.hidden.states = hidden.flatten(0, 2).index_select(0, indexTensor(used, hidden.device()));
    for (const at::Tensor& padded : attention.flatten(1, 2).unbind(0)) {
        const std::size_t source = decoded.attention.size();
        decoded.attention.push_back(
            padded.narrow(0, 0, decoded.hidden.lengths[source]).narrow(1, 0, sources[source].states.size(0)));
        if (allLayers)
            allLayers->push_back(decoded.attention.back().unsqueeze(0));
    }
    return decoded;
}

std::pair<at::Tensor, at::Tensor> StructuralNetwork::choices(const at::Tensor& hidden) const {
    return {at::linear(hidden, m_table.narrow(0, 0, m_outputBias.size(0)), m_outputBias).softmax(1),
            m_copying(hidden).sigmoid()};
}

at::Tensor StructuralNetwork::nextLogits(const Decoded& decoded, std::span<const Source> sources) const {
    const auto [own, copies] = choices(decoded.hidden.states);
    std::vector<at::Tensor> ids;
    std::ranges::transform(sources, std::back_inserter(ids), &Source::ids);
    const std::int64_t columns = std::max(m_table.size(0), at::cat(ids).max().item<std::int64_t>() + 1);
    const at::Tensor all = own.new_full({own.size(0), columns}, leastProbability);
    all.narrow(1, 0, own.size(1)).addcmul_(own, 1 - copies);
    const std::vector<at::Tensor> shares = copies.split_with_sizes(decoded.hidden.lengths);
    const std::vector<at::Tensor> parts = all.split_with_sizes(decoded.hidden.lengths);
    for (std::size_t i = 0; i < parts.size(); ++i)
        parts[i].scatter_add_(1, ids[i].expand_as(decoded.attention[i]), decoded.attention[i] * shares[i]);
    return all.log_();
}

at::Tensor StructuralNetwork::logProbabilities(const Decoded& decoded, std::span<const Source> sources,
                                               const at::Tensor& tokens) const {
    const auto [own, copies] = choices(decoded.hidden.states);
    const at::Tensor wanted = tokens.unsqueeze(1);
    std::vector<at::Tensor> attended;
    for (const at::Tensor& part : wanted.split_with_sizes(decoded.hidden.lengths))
        attended.push_back((decoded.attention[attended.size()] * (part == sources[attended.size()].ids)).sum(1, true));
    const at::Tensor written = own.gather(1, wanted.clamp_max(own.size(1) - 1)) * (wanted < own.size(1));
    return ((written * (1 - copies)) + (at::cat(attended) * copies) + leastProbability).log().squeeze(1);
}

} // namespace amrlens::neural
