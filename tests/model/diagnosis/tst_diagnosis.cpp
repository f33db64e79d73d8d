#include "model/diagnosis/detectors.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

using namespace amrlens;
using test::qt;

namespace {

const text::Lexicon& lexicon() {
    static const text::Lexicon english(hub::resourcesFolder() / "lexicon");
    return english;
}

/// "cause node words" for each flag.
QString flagsOf(diagnosis::Evidence evidence) {
    const amr::Graph& graph = *evidence.graph;
    const std::string sentence = evidence.sentence;
    QStringList flags;
    for (const diagnosis::Finding& finding : diagnosis::diagnose(std::move(evidence)).findings) {
        const std::string node = finding.node == amr::none ? "-" : graph.nodes[finding.node].address;
        if (finding.isFlag())
            flags << (qt(nameOf(finding.cause)) + u' ' + qt(node) + u' ' + qt(finding.span.of(sentence))).trimmed();
    }
    return flags.join("; ");
}

/// All of one word's attention goes to one node.
diagnosis::Heat heatOn(const amr::Graph& graph, const std::string& sentence, int node, int word) {
    const std::size_t words = text::splitWords(sentence).size();
    diagnosis::Heat heat{static_cast<int>(words), std::vector<float>(words * graph.size())};
    heat.values[(node * words) + word] = 1;
    return heat;
}

constexpr const char* chase = "(c / chase-01 :ARG0 (d / dog :mod (b / brown)) :ARG1 (f / fox))";

} // namespace

