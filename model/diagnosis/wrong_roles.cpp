#include "model/amr/parser.h"
#include "model/diagnosis/detectors.h"

#include <map>
#include <optional>

namespace amrlens::diagnosis {
namespace {

bool isCoreRole(std::string_view role) {
    return role.starts_with(":ARG");
}

/// A role between two words as "dependent, role, head", whichever way round it was named.
void appendRole(std::vector<std::string>& details, std::string role, std::string earlier, std::string later) {
    if (amr::isInverse(role)) {
        role.resize(role.size() - 3);
        std::swap(earlier, later);
    }
    details.insert(details.end(), {std::move(later), std::move(role), std::move(earlier)});
}

std::optional<Finding> judge(const Evidence& evidence, const RoleClaims::Claim& claim) {
    const RoleReading& reading = evidence.reading;
    const int claimed = classOf(reading.roles, claim.role);
    if (claimed == 0)
        return std::nullopt;
    const std::span<const float> probabilities = reading.between(claim.first, claim.second);
    const auto read = std::ranges::max_element(probabilities) - probabilities.begin();
    if (read == claimed)
        return std::nullopt;

    const amr::Edge& edge = evidence.graph->edges[claim.edge];
    const Link* parent = evidence.linkOf(edge.parent);
    const Link* child = evidence.linkOf(edge.child);
    // A word that only attention ties to its node is judged as a wrong word.
    if (!parent || !child || std::min(parent->kind, child->kind) == MatchKind::Attention)
        return std::nullopt;
    const auto isSure = [](const Link* link) {
        return link->kind >= MatchKind::Derived && link->basis != Link::Basis::Shared;
    };
    const auto hasAgent = [](std::string_view role) { return role.starts_with(":ARG0"); };
    const std::string_view readRole = read > 0 ? std::string_view(reading.roles[read - 1]) : "";

    // Mixing up two other roles is mostly the reader's doubt about AMR's conventions, and seldom the sentence's fault.
    double logOdds = -3.6 - (0.75 * std::log(std::max(probabilities[claimed], 1e-4F)));
    const bool changesAgent =
        isCoreRole(claim.role) && isCoreRole(readRole) && hasAgent(claim.role) != hasAgent(readRole);
    logOdds -= read == 0 ? 1.3 : changesAgent ? 0 : 2.2;
    if (!isSure(parent) || !isSure(child))
        logOdds -= 2;
    if (edge.reentrant)
        logOdds -= 1;

    const bool parentFirst = parent->words.begin < child->words.begin;
    const std::string earlier = evidence.quote((parentFirst ? parent : child)->words);
    const std::string later = evidence.quote((parentFirst ? child : parent)->words);
    Finding finding{read > 0 ? Cause::WrongRole : Cause::WrongAttachment,
                    edge.child,
                    claim.edge,
                    evidence.spanOf(child->words),
                    confidenceOf(logOdds),
                    {}};
    appendRole(finding.details, claim.role, earlier, later);
    if (read > 0)
        appendRole(finding.details, std::string(readRole), earlier, later);
    return finding;
}

} // namespace

std::vector<Finding> findWrongRoles(const Evidence& evidence) {
    if (evidence.reading.probabilities.empty())
        return {};
    std::map<int, std::vector<Finding>> ofSource;
    for (const RoleClaims::Claim& claim : evidence.claims.claims) {
        if (std::optional<Finding> finding = judge(evidence, claim))
            ofSource[evidence.graph->edges[claim.edge].source()].push_back(std::move(*finding));
    }
    // Exchanged roles break two edges of one predicate. They are one fault, and each edge bears out the other.
    std::vector<Finding> findings;
    for (auto& [source, broken] : ofSource) {
        std::ranges::stable_sort(broken, std::greater(), &Finding::confidence);
        Finding& worst = findings.emplace_back(broken.front());
        if (broken.size() > 1 && worst.cause == Cause::WrongRole && broken[1].cause == Cause::WrongRole)
            worst.confidence = confidenceOf(std::log(worst.confidence / (1.0 - worst.confidence)) + 1.5);
    }
    return findings;
}

} // namespace amrlens::diagnosis
