#include "widgets/graph/glossary.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace amrlens::widgets {
namespace {

/// Numbered roles are under their name without the number.
const QHash<QString, const char*>& ownTerms() {
    static const QHash<QString, const char*> terms{
        {":ARG0", QT_TRANSLATE_NOOP("Glossary", "usually the one who acts or causes")},
        {":ARG1", QT_TRANSLATE_NOOP("Glossary", "usually what is acted on or described")},
        {":ARG", QT_TRANSLATE_NOOP("Glossary", "a role that each frame defines for itself")},
        {":op", QT_TRANSLATE_NOOP("Glossary", "one of several parts, in order")},
        {":snt", QT_TRANSLATE_NOOP("Glossary", "one of several sentences, in order")},
        {":accompanier", QT_TRANSLATE_NOOP("Glossary", "with whom")},
        {":age", QT_TRANSLATE_NOOP("Glossary", "how old")},
        {":beneficiary", QT_TRANSLATE_NOOP("Glossary", "for whom")},
        {":concession", QT_TRANSLATE_NOOP("Glossary", "in spite of what")},
        {":condition", QT_TRANSLATE_NOOP("Glossary", "on what condition")},
        {":consist-of", QT_TRANSLATE_NOOP("Glossary", "made of what")},
        {":degree", QT_TRANSLATE_NOOP("Glossary", "to what degree")},
        {":destination", QT_TRANSLATE_NOOP("Glossary", "where to")},
        {":direction", QT_TRANSLATE_NOOP("Glossary", "in which direction")},
        {":domain", QT_TRANSLATE_NOOP("Glossary", "what is said to be so")},
        {":duration", QT_TRANSLATE_NOOP("Glossary", "for how long")},
        {":example", QT_TRANSLATE_NOOP("Glossary", "such as what")},
        {":extent", QT_TRANSLATE_NOOP("Glossary", "how far")},
        {":frequency", QT_TRANSLATE_NOOP("Glossary", "how often")},
        {":instrument", QT_TRANSLATE_NOOP("Glossary", "with what tool")},
        {":li", QT_TRANSLATE_NOOP("Glossary", "its number in a list")},
        {":location", QT_TRANSLATE_NOOP("Glossary", "where")},
        {":manner", QT_TRANSLATE_NOOP("Glossary", "in what way")},
        {":medium", QT_TRANSLATE_NOOP("Glossary", "in what medium or language")},
        {":mod", QT_TRANSLATE_NOOP("Glossary", "of what kind")},
        {":mode", QT_TRANSLATE_NOOP("Glossary", "a command, question or exclamation")},
        {":name", QT_TRANSLATE_NOOP("Glossary", "what it is called")},
        {":ord", QT_TRANSLATE_NOOP("Glossary", "its place in an order")},
        {":part", QT_TRANSLATE_NOOP("Glossary", "a part that it has")},
        {":path", QT_TRANSLATE_NOOP("Glossary", "by what route")},
        {":polarity", QT_TRANSLATE_NOOP("Glossary", "with a minus, it is negated")},
        {":polite", QT_TRANSLATE_NOOP("Glossary", "with a plus, it is asked politely")},
        {":poss", QT_TRANSLATE_NOOP("Glossary", "whose")},
        {":purpose", QT_TRANSLATE_NOOP("Glossary", "what for")},
        {":quant", QT_TRANSLATE_NOOP("Glossary", "how many or how much")},
        {":range", QT_TRANSLATE_NOOP("Glossary", "within what span")},
        {":scale", QT_TRANSLATE_NOOP("Glossary", "on what scale")},
        {":source", QT_TRANSLATE_NOOP("Glossary", "where from")},
        {":subevent", QT_TRANSLATE_NOOP("Glossary", "an event within it")},
        {":time", QT_TRANSLATE_NOOP("Glossary", "when")},
        {":topic", QT_TRANSLATE_NOOP("Glossary", "about what")},
        {":unit", QT_TRANSLATE_NOOP("Glossary", "in what unit")},
        {":value", QT_TRANSLATE_NOOP("Glossary", "its number or text")},
        {":wiki", QT_TRANSLATE_NOOP("Glossary", "its page in Wikipedia; no word says this")},
        {"amr-unknown", QT_TRANSLATE_NOOP("Glossary", "What a question asks for.")},
        {"amr-choice", QT_TRANSLATE_NOOP("Glossary", "The alternatives that a question offers.")},
        {"multi-sentence", QT_TRANSLATE_NOOP("Glossary", "Several sentences in one graph.")},
        {"date-entity", QT_TRANSLATE_NOOP("Glossary", "A date or time, given by its parts.")},
        {"name", QT_TRANSLATE_NOOP("Glossary", "A name, word by word.")},
        {"-entity", QT_TRANSLATE_NOOP("Glossary", "A value of a standard kind; it has no word of its own.")},
        {"-quantity", QT_TRANSLATE_NOOP("Glossary", "An amount with its unit; it has no word of its own.")},
        {"-91", QT_TRANSLATE_NOOP("Glossary",
                                  "One of AMR's own frames: a relation written as a node, so that it can have roles.")},
        {"have-org-role-91", QT_TRANSLATE_NOOP("Glossary", ":ARG0 holds the office :ARG2 in the organisation :ARG1.")},
        {"have-rel-role-91", QT_TRANSLATE_NOOP("Glossary", ":ARG0 is the :ARG2 of :ARG1, as a sister or friend is.")},
        {"have-degree-91",
         QT_TRANSLATE_NOOP("Glossary", ":ARG1 is :ARG2 to the degree :ARG3, compared with :ARG4 or among :ARG5.")},
        {"have-quant-91",
         QT_TRANSLATE_NOOP("Glossary", "There is :ARG2 of :ARG1, to the degree :ARG3, compared with :ARG4.")},
        {"be-located-at-91", QT_TRANSLATE_NOOP("Glossary", ":ARG1 is at :ARG2.")},
        {"include-91", QT_TRANSLATE_NOOP("Glossary", ":ARG1 is among :ARG2.")},
        {"rate-entity-91", QT_TRANSLATE_NOOP("Glossary", ":ARG1 for each :ARG2, or once every :ARG3.")},
        {"possible-01", QT_TRANSLATE_NOOP("Glossary", ":ARG1 can or may happen.")},
        {"obligate-01", QT_TRANSLATE_NOOP("Glossary", ":ARG1 must do :ARG2.")},
        {"recommend-01", QT_TRANSLATE_NOOP("Glossary", ":ARG1 should happen.")},
        {"cause-01", QT_TRANSLATE_NOOP("Glossary", ":ARG1 happens because of :ARG0.")},
        {"contrast-01", QT_TRANSLATE_NOOP("Glossary", ":ARG1, but :ARG2.")},
    };
    return terms;
}

QString firstKnown(const QStringList& keys) {
    for (const QString& key : keys) {
        if (const char* wording = ownTerms().value(key))
            return QCoreApplication::translate("Glossary", wording);
    }
    return {};
}

} // namespace

