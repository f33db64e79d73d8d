#include "model/neural/embeddings.h"

namespace amrlens::neural {
namespace {

/// BART's position table has two unused rows at its start.
constexpr std::int64_t positionOffset = 2;

/// T5's buckets widen with the logarithm of the distance, up to this one.
constexpr double farthest = 128;

} // namespace

TokenEmbedding::TokenEmbedding(Weights& weights, const std::vector<text::TokenIds>& added)
    : m_table(weights.tokenTable()) {
    if (added.empty())
        return;
    m_added = weights.own("added_tokens.weight", {std::ssize(added), weights.config().width}, [&] {
        std::vector<at::Tensor> rows;
        rows.reserve(added.size());
        for (const text::TokenIds& subwords : added)
            rows.push_back(m_table.index_select(0, indexTensor(subwords, m_table.device())).mean(0));
        return at::stack(rows).detach();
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

PositionEmbedding::PositionEmbedding(Weights& weights, const std::string& stack)
    : m_table(weights.tuned(stack + ".embed_positions.weight",
                            {weights.config().maxPositions + positionOffset, weights.config().width},
                            weights.architecture().full)) {}

at::Tensor PositionEmbedding::operator()(const Packed& tokens) const {
    std::vector<at::Tensor> rows;
    rows.reserve(tokens.lengths.size());
    for (const std::int64_t length : tokens.lengths)
        rows.push_back(m_table.narrow(0, positionOffset, length));
    return tokens.states + at::cat(rows);
}

at::Tensor PositionEmbedding::operator()(const at::Tensor& tokens, std::int64_t position) const {
    return tokens + m_table[position + positionOffset];
}

RelativeBias::RelativeBias(Weights& weights, const std::string& attention, View view) : m_view(view) {
    constexpr std::int64_t fewestBuckets = 4;
    const std::string name = attention + "relative_attention_bias.weight";
    m_table = weights.tuned(name, {std::max(weights.rows(name), fewestBuckets), weights.config().heads},
                            weights.architecture().full);
}

at::Tensor RelativeBias::operator()(std::int64_t firstQuery, std::int64_t queries, std::int64_t keys) const {
    if (!m_table.defined())
        return {};
    const at::TensorOptions integers = at::TensorOptions(m_table.device()).dtype(at::kLong);
    const at::Tensor ahead =
        at::arange(keys, integers) - at::arange(firstQuery, firstQuery + queries, integers).unsqueeze(1);
    const std::int64_t buckets = m_table.size(0) / (m_view == View::Both ? 2 : 1);
    const std::int64_t exact = buckets / 2;
    const at::Tensor distance = m_view == View::Both ? ahead.abs() : (-ahead).clamp_min(0);
    const at::Tensor share =
        (distance.clamp_min(exact).to(at::kFloat) / exact).log() / std::log(farthest / static_cast<double>(exact));
    at::Tensor bucket = at::where(distance < exact, distance,
                                  (exact + (share * (buckets - exact)).to(at::kLong)).clamp_max(buckets - 1));
    if (m_view == View::Both)
        bucket += (ahead > 0) * buckets;
    const at::Tensor bias = at::embedding(m_table, bucket).permute({2, 0, 1}).unsqueeze(0).contiguous();
    return m_view == View::Causal ? bias.masked_fill(ahead > 0, -std::numeric_limits<float>::infinity()) : bias;
}

} // namespace amrlens::neural
