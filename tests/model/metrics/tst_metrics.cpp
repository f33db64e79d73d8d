#include "model/metrics/characters.h"
#include "model/metrics/jamr.h"
#include "model/metrics/resampling.h"
#include "model/metrics/significance.h"
#include "model/metrics/stemmer.h"
#include "tests/support/support.h"

#include <random>

using namespace amrlens;
using namespace amrlens::metrics;

#define COMPARE_WITHIN(actual, expected, tolerance) QCOMPARE_LE(std::abs((actual) - (expected)), tolerance)

namespace {

Scorer scorerFor(Preset preset, const std::filesystem::path& paraphrases = {}) {
    return Scorer({.preset = preset, .lexicon = hub::resourcesFolder() / "lexicon", .paraphrases = paraphrases});
}

Statistics scoreOne(const Scorer& scorer, std::string_view reference, std::string_view hypothesis) {
    return scorer.score(reference, std::array{hypothesis}).front();
}

std::string randomText(std::mt19937& random, unsigned pieces) {
    static const std::vector<std::string_view> parts =
        text::split("the|dog|dogs|Ran|U.S|n't|'s|7|20| | | | |.|,|-|'|\"|&|&#|;|:|/|$|(|@|é|’|\u00A0|\xFF|\n", '|');
    std::string result;
    for (unsigned i = 0; i < pieces; ++i)
        result += parts[random() % parts.size()];
    return result;
}

/// A system that gets each of ten words wrong with the given chance.
std::vector<Statistics> noisySystem(const Scorer& scorer, unsigned seed, unsigned percentWrong, int sentences) {
    const std::string reference = "b c d f g h j k l m";
    std::mt19937 random(seed);
    std::vector<Statistics> system;
    for (int i = 0; i < sentences; ++i) {
        std::string hypothesis = reference;
        for (char& c : hypothesis)
            c = c != ' ' && random() % 100 < percentWrong ? 'x' : c;
        system.push_back(scoreOne(scorer, reference, hypothesis));
    }
    return system;
}

} // namespace

/// The sentences are model-written. Their scores come from sacreBLEU 2.6.0 and the METEOR 1.5 jar.
class TestMetrics : public QObject {
    Q_OBJECT

    const Scorer m_standard = scorerFor(Preset::Standard);
    const Scorer m_paper = scorerFor(Preset::Paper);

private slots:
    void sentencesScoreAsInThePeers_data() {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("hypothesis");
        QTest::addColumn<QList<double>>("scores");
        QTest::newRow("empty hypothesis")
            << "The ferry left." << "" << QList<double>{0.00000000, 0.00000000, 0.00000000};
        QTest::newRow("empty reference") << "" << "The ferry left."
                                         << QList<double>{0.00000000, 0.00000000, 0.00000000};
        QTest::newRow("both empty") << "" << "" << QList<double>{0.00000000, 0.00000000, 0.00000000};
        QTest::newRow("short") << "Stop it!" << "Stop!" << QList<double>{42.88819425, 38.90970885, 35.03649635};
        QTest::newRow("nothing shared") << "abc" << "xyz" << QList<double>{0.00000000, 0.00000000, 0.00000000};
        QTest::newRow("case") << "The Mayor opened the bridge." << "the mayor opened the bridge."
                              << QList<double>{50.81327482, 78.37597328, 100.00000000};
        QTest::newRow("repeats") << "the owl saw the vole by the gate" << "the the the vole saw the owl"
                                 << QList<double>{19.72121824, 54.39827842, 34.47474622};
        QTest::newRow("numbers") << "It cost $1,200.50 in 2019-20, a..5 rise."
                                 << "It cost $ 1,200.50 in 2019 - 20 , a . . 5 rise"
                                 << QList<double>{79.00555575, 87.72307054, 46.33341345};
        QTest::newRow("entities") << "Salt &amp; pepper, &quot;to taste&quot; &amp;lt;"
                                  << "Salt & pepper, \"to<skipped> taste\" <"
                                  << QList<double>{100.00000000, 25.86299511, 12.69907318};
        QTest::newRow("wide spaces") << "one\u00A0two\u2003three\u3000four five" << "one two three\u200Bfour five"
                                     << QList<double>{27.53476575, 73.18797786, 48.07990246};
        QTest::newRow("not ASCII") << "Zoë’s café — “Straße” 猫 🐈" << "Zoë's cafe - \"STRASSE\" 猫 🐈"
                                   << QList<double>{11.04479557, 19.94620837, 30.16861023};
        QTest::newRow("stems and synonyms")
            << "The children bought two large cars quickly." << "The kid purchases two big automobiles rapidly."
            << QList<double>{7.26788421, 18.11763871, 83.33333333};
        QTest::newRow("abbreviations") << "Dr. Li's up-to-date U.S. visa is No. 5... isn't it?"
                                       << "Dr Li's up to date US visa is no. 5, is it not?"
                                       << QList<double>{6.81956426, 32.76331232, 32.20420988};
    }

