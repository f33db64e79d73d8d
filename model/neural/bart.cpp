#include "model/neural/bart.h"

namespace amrlens::neural {
namespace {

/// BART's position table has two unused rows at its start.
constexpr std::int64_t positionOffset = 2;

/// Cuts tokens by (parts × width) into `parts` tensors of 1 by heads by tokens by head width.
std::vector<at::Tensor> splitHeads(const at::Tensor& x, std::int64_t parts, std::int64_t heads) {
    std::vector<at::Tensor> result = x.view({1, x.size(0), parts, heads, -1}).unbind(2);
    for (at::Tensor& part : result)
        part = part.transpose(1, 2);
    return result;
}

at::Tensor joinHeads(const at::Tensor& x) {
    return x.transpose(1, 2).reshape({-1, x.size(1) * x.size(3)});
}

std::string layerPrefix(const std::string& stack, int layer) {
    return stack + ".layers." + std::to_string(layer) + '.';
}

} // namespace

TokenEmbedding::TokenEmbedding(Weights& weights, const std::vector<text::TokenIds>& added)
    : m_table(weights.shared("shared.weight", {weights.config().vocabularySize, weights.config().width})) {
    if (added.empty())
        return;
    m_added = weights.own("added_tokens.weight", {std::ssize(added), weights.config().width}, [&] {
        std::vector<at::Tensor> rows;
        rows.reserve(added.size());
        for (const text::TokenIds& subwords : added)
            rows.push_back(m_table.index_select(0, indexTensor(subwords, m_table.device())).mean(0));
        return at::stack(rows);
    });
}

Packed TokenEmbedding::operator()(std::span<const text::TokenIds> sequences) const {
    Packed result;
    text::TokenIds all;
    for (const text::TokenIds& sequence : sequences) {
        all.insert(all.end(), sequence.begin(), sequence.end());
        result.lengths.push_back(std::ssize(sequence));
    }
    const at::Tensor ids = indexTensor(all, m_table.device());
    const std::int64_t known = m_table.size(0);
    if (!m_added.defined() || std::ranges::max(all) < known) {
        result.states = m_table.index_select(0, ids);
    } else {
        result.states = at::where((ids < known).unsqueeze(1), m_table.index_select(0, ids.clamp_max(known - 1)),
                                  m_added.index_select(0, (ids - known).clamp_min(0)));
    }
    return result;
}

PositionEmbedding::PositionEmbedding(Weights& weights, const std::string& prefix)
    : m_table(weights.frozen(prefix + ".embed_positions.weight",
                             {weights.config().maxPositions + positionOffset, weights.config().width})),
      m_norm(weights, prefix + ".layernorm_embedding") {}

at::Tensor PositionEmbedding::operator()(const Packed& tokens) const {
    std::vector<at::Tensor> rows;
    rows.reserve(tokens.lengths.size());
    for (const std::int64_t length : tokens.lengths)
        rows.push_back(m_table.narrow(0, positionOffset, length));
    return m_norm(tokens.states + at::cat(rows));
}

at::Tensor PositionEmbedding::operator()(const at::Tensor& tokens, std::int64_t position) const {
    return m_norm(tokens + m_table[position + positionOffset]);
}

SelfAttention::SelfAttention(Weights& weights, const std::string& prefix)
    : m_heads(weights.config().heads),
      m_projection(weights, prefix + "self_attn.", "qkv_proj", {"q_proj", "k_proj", "v_proj"}, weights.config().width,
                   weights.config().width),
      m_output(weights, prefix + "self_attn.", "out_proj", weights.config().width, weights.config().width),
      m_norm(weights, prefix + "self_attn_layer_norm") {}

at::Tensor SelfAttention::operator()(const at::Tensor& x, at::IntArrayRef lengths, bool causal) const {
    std::vector<at::Tensor> contexts;
    for (const at::Tensor& sequence : m_projection(x).split_with_sizes(lengths)) {
        const std::vector<at::Tensor> qkv = splitHeads(sequence, 3, m_heads);
        contexts.push_back(joinHeads(at::scaled_dot_product_attention(qkv[0], qkv[1], qkv[2], {}, 0, causal)));
    }
    return m_norm(x + m_output(at::cat(contexts)));
}

void DecoderCache::addStep(std::int64_t beams) {
    const at::Tensor own = at::arange(beams).unsqueeze(0);
    if (steps() == 0) {
        lineage = own;
        return;
    }
    const at::Tensor inherited = lineage.index_select(1, parents.cpu());
    settled = lineage.size(1) == beams ? inherited.eq(lineage).all(1).cumprod(0).sum().item<std::int64_t>() : 0;
    lineage = at::cat({inherited, own});
}

at::Tensor SelfAttention::step(const at::Tensor& x, DecoderCache& cache, std::size_t layer) const {
    constexpr std::int64_t room = 16;
    at::Tensor& cached = cache.layers[layer];
    const std::int64_t beams = x.size(0);
    const std::int64_t width = x.size(1);
    const std::int64_t past = cache.steps() - 1;
    const at::Tensor projected = m_projection(x);
    if (past == 0 || past == cached.size(0) || beams != cached.size(1)) {
        const at::Tensor old = std::exchange(cached, at::empty({past + room, beams, 2 * width}, x.options()));
        if (at::Tensor kept = cached.narrow(0, 0, past); past > 0)
            at::index_select_out(kept, old.narrow(0, 0, past), 1, cache.parents);
    } else {
        const at::Tensor moved = cached.slice(0, cache.settled, past);
        moved.copy_(moved.index_select(1, cache.parents));
    }
    const at::Tensor grown = cached.narrow(0, 0, past + 1);
    grown[past].copy_(projected.narrow(1, width, 2 * width));

    const at::Tensor query = projected.narrow(1, 0, width).view({beams, m_heads, 1, -1});
    const at::Tensor keyValue = grown.view({past + 1, beams, 2, m_heads, -1}).permute({2, 1, 3, 0, 4});
    return m_norm(x + m_output(joinHeads(at::scaled_dot_product_attention(query, keyValue[0], keyValue[1]))));
}

CrossAttention::CrossAttention(Weights& weights, const std::string& prefix)
    : m_heads(weights.config().heads),
      m_query(weights, prefix + "encoder_attn.", "q_proj", weights.config().width, weights.config().width),
      m_keyValue(weights, prefix + "encoder_attn.", "kv_proj", {"k_proj", "v_proj"}, weights.config().width,
                 weights.config().width),
      m_output(weights, prefix + "encoder_attn.", "out_proj", weights.config().width, weights.config().width),
      m_norm(weights, prefix + "encoder_attn_layer_norm") {}

std::vector<KeysAndValues> CrossAttention::read(const Packed& encoded) const {
    std::vector<KeysAndValues> result;
    for (const at::Tensor& sequence : m_keyValue(encoded.states).split_with_sizes(encoded.lengths)) {
        const std::vector<at::Tensor> parts = splitHeads(sequence, 2, m_heads);
        result.push_back({parts[0], parts[1]});
    }
    return result;
}

at::Tensor CrossAttention::operator()(const at::Tensor& x, at::IntArrayRef lengths, std::span<const Source> sources,
                                      std::size_t layer, std::vector<at::Tensor>* attention) const {
    std::vector<at::Tensor> contexts;
    for (const at::Tensor& sequence : m_query(x).split_with_sizes(lengths)) {
        const at::Tensor query = splitHeads(sequence, 1, m_heads).front();
        const auto& [keys, values] = sources[contexts.size()].layers[layer];
        if (attention) {
            const double scale = 1 / std::sqrt(static_cast<double>(query.size(3)));
            attention->push_back((at::bmm(query.squeeze(0), keys.squeeze(0).mT()) * scale).softmax(-1));
            contexts.push_back(joinHeads(at::bmm(attention->back(), values.squeeze(0)).unsqueeze(0)));
        } else {
            contexts.push_back(joinHeads(at::scaled_dot_product_attention(query, keys, values)));
        }
    }
    return m_norm(x + m_output(at::cat(contexts)));
}

FeedForward::FeedForward(Weights& weights, const std::string& prefix)
    : m_first(weights, prefix, "fc1", weights.config().feedForwardWidth, weights.config().width),
      m_second(weights, prefix, "fc2", weights.config().width, weights.config().feedForwardWidth),
      m_norm(weights, prefix + "final_layer_norm") {}

Encoder::Encoder(Weights& weights) : m_positions(weights, "encoder") {
    for (int i = 0; i < weights.config().encoderLayers; ++i) {
        const std::string prefix = layerPrefix("encoder", i);
        m_layers.push_back({{weights, prefix}, {weights, prefix}});
    }
}

Packed Encoder::operator()(const Packed& tokens, const std::stop_token& stop) const {
    at::Tensor x = m_positions(tokens);
    for (const Layer& layer : m_layers) {
        hub::throwIfCancelled(stop);
        x = layer.feedForward(layer.attention(x, tokens.lengths, false));
    }
    return {x, tokens.lengths};
}

Decoder::Decoder(Weights& weights) : m_positions(weights, "decoder") {
    for (int i = 0; i < weights.config().decoderLayers; ++i) {
        const std::string prefix = layerPrefix("decoder", i);
        m_layers.push_back({{weights, prefix}, {weights, prefix}, {weights, prefix}});
    }
}

std::vector<Source> Decoder::read(const Packed& encoded) const {
    std::vector<Source> sources;
    for (const at::Tensor& states : encoded.split())
        sources.push_back({states, {}});
    for (const Layer& layer : m_layers) {
        const std::vector<KeysAndValues> read = layer.crossAttention.read(encoded);
        for (std::size_t i = 0; i < sources.size(); ++i)
            sources[i].layers.push_back(read[i]);
    }
    return sources;
}

Decoded Decoder::operator()(const Packed& tokens, std::span<const Source> sources, DecoderCache* cache,
                            std::vector<at::Tensor>* allLayers) const {
    at::Tensor x = cache ? m_positions(tokens.states, cache->steps()) : m_positions(tokens);
    if (cache) {
        cache->layers.resize(m_layers.size());
        cache->addStep(x.size(0));
    }
    std::vector<at::Tensor> attention;
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        const Layer& layer = m_layers[i];
        x = cache ? layer.attention.step(x, *cache, i) : layer.attention(x, tokens.lengths, true);
        x = layer.crossAttention(x, tokens.lengths, sources, i, i + 1 == m_layers.size() ? &attention : allLayers);
        x = layer.feedForward(x);
    }
    if (allLayers)
        allLayers->insert(allLayers->end(), attention.begin(), attention.end());
    return {{x, tokens.lengths}, std::move(attention)};
}

} // namespace amrlens::neural
