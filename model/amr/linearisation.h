#pragma once

#include "model/amr/graph.h"

#include <cstdint>

namespace amrlens::amr {

/// One item of a linearised graph, with the node that it belongs to.
struct Symbol {
    enum class Kind : std::uint8_t { Bracket, Pointer, Concept, Role, Constant };

    Kind kind = Kind::Bracket;
    std::string text;
    int node = none; ///< none for brackets and roles
};

/// Depth-first order as written, with <P0>, <P1>, ... for variables and by default without :wiki:
/// ( <P0> want-01 :ARG0 ( <P1> boy ) :ARG1 ( <P2> go-02 :ARG0 <P1> ) )
std::vector<Symbol> linearise(const Graph& graph, bool keepsWiki = false);

std::string pointerName(int number);

} // namespace amrlens::amr
