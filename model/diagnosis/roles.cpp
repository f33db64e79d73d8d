#include "model/diagnosis/roles.h"

#include "model/amr/parser.h"

#include <algorithm>

namespace amrlens::diagnosis {

Relation relationOf(const amr::Edge& edge) {
    if (edge.relation == ":domain")
        return {edge.target(), edge.source(), ":mod"};
    return {edge.source(), edge.target(), edge.relation.starts_with(":op") ? ":op" : edge.relation};
}

int classOf(std::span<const std::string> roles, const std::string& role) {
    const auto found = std::ranges::lower_bound(roles, role);
    return found != roles.end() && *found == role ? static_cast<int>(found - roles.begin()) + 1 : 0;
}

std::vector<std::pair<int, int>> RoleReading::pairs(int words) {
    std::vector<std::pair<int, int>> result;
    for (int second = 0; second < words; ++second) {
        for (int first = second - 1; first >= std::max(second - reach, 0); --first)
            result.emplace_back(first, second);
    }
    return result;
}

std::span<const float> RoleReading::between(int first, int second) const {
    const int later = std::max(first, second);
    const int distance = std::abs(first - second);
    if (m_probabilities.empty() || distance == 0 || distance > reach)
        return {};
    const int near = std::min(later, reach);
    const std::size_t pair = (near * (near - 1) / 2) + ((later - near) * reach) + distance - 1;
    return std::span(m_probabilities).subspan(pair * (m_roles.size() + 1), m_roles.size() + 1);
}

float RoleReading::probability(int source, Classes role, int target) const {
    const std::span<const float> row = between(source, target);
    const int index = source < target ? role.forward : role.backward;
    return row.empty() || index == 0 ? 0 : row[index];
}

float RoleReading::related(int first, int second) const {
    const std::span<const float> row = between(first, second);
    return row.empty() ? 0 : 1 - row.front();
}

RoleReading::Guess RoleReading::likeliest(int from, int to) const {
    const std::span<const float> row = between(from, to);
    if (row.size() < 2)
        return {};
    const auto best = std::max_element(row.begin() + 1, row.end());
    const std::string& role = m_roles[best - row.begin() - 1];
    if (from < to)
        return {role, *best};
    return {amr::isInverse(role) ? role.substr(0, role.size() - 3) : role + "-of", *best};
}

} // namespace amrlens::diagnosis
