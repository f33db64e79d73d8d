#include "model/diagnosis/detectors.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

using namespace amrlens;
using diagnosis::Verdict;
using test::qt;

namespace {

const text::Lexicon& lexicon() {
    static const text::Lexicon english(hub::resourcesFolder() / "lexicon");
    return english;
}

/// A graph and a sentence, with the verdict of a checker that blames whatever has no link.
struct Pair {
    Pair(const std::string& penman, std::string text, diagnosis::RoleReading roles = {})
        : graph(amr::readEntry(penman, "").graph), sentence(std::move(text)), words(text::splitWords(sentence)),
          reading(std::move(roles)), evidence(graph, words, reading, lexicon()) {
        const auto score = [](bool isWrong) { return Verdict::Score{isWrong ? 4.0F : -9.0F, -4}; };
        for (int node = 0; node < graph.size(); ++node) {
            verdict.nodes.push_back(score(!evidence.mainLink[node] && diagnosis::needsWord(graph, node, lexicon())));
            const int polarity = graph.childOf(node, ":polarity");
            verdict.polarities.push_back(score(polarity != amr::none && !evidence.mainLink[polarity]).fault);
        }
        verdict.edges.assign(graph.edges.size(), -9);
        for (int word = 0; word < std::ssize(words); ++word)
            verdict.words.push_back(score(!evidence.wordReadings[word].link &&
                                          (evidence.isContentWord(word) || evidence.isNegationWord(word))));
    }

    diagnosis::Diagnosis diagnose(const diagnosis::Calibration& calibration = {}) const {
        return diagnosis::diagnose({evidence, verdict, sentence, {}}, calibration);
    }

    /// "cause node words" for each flag.
    QString flags() const {
        QStringList found;
        for (const diagnosis::Finding& finding : diagnose().findings) {
            const std::string node = finding.node == amr::none ? "-" : graph.nodes[finding.node].address;
            if (finding.isFlag())
                found << (qt(nameOf(finding.cause)) + u' ' + qt(node) + u' ' + qt(finding.span.of(sentence))).trimmed();
        }
        return found.join("; ");
    }

    /// "label words" for each link but further mentions.
    QString alignment() const {
        QStringList found;
        const diagnosis::Diagnosis result = diagnose();
        for (const diagnosis::Link& link : result.links) {
            if (!isFurtherMention(graph, link))
                found << qt(graph.nodes[link.node].label) + u' ' + qt(result.spanOf(link.words).of(sentence));
        }
        return found.join("; ");
    }

    amr::Graph graph;
    std::string sentence;
    std::vector<text::Word> words;
    diagnosis::RoleReading reading;
    diagnosis::Evidence evidence;
    Verdict verdict;
};

constexpr const char* chase = "(c / chase-01 :ARG0 (d / dog :mod (b / brown)) :ARG1 (f / fox))";

} // namespace

class TestDiagnosis : public QObject {
    Q_OBJECT

private slots:
    void oneFindingForEachFault_data() {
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
        row(chase, "Der braune Hund jagte einen Fuchs", "unrelated-text 1 Der braune Hund jagte einen Fuchs");
        row("(s / start-up :mod (s2 / sunglass))", "Sun glasses start-ups", "");
        row("(p / possible-01 :polarity - :ARG1 (r / read-01 :ARG1 (m / map)))", "The map is unreadable.", "");
        row(chase, " . ", "empty-text 1");
        const char* unhappy = "(h / happy-01 :polarity - :ARG1 (p / person :ARG0-of (t / teach-01) :poss (i / i)))";
        for (const char* sentence : {"My teacher is unhappy.", "My teacher isn't happy.", "my teacher isn ' t happy",
                                     "My teacher isnt happy", "My teacher isn &apos;t happy ."})
            row(unhappy, sentence, "");
        row(unhappy, "My teacher is happy.", "negation-lost 1 happy");
        const char* trip = "(a / arrive-01 :ARG1 (s / ship :quant 2000) :ARG4 (c / city :wiki - :name (n / name :op1 "
                           "\"São\" :op2 \"Paulo\"))\n:time (d / date-entity :month 5))";
        row(trip, "Two thousand ships arrived in Sao Paulo in May.", "");
        row(trip, "2,000 ships arrived in May.", "branch-lost 1.2");
        row("(p / possible-01 :ARG1 (g / give-up-07 :ARG0 (w / we) :ARG1 (i / it)) :polarity -)",
            "We cannot give it up.", "");
        row("(o / officer :mod (e / executive) :mod (c / chief) :location (s / state :name (n / name :op1 "
            "\"Oregon\")))",
            "The CEO in Ore. sang", "words-unsupported - sang");
        row("(p / protein :name (n / name :op1 \"ABC\") :ARG3-of (p2 / phosphorylate-01) :quant \"2/3\")",
            "Two thirds of the pABC", "");
    }
    void oneFindingForEachFault() {
        QFETCH(const QString, graph);
        QFETCH(const QString, sentence);
        QTEST(Pair(graph.toStdString(), sentence.toStdString()).flags(), "flags");
    }

