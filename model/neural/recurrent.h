#pragma once

#include "model/neural/affine.h"

namespace amrlens::neural {

/// A sum of rows that are known at the start and a state times a matrix, for one step after another. The matrix's
/// gradient is one product over all the steps, where autograd would take and add up one for each.
class Recurrence {
public:
    /// `known` has the rows of each step in turn.
    Recurrence(const at::Tensor& known, at::IntArrayRef rowsOfSteps, const at::Tensor& matrix);
    /// Must be called once for each step, in any order.
    at::Tensor operator()(std::size_t step, const at::Tensor& state) const;

private:
    std::shared_ptr<std::vector<at::Tensor>> m_states;
    std::vector<at::Tensor> m_known;
    at::Tensor m_matrix;
};

struct LstmState {
    at::Tensor h;
    at::Tensor c;

    /// `gates` has the input, forget, output and update gates side by side.
    static LstmState after(const at::Tensor& gates, const at::Tensor& cell);
    static LstmState joined(const std::vector<LstmState>& states, std::int64_t axis);
    LstmState rows(const at::Tensor& index) const { return {h.index_select(0, index), c.index_select(0, index)}; }
};

/// The trees of a whole batch, level by level, so that a pass over them takes one step for each level.
struct Forest {
    static constexpr int root = -1;
    static constexpr int outside = -2; ///< in no tree

    /// Each row's parent, or one of those two.
    Forest(const std::vector<int>& parentOfRow, at::Device device);
    /// From the order of levels to that of rows; a row outside gets zeros.
    at::Tensor byRow(const at::Tensor& byLevel) const;

    at::Tensor order;                ///< the rows, level after level; the roots come first, in their own order
    std::vector<std::int64_t> sizes; ///< of the levels
    std::vector<at::Tensor> parents; ///< for each level, places in the level before

private:
    at::Tensor m_places;
};

/// An LSTM whose previous state is the parent's. A sequence is a tree without branches.
class Lstm {
public:
    Lstm(Weights& weights, const std::string& name, std::int64_t inputs, std::int64_t width);
    /// Inputs and states are in the order of levels. Roots follow a state of zeros, unless their own is given.
    LstmState operator()(const at::Tensor& x, const Forest& forest, const std::optional<LstmState>& roots = {}) const;

private:
    Affine m_input;
    at::Tensor m_state;
};

} // namespace amrlens::neural
