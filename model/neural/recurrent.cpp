#include "model/neural/recurrent.h"

namespace amrlens::neural {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct SeenStates : torch::CustomClassHolder {
    explicit SeenStates(std::shared_ptr<std::vector<at::Tensor>> seen) : states(std::move(seen)) {}
    std::shared_ptr<std::vector<at::Tensor>> states;
};

/// Hands the known rows on as they are. Their gradient is that of every step's sum, so it gives the matrix's too.
struct MatrixGradient : torch::autograd::Function<MatrixGradient> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& known, const at::Tensor& /*matrix*/,
                              const std::shared_ptr<std::vector<at::Tensor>>& states) {
        context->saved_data["states"] = c10::IValue::make_capsule(c10::make_intrusive<SeenStates>(states));
        return known.clone();
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const auto& seen = dynamic_cast<SeenStates&>(*context->saved_data["states"].toCapsule());
        return {gradients.front(), at::mm(gradients.front().t(), at::cat(*seen.states)), at::Tensor()};
    }
};

} // namespace

Recurrence::Recurrence(const at::Tensor& known, at::IntArrayRef rowsOfSteps, const at::Tensor& matrix)
    : m_states(std::make_shared<std::vector<at::Tensor>>(rowsOfSteps.size())),
      m_known((known.requires_grad() ? MatrixGradient::apply(known, matrix, m_states) : known)
                  .split_with_sizes(rowsOfSteps)),
      m_matrix(matrix.detach().t()) {}

at::Tensor Recurrence::operator()(std::size_t step, const at::Tensor& state) const {
    m_states->at(step) = state.detach();
    return at::addmm(m_known[step], state, m_matrix);
}

LstmState LstmState::after(const at::Tensor& gates, const at::Tensor& cell) {
    const std::int64_t width = cell.size(1);
    const std::vector<at::Tensor> parts = gates.split_with_sizes({3 * width, width}, 1);
    const std::vector<at::Tensor> open = parts[0].sigmoid().chunk(3, 1);
    const at::Tensor next = at::addcmul(open[1] * cell, open[0], parts[1].tanh());
    return {open[2] * next.tanh(), next};
}

LstmState LstmState::joined(const std::vector<LstmState>& states, std::int64_t axis) {
    std::vector<at::Tensor> hs;
    std::vector<at::Tensor> cs;
    for (const auto& [h, c] : states) {
        hs.push_back(h);
        cs.push_back(c);
    }
    return {at::cat(hs, axis), at::cat(cs, axis)};
}

Forest::Forest(const std::vector<int>& parentOfRow, at::Device device) {
    std::vector<std::vector<int>> children(parentOfRow.size());
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(parentOfRow); ++row) {
        if (parentOfRow[row] != outside)
            (parentOfRow[row] == root ? rows : children[parentOfRow[row]]).push_back(row);
    }
    parents.emplace_back();
    for (std::size_t begin = 0; begin < rows.size(); begin += sizes.back()) {
        sizes.push_back(static_cast<std::int64_t>(rows.size() - begin));
        std::vector<int> above;
        for (int place = 0; place < sizes.back(); ++place) {
            for (const int child : children[rows[begin + place]]) {
                rows.push_back(child);
                above.push_back(place);
            }
        }
        if (!above.empty())
            parents.push_back(indexTensor(above, device));
    }
    std::vector<std::size_t> places(parentOfRow.size(), rows.size());
    for (std::size_t place = 0; place < rows.size(); ++place)
        places[rows[place]] = place;
    order = indexTensor(rows, device);
    m_places = indexTensor(places, device);
}

at::Tensor Forest::byRow(const at::Tensor& byLevel) const {
    return at::cat({byLevel, byLevel.new_zeros({1, byLevel.size(1)})}).index_select(0, m_places);
}

Lstm::Lstm(Weights& weights, const std::string& name, std::int64_t inputs, std::int64_t width)
    : m_input(weights, name + ".input", 4 * width, inputs),
      m_state(weights.ownMatrix(name + ".state", 4 * width, width)) {}

LstmState Lstm::operator()(const at::Tensor& x, const Forest& forest, const std::optional<LstmState>& roots) const {
    const Recurrence gates(m_input(x), forest.sizes, m_state);
    const at::Tensor zeros = x.new_zeros({forest.sizes.front(), m_state.size(1)});
    std::vector<LstmState> levels{roots.value_or(LstmState::after(gates(0, zeros), zeros))};
    for (std::size_t level = 1; level < forest.sizes.size(); ++level) {
        const LstmState before = levels.back().rows(forest.parents[level]);
        levels.push_back(LstmState::after(gates(level, before.h), before.c));
    }
    return LstmState::joined(levels, 0);
}

} // namespace amrlens::neural
