#pragma once

#include "model/amr/graph.h"

#include <span>

namespace amrlens::diagnosis {

/// An edge as the role reader names it: :domain is :mod turned round, and :op1, :op2, ... are one role.
struct Relation {
    int source = amr::none;
    int target = amr::none;
    std::string role;
};

Relation relationOf(const amr::Edge& edge);

/// A role's class in a pair classifier whose sorted roles these are; 0, the class of "no edge", when it is not there.
int classOf(std::span<const std::string> roles, const std::string& role);

/// The role reader's answer about one sentence. Words further apart than `reach` are not asked about, and count as
/// unrelated; so the cost is linear in the sentence's length.
class RoleReading {
public:
    static constexpr int reach = 60;

    /// A role from one word to another, such as ":ARG0-of" from an agent to its verb.
    struct Guess {
        std::string role;
        float probability = 0;
    };

    /// The pairs of words to ask about, the earlier first.
    static std::vector<std::pair<int, int>> pairs(int words);

    /// Relates nothing.
    RoleReading() = default;
    /// `probabilities` has a row for each of pairs(): "no edge", then each of the sorted `roles` from the earlier word
    /// to the later. `roles` must outlive the reading.
    RoleReading(std::span<const std::string> roles, std::vector<float> probabilities)
        : m_roles(roles), m_probabilities(std::move(probabilities)) {}

    /// A role's classes, to look up once for many pairs.
    struct Classes {
        int forward = 0;
        int backward = 0;
    };
    Classes classesOf(const std::string& role) const {
        return {classOf(m_roles, role), classOf(m_roles, role + "-of")};
    }

    /// That `target` has the role under `source`.
    float probability(int source, Classes role, int target) const;
    /// That the words have any edge between them.
    float related(int first, int second) const;
    Guess likeliest(int from, int to) const;

private:
    std::span<const float> between(int first, int second) const;

    std::span<const std::string> m_roles;
    std::vector<float> m_probabilities;
};

} // namespace amrlens::diagnosis
