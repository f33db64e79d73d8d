#include "model/neural/structural_layers.h"

#include <numeric>

namespace amrlens::neural {

Structure::Structure(std::span<const Input> inputs) {
    for (const Input& input : inputs) {
        const auto first = static_cast<int>(ids.size());
        ids.insert(ids.end(), input.ids.begin(), input.ids.end());
        for (const auto& [parent, child] : input.edges)
            edges.emplace_back(first + parent, first + child);
        lengths.push_back(std::ssize(input.ids));
        firsts.push_back(first);
        lasts.push_back(static_cast<int>(ids.size()) - 1);
    }
}

Encoded BiLstm::operator()(const at::Tensor& x, const Structure& structure) const {
    const auto pass = [&](const Lstm& lstm, int step, const std::vector<int>& starts, const std::vector<int>& ends) {
        std::vector<int> before(structure.ids.size());
        std::iota(before.begin(), before.end(), -step);
        for (const int start : starts)
            before[start] = Forest::root;
        const Forest chains(before, x.device());
        const auto [h, c] = lstm(x.index_select(0, chains.order), chains);
        const LstmState states{chains.byRow(h), chains.byRow(c)};
        return Encoded{states.h, states.rows(indexTensor(ends, x.device()))};
    };
    const Encoded forward = pass(m_forward, 1, structure.firsts, structure.lasts);
    const Encoded backward = pass(m_backward, -1, structure.lasts, structure.firsts);
    return {at::cat({forward.tokens, backward.tokens}, 1), LstmState::joined({forward.whole, backward.whole}, 1)};
}

TreeLstm::TreeLstm(Weights& weights, std::int64_t inputs, std::int64_t width)
    : m_input(weights, "tree.up.input", 2 * width, inputs),
      m_children(weights.ownMatrix("tree.up.children", 3 * width / 2, width / 2)),
      m_forget(weights.ownMatrix("tree.up.forget", width / 2, width / 2)),
      m_root(weights, "tree.root", width / 2, width / 2), m_down(weights, "tree.down", width / 2, width / 2) {}

std::vector<LstmState> TreeLstm::upwards(const at::Tensor& x, const Forest& forest) const {
    const std::int64_t width = m_forget.size(0);
    // The input, output and update gates, then the forget gate.
    const std::vector<at::Tensor> known = m_input(x).split_with_sizes({3 * width, width}, 1);
    const Recurrence gates(known[0], forest.sizes, m_children);
    const std::vector<at::Tensor> forgetting = known[1].split_with_sizes(forest.sizes);
    std::vector<LstmState> levels(forest.sizes.size());
    for (std::size_t level = levels.size(); level-- > 0;) {
        at::Tensor sum = x.new_zeros({forest.sizes[level], width});
        at::Tensor kept = sum;
        if (level + 1 < levels.size()) {
            const auto& [h, c] = levels[level + 1];
            const at::Tensor& parents = forest.parents[level + 1];
            const at::Tensor forget = at::addmm(forgetting[level].index_select(0, parents), h, m_forget.t()).sigmoid();
            sum = sum.index_add(0, parents, h);
            kept = kept.index_add(0, parents, forget * c);
        }
        const std::vector<at::Tensor> gate = gates(level, sum).chunk(3, 1);
        const at::Tensor cell = at::addcmul(kept, gate[0].sigmoid(), gate[2].tanh());
        levels[level] = {gate[1].sigmoid() * cell.tanh(), cell};
    }
    return levels;
}

Encoded TreeLstm::operator()(const at::Tensor& x, const Structure& structure) const {
    std::vector<int> parents(structure.ids.size(), Forest::outside);
    for (const int first : structure.firsts)
        parents[first] = Forest::root;
    for (const auto& [parent, child] : structure.edges)
        parents[child] = parent;
    const Forest trees(parents, x.device());
    const std::vector<LstmState> levels = upwards(x.index_select(0, trees.order), trees);
    const LstmState turned{m_root(levels.front().h).tanh(), levels.front().c};
    const at::Tensor up = LstmState::joined(levels, 0).h;
    return {trees.byRow(at::cat({up, m_down(up, trees, turned).h}, 1)), LstmState::joined({levels.front(), turned}, 1)};
}

at::Tensor Gcn::operator()(at::Tensor x, const Structure& structure) const {
    std::vector<int> sources;
    std::vector<int> targets;
    for (const auto& [parent, child] : structure.edges) {
        sources.push_back(parent);
        targets.push_back(child);
    }
    const at::Tensor parents = indexTensor(sources, x.device());
    const at::Tensor children = indexTensor(targets, x.device());
    for (const Affine& layer : m_layers) {
        // What a token tells itself, its parents and its children; then its gate.
        const std::vector<at::Tensor> said = layer(x).chunk(4, 1);
        const at::Tensor heard = said[0]
                                     .index_add(0, parents, said[1].index_select(0, children))
                                     .index_add(0, children, said[2].index_select(0, parents));
        x = at::lerp(x, heard.relu(), said[3].tanh());
    }
    return x;
}

} // namespace amrlens::neural
