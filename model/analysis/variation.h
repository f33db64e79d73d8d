#pragma once

#include "model/amr/draft.h"
#include "model/amr/reader.h"

#include <map>
#include <random>

namespace amrlens::analysis {

/// The same graph with each node's branches in a random order. Numbered :op and :snt keep theirs, which has meaning.
amr::Graph withBranchesShuffled(const amr::Graph& graph, std::mt19937& random);

/// Gives pairs other names, numbers and dates, so that a model learns to copy them and not to recall them.
class Renamer {
public:
    /// The names come from these graphs, each standing in for others of its kind.
    explicit Renamer(std::span<const amr::Entry> entries);

    /// Changes both alike, wherever the sentence spells the value exactly, and just once.
    void rename(amr::Graph& graph, std::string& sentence, std::mt19937& random) const;

private:
    std::map<std::string, std::vector<std::vector<std::string>>> m_names; ///< by the concept that is named
};

} // namespace amrlens::analysis
