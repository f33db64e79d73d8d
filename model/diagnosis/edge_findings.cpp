#include "model/amr/parser.h"
#include "model/diagnosis/detectors.h"

namespace amrlens::diagnosis {
namespace {

/// The role reader's probability from which its own reading is given as the reason.
constexpr float believed = 0.4F;

/// A role from one word to another as "dependent, role, head", whichever way round it was named.
std::vector<std::string> stated(std::string from, std::string role, std::string to) {
    if (amr::isInverse(role)) {
        role.resize(role.size() - 3);
        std::swap(from, to);
    }
    return {std::move(to), std::move(role), std::move(from)};
}

Clue readingClue(std::vector<std::string> statement, float probability) {
    statement.push_back(percent(probability));
    return {Clue::Kind::Reading, std::move(statement)};
}

Suspicion judge(const Case& known, int index) {
    const amr::Edge& edge = known.evidence.graph.edges[index];
    const EdgeReading& read = known.evidence.edges[index];
    const std::string source = known.quote(read.sourceWord);
    const std::string target = known.quote(read.targetWord);
    const std::string& role = read.relation.role;
    const int childWord = read.relation.target == edge.child ? read.targetWord : read.sourceWord;
    Suspicion result{{.cause = Cause::WrongAttachment,
                      .node = edge.child,
                      .edge = index,
                      .span = known.spanOf(known.evidence.phraseAt(childWord)),
                      .details = stated(source, role, target)},
                     known.verdict.edges[index],
                     {read.relation.target},
                     {}};
    Finding& finding = result.finding;
    if (read.isKnown)
        finding.clues.push_back(readingClue(finding.details, read.claimed));

    const auto contradict = [&](Cause cause, const std::vector<std::string>& statement, float probability) {
        if (probability < believed)
            return;
        finding.clues.push_back(readingClue(statement, probability));
        if (finding.cause == Cause::WrongAttachment) {
            finding.cause = cause;
            finding.details.insert(finding.details.end(), statement.begin(), statement.end());
        }
    };
    if (read.read.role != role)
        contradict(Cause::WrongRole, stated(source, read.read.role, target), read.read.probability);
    if (const auto& [word, probability] = read.rivalTarget; probability >= believed) {
        const Link* link = known.evidence.wordReadings[word].link;
        if (link)
            result.nodes.push_back(link->node);
        if (finding.cause == Cause::WrongAttachment) {
            result.words = known.evidence.phraseAt(word);
            finding.span = known.spanOf(result.words);
        }
        contradict(Cause::WrongReferent, stated(source, role, known.quote(word)), probability);
    }
    if (const auto& [word, probability] = read.rivalSource; probability >= believed)
        contradict(Cause::WrongHead, stated(known.quote(word), role, target), probability);
    return result;
}

} // namespace

std::vector<Suspicion> suspectEdges(const Case& known) {
    // Exchanged roles break two edges of one predicate, and are one fault.
    std::map<int, int> worstOfSource;
    for (int edge = 0; edge < std::ssize(known.evidence.edges); ++edge) {
        const EdgeReading& read = known.evidence.edges[edge];
        if (!read.isJudged() || known.verdict.edges[edge] < negligibleLogOdds)
            continue;
        int& worst = worstOfSource.try_emplace(read.relation.source, edge).first->second;
        worst = known.verdict.edges[edge] > known.verdict.edges[worst] ? edge : worst;
    }
    std::vector<Suspicion> suspicions;
    suspicions.reserve(worstOfSource.size());
    for (const auto& [source, edge] : worstOfSource)
        suspicions.push_back(judge(known, edge));
    return suspicions;
}

} // namespace amrlens::diagnosis
