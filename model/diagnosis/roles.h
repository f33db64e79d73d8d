#pragma once

#include "model/diagnosis/alignment.h"

namespace amrlens::diagnosis {

/// A graph's edges as claims about pairs of a sentence's words: what the role reader learns from, and is asked.
struct RoleClaims {
    struct Claim {
        int edge = amr::none;
        int first = 0;    ///< index into `words`
        int second = 0;   ///< a later one
        std::string role; ///< from the first word to the second, so ":ARG0-of" where the agent comes first
    };

    std::vector<int> words;    ///< the first word of each aligned node, ascending and each once
    std::vector<Claim> claims; ///< one for each edge whose ends have different words
};

/// :domain counts as :mod turned round, and :op1, :op2, ... as one role.
RoleClaims roleClaims(const amr::Graph& graph, const std::vector<Link>& links);

/// A role's class in a pair classifier whose sorted roles these are; 0, the class of "no edge", when it is not there.
int classOf(std::span<const std::string> roles, const std::string& role);

} // namespace amrlens::diagnosis