    void sentencesScoreAsInThePeers() {
        QFETCH(const QString, reference);
        QFETCH(const QString, hypothesis);
        QFETCH(const QList<double>, scores);
        const Statistics statistics = scoreOne(m_standard, reference.toStdString(), hypothesis.toStdString());
        for (const Metric metric : allMetrics)
            COMPARE_WITHIN(statistics.sentence(metric), scores[static_cast<int>(metric)], 1e-7);
    }

    void aCorpusSumsItsCounts() {
        Statistics sum = scoreOne(m_standard, "the cat sat on the mat", "the cat was sat on the mat");
        COMPARE_WITHIN(sum.sentence(Metric::Meteor), 51.19556177, 1e-7);
        const Statistics loose = scoreOne(m_standard, "a dog ran fast", "the dogs were running quickly");
        COMPARE_WITHIN(loose.sentence(Metric::Meteor), 9.45812808, 1e-7);
        sum += loose;
        sum += scoreOne(m_standard, "the boy does not want to go .", "the boy does not want to go .");
        COMPARE_WITHIN(sum.corpus(Metric::Bleu), 61.2972, 1e-4);
        COMPARE_WITHIN(sum.corpus(Metric::Chrf), 72.1473, 1e-4);
        COMPARE_WITHIN(sum.corpus(Metric::Meteor), 44.85644630, 1e-7);
        QCOMPARE(scoreOne(m_standard, "Stop!", "Stop!").corpus(Metric::Bleu), 0.0);
    }

    void stems() {
        const auto pairs =
            text::split("skies sky generously generous hoping hope hopping hop cries cri ties tie gas gas "
                        "agreed agre relational relat enjoying enjoy adoption adopt controlled control "
                        "innings inning formative format",
                        ' ');
        for (std::size_t i = 0; i < pairs.size(); i += 2)
            QCOMPARE(encoded(stemOf(decoded(pairs[i]))), pairs[i + 1]);
    }

    void jamrTokens() {
        QCOMPARE(tokeniseJamr("She wrote, \"I won't lend $3,400.25 (nearly 8%) to Dr. O'Hara's so-so U.N. fund.\""),
                 "She wrote , “ I wo n't lend $ 3,400.25 ( nearly 8 % ) to Dr. O'Hara 's so - so U.N. fund . ”");
        QCOMPARE(tokeniseJamr("B&Q lost 4-1 at 09:15 on 2/3/2011, i.e. after 2010."),
                 "B&Q lost 4 - 1 at 09:15 on 2/3/2011 , i.e. after 2010 .");
        QCOMPARE(tokeniseJamr("Try https://example.org/a, his/her e-mail or… the girls’ G8 £5 — no?!"),
                 "Try https://example.org/a , his / her e-mail or ... the girls ' G 8 GBP 5 -- no ? !");
        QCOMPARE(tokeniseJamr("Fish &amp; chips&#33; don ' t, it ' s 12."), "Fish & chips ! do n't , it 's 12 .");
        QCOMPARE(tokeniseJamr(" \t"), "");
    }

    void thePaperPresetFollowsSpring() {
        const Statistics statistics =
            scoreOne(m_paper, "I don't think the U.S. team's plan works.", "I DON'T think O'Shea's plan worked.");
        COMPARE_WITHIN(statistics.sentence(Metric::Bleu), 21.76314120, 1e-7);
        COMPARE_WITHIN(statistics.sentence(Metric::Chrf), 54.89173612, 1e-7);
        COMPARE_WITHIN(statistics.sentence(Metric::Meteor), 37.54421518, 1e-7);
        QCOMPARE(m_standard.signature(Metric::Bleu), "nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp");
        for (const Metric metric : allMetrics)
            QCOMPARE_NE(m_paper.signature(metric), m_standard.signature(metric));
    }

    void usesAParaphraseTable() {
        const test::Scratch scratch;
        // "passed away" to "died", and "at dawn" to "early in the day".
        const std::string table =
            QByteArray::fromHex("1f8b080000000000020333d033e52a482c2e4e4d51482c4face44ac94c4de132d033e44a2c5148492ccfe3"
                                "4a4d2ccaa954c8cc5328c948058a5472010008360c7a32000000")
                .toStdString();
        const Scorer scorer = scorerFor(Preset::Standard, scratch.write("table.gz", table));
        const Statistics statistics =
            scoreOne(scorer, "The poet passed away early in the day.", "The poet died at dawn.");
        COMPARE_WITHIN(statistics.sentence(Metric::Meteor), 71.38390272, 1e-7);
        VERIFY_CONTAINS(test::qt(scorer.signature(Metric::Meteor)), "para:yes");

        const auto errorWith = [](const std::filesystem::path& path) {
            return test::errorOf([&] { scorerFor(Preset::Standard, path); });
        };
        VERIFY_CONTAINS(errorWith(scratch / "absent"), "absent: cannot read");
        VERIFY_CONTAINS(errorWith(scratch.write("cut", table.substr(0, 40))), "cut: the file is damaged");
        VERIFY_CONTAINS(errorWith(scratch.write("prose", "Dear reader\n")), "prose:1: expected");
        VERIFY_CONTAINS(errorWith(scratch.write("empty", "")), "empty:1: expected");
        VERIFY_CONTAINS(test::errorOf([&] { const Scorer lost({Preset::Standard, scratch / "none", {}}); }),
                        "synsets.tsv");
    }