    void aWrongWordIsOneConfusion() {
        Pair piano(chase, "The brown dog chased a piano.");
        QCOMPARE(piano.flags(), "node-lost 1.2; words-unsupported - piano");
        piano.verdict.nodes[3].substituted = piano.verdict.words[5].substituted = 3;
        QCOMPARE(piano.flags(), "wrong-word 1.2 piano");
        QCOMPARE(piano.diagnose().expressed(piano.graph, 0.5F), (std::vector{true, true, true, false}));
        Pair town("(c / city :name (n / name :op1 \"Lisbonne\"))", "Lisbon");
        town.verdict.nodes[2].substituted = town.verdict.words[0].substituted = 3;
        QCOMPARE(town.flags(), "wrong-value 1.1.1 Lisbon");
    }

    void aLostBranchCountsAllItsNodes() {
        const Pair pair(chase, "A fox was chased.");
        QCOMPARE(pair.diagnose().findings.at(0).lostNodes, 2);
        QCOMPARE(pair.diagnose().expressed(pair.graph, 0.5F), (std::vector{true, false, false, true}));
    }

    void calibrationScalesTheChecker() {
        const Pair pair(chase, "The dog chased a fox.");
        QCOMPARE(pair.diagnose({{"slope", 0.25}, {"lost", -1}, {"edge", 5}}).findings.at(0).confidence, 0.5F);
        QCOMPARE(pair.diagnose().findings.at(0).clues.front().text(),
                 "No word is a form, synonym or usual wording of ‘brown’.");
    }

    void neighboursSettleLookAlikes() {
        const Pair pair("(s / see-01 :ARG1 (c / cat :mod (r / red)) :ARG0 (c2 / cat :mod (o / old)))",
                        "The old cat saw the red cat.");
        QCOMPARE(pair.evidence.mainLink[1]->words.begin, 6);
        QCOMPARE(pair.evidence.mainLink[3]->words.begin, 2);
    }

    void alignmentFollowsConventions() {
        QCOMPARE(Pair("(w / wake-01 :mode imperative :ARG0 (y / you) :time (d / date-entity :time \"19:00\"))",
                      "Wake up at seven o'clock")
                     .alignment(),
                 "wake-01 Wake up; imperative Wake up; you Wake up; date-entity seven o'clock; 19:00 seven o'clock");
        QCOMPARE(Pair("(l / lose-02 :ARG0 (h / he) :ARG1 (k / key :poss h))", "He lost his key").alignment(),
                 "lose-02 lost; he He; key key");
    }

    void exchangedRolesAreOneConfusion() {
        const std::vector<std::string> roles{":ARG0", ":ARG0-of", ":ARG1", ":ARG1-of"};
        // The first word is read as the agent of the second, and the third as its patient.
        Pair pair("(c / chase-01 :ARG0 (d / dog) :ARG1 (f / fox))", "Foxes chase dogs",
                  {roles, {0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0}});
        pair.verdict.edges = {5, 4};
        QCOMPARE(pair.flags(), "wrong-role 1.1 dogs");
        QCOMPARE(pair.diagnose().findings.front().reason(),
                 "In the graph, “dogs” is the :ARG0 of “chase”; the sentence makes “dogs” the :ARG1 of “chase”.");
    }

    void detailsAreNotWordings() {
        const diagnosis::Finding finding{diagnosis::Cause::WrongWord, 0, amr::none, {}, 1, {"%2", "100%"}};
        QCOMPARE(finding.reason(), "The graph has ‘%2’ where the sentence says “100%”.");
    }

    void findingsPointAtRealPlacesWhateverTheVerdict() {
        const std::array words{"cat ", "wants ", "not ", "and ", ", ",  "I ",         "my ",
                               "go ",  "piano ", "2 ",   "é ",   "up ", "lighthouse "};
        for (unsigned seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            std::string sentence;
            for (unsigned i = 0; i < seed % 15; ++i)
                sentence += words.at(random() % words.size());
            Pair pair(test::randomGraph(1 + static_cast<int>(seed % 12), seed), sentence);
            const auto any = [&] { return static_cast<float>(random() % 13) - 7; };
            for (auto* scores : {&pair.verdict.nodes, &pair.verdict.words})
                std::ranges::generate(*scores, [&] { return Verdict::Score{any(), any()}; });
            for (auto* scores : {&pair.verdict.edges, &pair.verdict.polarities})
                std::ranges::generate(*scores, any);
            const diagnosis::Diagnosis result = pair.diagnose();
            for (const diagnosis::Link& link : result.links)
                QVERIFY(link.node < pair.graph.size() && !link.words.empty() &&
                        link.words.end <= std::ssize(result.words));
            for (const diagnosis::Finding& finding : result.findings) {
                QVERIFY(finding.node < pair.graph.size() && finding.span.end <= std::ssize(sentence));
                QVERIFY(finding.node != amr::none || !finding.span.empty());
                QVERIFY(finding.confidence >= diagnosis::minConfidence && finding.confidence <= 1);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestDiagnosis)
#include "tst_diagnosis.moc"
