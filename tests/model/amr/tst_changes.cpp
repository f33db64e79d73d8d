#include "model/amr/anonymised.h"
#include "model/amr/draft.h"
#include "model/amr/edits.h"
#include "model/amr/folding.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

using namespace amrlens;
using test::qt;

namespace {

amr::Entry want() {
    return amr::readEntry("# ::id a (b)\n(w / want-01 :polarity - # why\n:ARG0 (p / person :wiki - :name (n / name "
                          ":op1 \"Al\" :op2 \"Bo\")) :ARG1 (g / go-02 :ARG0 p))",
                          "");
}

QString graphOf(const std::string& text) {
    return qt(text.substr(text.find("\n("))).simplified();
}

} // namespace

/// What is made from a graph: edited, folded and anonymised ones.
class TestChanges : public QObject {
    Q_OBJECT

private slots:
    void aDraftWritesItsGraph() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const amr::Graph graph = amr::readEntry(test::randomGraph(1 + static_cast<int>(seed % 30), seed), "").graph;
            QVERIFY(triples(amr::readEntry(amr::Draft(graph).write().text, "").graph) == triples(graph));
        }
    }

    void editsKeepTheRest() {
        QVERIFY(amr::withoutNode(want(), 2).starts_with("# ::id a (b)\n# why\n"));
        QCOMPARE(graphOf(amr::withoutNode(want(), 2)), "(w / want-01 :polarity - :ARG1 (g / go-02))");
        QCOMPARE(graphOf(amr::withPolarityFlipped(amr::readEntry(amr::withoutNode(want(), 2), ""), 0)),
                 "(w / want-01 :ARG1 (g / go-02))");
        VERIFY_CONTAINS(graphOf(amr::withPolarityFlipped(want(), 7)), "(g / go-02 :ARG0 p :polarity -)");
        VERIFY_CONTAINS(graphOf(amr::withRolesSwapped(want(), 1, 6)), ":ARG0 (g / go-02 :ARG0 p) :ARG1 (p / person");
    }

    void aNodeMentionedElsewhereOutlivesItsParent() {
        const amr::Entry entry =
            amr::readEntry("\n(a / and :op1 (s / sing-01 :ARG0 (b / bird)) :op2 (f / fly-01 :ARG0 b))", "");
        QCOMPARE(qt(amr::withoutNode(entry, 1)).simplified(), "(a / and :op2 (f / fly-01 :ARG0 (b / bird)))");
    }

    void everyEditOfAnyGraphIsReadable() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const amr::Entry entry = amr::readEntry(test::randomGraph(3 + static_cast<int>(seed % 20), seed), "");
            const int node = 1 + static_cast<int>(seed % 2);
            QCOMPARE_LT(amr::readEntry(amr::withoutNode(entry, node), "").graph.size(), entry.graph.size());
            QVERIFY(!amr::readEntry(amr::withoutNode(entry, node), "").graph.empty());
            QCOMPARE(amr::readEntry(amr::withPolarityFlipped(entry, node), "").graph.size(), entry.graph.size() + 1);
            const amr::FoldedGraph folded = amr::fold(entry.graph, {{node}, false});
            for (const amr::Edge& edge : folded.graph.edges)
                QVERIFY(edge.parent < folded.graph.size() && edge.child < folded.graph.size());
        }
    }

    void foldsNamesAndBranches() {
        const amr::FoldedGraph names = amr::fold(want().graph, {{}, true});
        QCOMPARE(names.nodeOf, (std::vector{0, 1, 2, 7}));
        QCOMPARE(names.graph.nodes[2].written, "person “Al Bo”");
        QCOMPARE(names.graph.edges.size(), 4U);
        QCOMPARE(amr::fold(want().graph, {{0}, false}).graph.nodes.at(0).written, "want-01  +5");
    }

    void anonymisesAsTheSecondPaperDoes() {
        const auto tokens = [](const amr::AnonymisedGraph& graph) {
            QStringList all;
            std::ranges::transform(graph.tokens, std::back_inserter(all), qt);
            return all.join(u' ');
        };
        const amr::AnonymisedGraph graph(want().graph);
        QCOMPARE(tokens(graph), "want :polarity - :arg0 person_name_0 :arg1 ( go :arg0 person )");
        QCOMPARE(graph.edges.back(), std::pair(8, 4));
        QCOMPARE(graph.maxDependencyLength(), 5);
        QCOMPARE(
            tokens(amr::AnonymisedGraph(
                amr::readEntry(
                    "(s / ship :quant 3 :time (d / date-entity :year 1999) :extent (m / mass-quantity :quant 2))", "")
                    .graph)),
            "ship :quant num_0 :time ( date-entity year_date-entity_0 ) :extent ( mass-quantity mass-quantity_num_0 )");
    }
};

QTEST_APPLESS_MAIN(TestChanges)
#include "tst_changes.moc"