QString Glossary::ofNode(const amr::Graph& graph, int node) const {
    const QString label = QString::fromStdString(graph.nodes[node].label);
    if (graph.nodes[node].isConstant())
        return {};
    if (QString own = firstKnown({label}); !own.isEmpty())
        return own;
    if (!m_frames.contains(label))
        return firstKnown({u'-' + label.section(u'-', -1)});
    QStringList lines{QCoreApplication::translate("Glossary", "PropBank: %1").arg(m_frames[label])};
    for (int number = 0; number <= 9; ++number) {
        if (const QString role = QStringLiteral(":ARG%1").arg(number); m_frames.contains(label + role))
            lines << role + u"  " + m_frames[label + role];
    }
    return lines.join(u'\n');
}

QString Glossary::ofEdge(const amr::Graph& graph, int edge) const {
    static const QRegularExpression number(QStringLiteral("\\d+$"));
    const amr::Edge& own = graph.edges[edge];
    const QString role = QString::fromStdString(own.relation);
    const QString source = QString::fromStdString(graph.nodes[own.source()].label);
    const QString meaning = m_frames.value(source + role, firstKnown({role, QString(role).remove(number)}));
    QStringList lines;
    if (own.inverted)
        lines << QCoreApplication::translate("Glossary", "Written backwards: %1 is the %2 of %3.")
                     .arg(QString::fromStdString(graph.nodes[own.target()].label), role, source);
    if (!meaning.isEmpty())
        lines << role + u"  " + meaning;
    return lines.join(u'\n');
}

} // namespace amrlens::widgets
