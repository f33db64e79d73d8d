#include "model/neural/attention.h"

namespace amrlens::neural {
namespace {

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

/// A bias with one row serves every query.
at::Tensor biasFor(const at::Tensor& bias, const at::Tensor& query, const at::Tensor& keys) {
    return bias.slice(2, 0, query.size(2)).slice(3, 0, keys.size(2));
}

/// A causal bias hides the later keys itself.
at::Tensor attend(const at::Tensor& query, const KeysAndValues& read, const at::Tensor& bias, bool causal,
                  double scale) {
    const auto mask = bias.defined() ? std::optional(biasFor(bias, query, read.keys)) : std::nullopt;
    return joinHeads(at::scaled_dot_product_attention(query, read.keys, read.values, mask, 0, causal && !mask, scale));
}

/// The projections called `letters`, side by side.
Linear projection(Weights& weights, const std::string& prefix, const std::string& letters) {
    const std::string suffix = weights.isT5() ? "" : "_proj";
    std::vector<std::string> parts;
    for (const char letter : letters)
        parts.push_back(letter + suffix);
    return {weights, prefix, letters + suffix, parts, weights.config().attentionWidth, weights.config().width};
}

} // namespace

Projections::Projections(Weights& weights, const std::string& prefix, const std::string& letters)
    : heads(weights.config().heads),
      scale(weights.isT5()
                ? 1
                : std::sqrt(static_cast<double>(heads) / static_cast<double>(weights.config().attentionWidth))),
      joined(projection(weights, prefix, letters)), output(weights, prefix, weights.isT5() ? "o" : "out_proj",
                                                           weights.config().width, weights.config().attentionWidth) {}

at::Tensor SelfAttention::operator()(const at::Tensor& x, const Pass& pass, bool causal) const {
    std::vector<at::Tensor> contexts;
    for (const at::Tensor& sequence : m_parts.joined(x).split_with_sizes(pass.lengths)) {
        const std::vector<at::Tensor> qkv = splitHeads(sequence, 3, m_parts.heads);
        contexts.push_back(attend(qkv[0], {qkv[1], qkv[2]}, pass.selfBias, causal, m_parts.scale));
    }
    return m_parts.output(at::cat(contexts));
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

at::Tensor SelfAttention::step(const at::Tensor& x, const Pass& pass, DecoderCache& cache, std::size_t layer) const {
    constexpr std::int64_t room = 16;
    at::Tensor& cached = cache.layers[layer];
    const std::int64_t beams = x.size(0);
    const std::int64_t past = cache.steps() - 1;
    const at::Tensor projected = m_parts.joined(x);
    const std::int64_t width = projected.size(1) / 3;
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

    const at::Tensor query = projected.narrow(1, 0, width).view({beams, m_parts.heads, 1, -1});
    const at::Tensor keyValue = grown.view({past + 1, beams, 2, m_parts.heads, -1}).permute({2, 1, 3, 0, 4});
    return m_parts.output(attend(query, {keyValue[0], keyValue[1]}, pass.selfBias, false, m_parts.scale));
}

CrossAttention::CrossAttention(Weights& weights, const std::string& prefix)
    : m_query(projection(weights, prefix, "q")), m_parts(weights, prefix, "kv") {}

std::vector<KeysAndValues> CrossAttention::read(const Packed& encoded) const {
    std::vector<KeysAndValues> result;
    for (const at::Tensor& sequence : m_parts.joined(encoded.states).split_with_sizes(encoded.lengths)) {
        const std::vector<at::Tensor> parts = splitHeads(sequence, 2, m_parts.heads);
        result.push_back({parts[0], parts[1]});
    }
    return result;
}

at::Tensor CrossAttention::operator()(const at::Tensor& x, const Pass& pass, std::span<const Source> sources,
                                      std::size_t layer, std::vector<at::Tensor>* attention) const {
    std::vector<at::Tensor> contexts;
    for (const at::Tensor& sequence : m_query(x).split_with_sizes(pass.lengths)) {
        const at::Tensor query = splitHeads(sequence, 1, m_parts.heads).front();
        const KeysAndValues& read = sources[contexts.size()].layers[layer];
        if (attention) {
            at::Tensor logits = at::bmm(query.squeeze(0), read.keys.squeeze(0).mT()) * m_parts.scale;
            if (pass.crossBias.defined())
                logits = logits + biasFor(pass.crossBias, query, read.keys).squeeze(0);
            attention->push_back(logits.softmax(-1));
            contexts.push_back(joinHeads(at::bmm(attention->back(), read.values.squeeze(0)).unsqueeze(0)));
        } else {
            contexts.push_back(attend(query, read, pass.crossBias, false, m_parts.scale));
        }
    }
    return m_parts.output(at::cat(contexts));
}

} // namespace amrlens::neural