    void anyTextScoresWithinBounds() {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            std::mt19937 random(seed);
            const Scorer& scorer = seed % 2 == 0 ? m_standard : m_paper;
            const std::string reference = randomText(random, random() % 20);
            const std::string other = randomText(random, random() % 20);
            const std::array<std::string_view, 2> hypotheses{reference, other};
            const std::vector<Statistics> together = scorer.score(reference, hypotheses);
            QVERIFY(together[1] == scoreOne(scorer, reference, other));
            Statistics apart;
            for (const Metric metric : allMetrics) {
                apart += scorer.score(reference, hypotheses, std::array{metric})[1];
                QVERIFY(together[1].sentence(metric) >= 0 && together[1].sentence(metric) < 100 + 1e-9);
                QCOMPARE(scoreOne(m_standard, "a" + other, "a" + other).sentence(metric), 100.0);
            }
            QVERIFY(apart == together[1]);
        }
    }

    void scoresAWholeDocumentOnOneLine() {
        std::string document;
        for (int i = 0; i < 3000; ++i)
            document += "the word" + std::to_string(i) + ' ';
        const Statistics statistics = scoreOne(m_paper, document, document + std::string(5000, '(') + 'x');
        QCOMPARE_GT(statistics.sentence(Metric::Meteor), 85);
    }

    void drawsDoNotDependOnHowTrialsAreShared() {
        const std::vector scored{noisySystem(m_standard, 1, 20, 300), noisySystem(m_standard, 2, 20, 300)};
        const std::vector<Sentences> systems = sentencesOf(scored);
        const auto sums = bootstrapSums(systems, {7, 0, 50}, {});
        QVERIFY(sums[1][41] == bootstrapSums(systems, {7, 41, 1}, {})[1][0]);
        QVERIFY(sums[1][41] != bootstrapSums(systems, {8, 41, 1}, {})[1][0]);
        QVERIFY(swapGains(systems[0], systems[1], {7, 0, 50}, {})[41] ==
                swapGains(systems[0], systems[1], {7, 41, 1}, {})[0]);
    }

    void randomisationApproachesTheExactTest() {
        constexpr int sentences = 11;
        const std::vector systems{noisySystem(m_standard, 3, 20, sentences), noisySystem(m_standard, 4, 30, sentences)};
        const auto gapAfter = [&](unsigned swaps) {
            std::array<Statistics, 2> sums;
            for (unsigned i = 0; i < 2 * sentences; ++i)
                sums.at(i % 2) += systems[(i + (swaps >> (i / 2))) % 2][i / 2];
            return std::abs(sums[0].corpus(Metric::Bleu) - sums[1].corpus(Metric::Bleu));
        };
        double exact = 0;
        for (unsigned swaps = 0; swaps < 1U << sentences; ++swaps)
            exact += gapAfter(swaps) >= gapAfter(0) - 1e-9 ? 1.0 / (1U << sentences) : 0;
        QCOMPARE_GT(exact, 0.03);
        COMPARE_WITHIN(compare(systems, 0)[1][0].randomisationP, exact, 0.015);
    }

    void tellsRealDifferencesFromChance() {
        const std::vector<Statistics> baseline = noisySystem(m_standard, 1, 20, 300);
        const std::vector systems{noisySystem(m_standard, 2, 35, 300), baseline, baseline,
                                  noisySystem(m_standard, 3, 20, 300)};
        const auto result = compare(systems, 1);
        for (std::size_t metric = 0; metric < allMetrics.size(); ++metric) {
            const Comparison worse = result[0][metric];
            QVERIFY(worse.interval.low < worse.score && worse.score < worse.interval.high);
            QCOMPARE_LT(worse.difference.high, 0);
            QCOMPARE(worse.bootstrapP, 1.0 / 1001);
            QCOMPARE(worse.randomisationP, 1.0 / 10001);
            const Comparison same = result[2][metric];
            QVERIFY(same.bootstrapP == 1 && same.randomisationP == 1 && same.difference.low == 0);
            const Comparison alike = result[3][metric];
            QVERIFY(alike.difference.low < 0 && alike.difference.high > 0 && alike.randomisationP > 0.05);
        }
        const Comparison skipped = compare(systems, 1, {.bootstrap = 0, .randomisation = 0})[0][0];
        QVERIFY(skipped.bootstrapP == 1 && skipped.randomisationP == 1 && skipped.interval.low == skipped.score);
    }

    void comparesNothingWhenStoppedOrMisled() {
        std::vector<std::vector<Statistics>> systems(2);
        QCOMPARE(compare(systems, 0)[1][0].score, 0.0);
        std::stop_source source; // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++
        source.request_stop();
        QVERIFY(compare(systems, 0, {}, source.get_token()).empty());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, compare(systems, 2));
        systems[1].emplace_back();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, compare(systems, 0));
    }
};

QTEST_APPLESS_MAIN(TestMetrics)
#include "tst_metrics.moc"
