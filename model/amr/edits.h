#pragma once

#include "model/amr/reader.h"

namespace amrlens::amr {

/// Each gives the entry's text, comments included, with its graph changed.

/// Without the node and all mentions of it. What hung under it goes too, unless it is mentioned elsewhere. The top
/// cannot be deleted.
std::string withoutNode(const Entry& entry, int node);
/// With the concept's negation taken away, or one added.
std::string withPolarityFlipped(const Entry& entry, int node);
/// With the roles of two edges exchanged.
std::string withRolesSwapped(const Entry& entry, int firstEdge, int secondEdge);

} // namespace amrlens::amr