class TestDiagnosis : public QObject {
    Q_OBJECT

private slots:
    void flagsByWords_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("flags");
        const auto row = [](const char* graph, const char* sentence, const char* flags) {
            QTest::addRow("%s", sentence) << graph << sentence << flags;
        };
        row(chase, "The brown dog was chasing a fox.", "");
        row(chase, "the brown dogs have chased foxes .", "");
        row(chase, "The dog chased a fox.", "node-lost 1.1.1");
        row(chase, "A fox was chased.", "branch-lost 1.1");
        row(chase, "The brown dog chased a fox on a cold morning.", "words-unsupported - cold morning");
        row(chase, "The brown dog chased a fox a fox.", "words-repeated 1.2 fox");
        row(chase, "The brown dog didn't chase a fox.", "negation-added - n't");
        row("(s / start-up :mod (s2 / sunglass))", "Sun glasses start-ups", "");
        row(chase, " . ", "empty-text 1");
        const char* unhappy = "(h / happy-01 :polarity - :ARG1 (p / person :ARG0-of (t / teach-01) :poss (i / i)))";
        row(unhappy, "My teacher is unhappy.", "");
        row(unhappy, "My teacher isn't happy.", "");
        row(unhappy, "My teacher is happy.", "negation-lost 1 happy");
        const char* trip = "(a / arrive-01 :ARG1 (s / ship :quant 2000) :ARG4 (c / city :wiki - :name (n / name :op1 "
                           "\"São\" :op2 \"Paulo\"))\n:time (d / date-entity :month 5))";
        row(trip, "Two thousand ships arrived in Sao Paulo in May.", "");
        row(trip, "2,000 ships arrived in May.", "branch-lost 1.2");
        row("(p / possible-01 :ARG1 (g / give-up-07 :ARG0 (w / we) :ARG1 (i / it)) :polarity -)",
            "We cannot give it up.", "");
    }
    void flagsByWords() {
        QFETCH(const QString, graph);
        QFETCH(const QString, sentence);
        const amr::Graph parsed = amr::readEntry(graph.toStdString(), "").graph;
        QTEST(flagsOf({parsed, sentence.toStdString(), {}, lexicon()}), "flags");
    }

    void aWrongWordIsOneConfusion() {
        const amr::Graph graph = amr::readEntry(chase, "").graph;
        const std::string sentence = "The brown dog chased a piano.";
        QCOMPARE(flagsOf({graph, sentence, heatOn(graph, sentence, 3, 5), lexicon()}), "wrong-word 1.2 piano");
        const amr::Graph ships = amr::readEntry("(s / ship :quant 240)", "").graph;
        QCOMPARE(flagsOf({ships, "24 ships", heatOn(ships, "24 ships", 1, 0), lexicon()}), "wrong-value 1.1 24");
    }

    void aWordElsewhereIsALossAndAnAddition() {
        const amr::Graph graph = amr::readEntry("(s / sleep-01 :ARG0 (d / dog))", "").graph;
        const std::string sentence = "Sleeping until noon";
        const std::vector<std::string> roles{":ARG0"};
        diagnosis::Evidence evidence(graph, sentence, heatOn(graph, sentence, 1, 2), lexicon());
        evidence.addReading({roles, {0.5F, 0.5F}});
        QCOMPARE(flagsOf(evidence), "wrong-word 1.1 noon");
        evidence.addReading({roles, {0.99F, 0.01F}});
        QCOMPARE(flagsOf(evidence), "node-lost 1.1; words-unsupported - noon");
    }

    void neighboursSettleLookAlikes() {
        const amr::Graph graph =
            amr::readEntry("(s / see-01 :ARG1 (c / cat :mod (r / red)) :ARG0 (c2 / cat :mod (o / old)))", "").graph;
        const diagnosis::Evidence evidence(graph, "The old cat saw the red cat.", {}, lexicon());
        QCOMPARE(evidence.linkOf(1)->words.begin, 6);
        QCOMPARE(evidence.linkOf(3)->words.begin, 2);
    }

    void exchangedRolesAreOneConfusion() {
        const amr::Graph graph = amr::readEntry("(c / chase-01 :ARG0 (d / dog) :ARG1 (f / fox))", "").graph;
        const std::vector<std::string> roles{":ARG0", ":ARG0-of", ":ARG1", ":ARG1-of"};
        // The first word is read as the agent of the second, and the third as its patient.
        const diagnosis::RoleReading reading{roles, {0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0}};
        diagnosis::Evidence right(graph, "Dogs chase foxes", {}, lexicon());
        diagnosis::Evidence wrong(graph, "Foxes chase dogs", {}, lexicon());
        right.addReading(reading);
        wrong.addReading(reading);
        QCOMPARE(flagsOf(right), "");
        QCOMPARE(flagsOf(wrong), "wrong-role 1.1 dogs");
        QCOMPARE(diagnosis::diagnose(wrong).findings.front().reason(),
                 "In the graph, “dogs” is the :ARG0 of “chase”; the sentence makes “dogs” the :ARG1 of “chase”.");
    }

    void detailsAreNotWordings() {
        const diagnosis::Finding finding{diagnosis::Cause::WrongWord, 0, amr::none, {}, 1, {"%2", "100%"}};
        QCOMPARE(finding.reason(), "The graph has %2 where the sentence says “100%”.");
    }

    void findingsPointAtRealPlaces() {
        const std::array words{"cat ", "wants ", "not ", "and ", ", ", "I ", "my ", "go ", "piano ", "2 ", "é "};
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const amr::Graph graph = amr::readEntry(test::randomGraph(1 + static_cast<int>(seed % 12), seed), "").graph;
            std::string sentence;
            for (unsigned i = 0; i < seed % 15; ++i)
                sentence += words.at(random() % words.size());
            const diagnosis::Diagnosis result = diagnosis::diagnose({graph, sentence, {}, lexicon()});
            for (const diagnosis::Link& link : result.links)
                QVERIFY(link.node < graph.size() && !link.words.empty() && link.words.end <= std::ssize(result.words));
            for (const diagnosis::Finding& finding : result.findings) {
                QVERIFY(finding.node < graph.size() && finding.span.end <= std::ssize(sentence));
                QVERIFY(finding.node != amr::none || !finding.span.empty());
                QVERIFY(finding.confidence > 0 && finding.confidence <= 1);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestDiagnosis)
#include "tst_diagnosis.moc"
