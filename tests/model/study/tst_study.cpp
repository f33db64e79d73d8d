#include "model/metrics/agreement.h"
#include "model/study/exports.h"
#include "model/study/json.h"
#include "model/study/planning.h"
#include "model/study/results.h"
#include "model/study/study_file.h"
#include "tests/support/small_session.h"

#include <set>

using namespace amrlens;
using study::Answer;
using study::Protocol;
using study::StudyFile;
using test::qt;
namespace fs = std::filesystem;

namespace {

constexpr const char* bad = "<b>&_bad";

QString rounded(double value) {
    return QString::number(value, 'f', 3);
}

/// The table's rows after its headings, as "a|b; c|d".
QString table(const study::Study& study, std::string_view title) {
    QStringList rows;
    for (const study::Table& found : results(study)) {
        for (std::size_t row = 1; found.title == title && row < found.rows.size(); ++row) {
            QStringList cells;
            std::ranges::transform(found.rows[row], std::back_inserter(cells), qt);
            rows << cells.join(u'|');
        }
    }
    return rows.join("; ");
}

/// A study of the small session, handed out to Ann and Bo.
class Fixture {
public:
    explicit Fixture(Protocol protocol, const std::function<void(study::Plan&)>& change = {}) {
        test::smallSession(scratch / "s.amrlens");
        study::Plan plan;
        plan.design.protocol = protocol;
        plan.session = scratch / "s.amrlens";
        plan.scoring = test::scoring();
        plan.annotators = {"Ann", "Bo"};
        if (change)
            change(plan);
        StudyFile::create(scratch / "all.amrstudy", study::plan(plan));
        all = std::make_unique<StudyFile>(scratch / "all.amrstudy");
    }

    fs::path fileOf(const std::string& name) const {
        study::writeAssignments(study(), scratch / "out", {});
        return scratch / "out" / (name + study::fileExtension);
    }
    const study::Study& study() const { return all->study(); }
    int merge(const std::vector<fs::path>& files) const { return all->merge(files); }

    /// `answer` sees the organiser's item, which names the systems.
    void answerAll(const fs::path& path, const std::function<Answer(const study::Item&)>& answer) const {
        StudyFile file(path);
        for (const study::Item& item : file.study().items) {
            Answer given = answer(study().item(item.number));
            given.given = true;
            file.add(file.study().judge(item.number, given, 30'000));
        }
    }

    test::Scratch scratch;
    std::unique_ptr<StudyFile> all;
};

Answer prefer(const study::Item& item, std::string_view system) {
    return {.given = true, .preferred = item.sentences[0].system == system ? 0 : 1};
}

Answer preferGood(const study::Item& item) {
    return prefer(item, "good");
}

} // namespace

class TestStudy : public QObject {
    Q_OBJECT

private slots:
    /// The answers are those of statsmodels, krippendorff and SciPy.
    void agreementEqualsOtherLibraries() {
        std::vector<std::pair<int, int>> readers;
        for (const auto& [count, pair] : {std::pair{20, std::pair{1, 1}}, {5, {1, 0}}, {10, {0, 1}}, {15, {0, 0}}})
            readers.insert(readers.end(), count, pair);
        QCOMPARE(rounded(metrics::cohensKappa(readers)), "0.400");

        std::vector<metrics::Ratings> subjects;
        for (const metrics::Ratings& counts : std::vector<metrics::Ratings>{{0, 0, 0, 0, 14},
                                                                            {0, 2, 6, 4, 2},
                                                                            {0, 0, 3, 5, 6},
                                                                            {0, 3, 9, 2, 0},
                                                                            {2, 2, 8, 1, 1},
                                                                            {7, 7, 0, 0, 0},
                                                                            {3, 2, 6, 3, 0},
                                                                            {2, 5, 3, 2, 2},
                                                                            {6, 5, 2, 1, 0},
                                                                            {0, 2, 2, 3, 7}}) {
            subjects.emplace_back();
            for (int category = 0; category < 5; ++category)
                subjects.back().insert(subjects.back().end(), counts[category], category);
        }
        QCOMPARE(rounded(metrics::fleissKappa(subjects)), "0.210");

        const std::vector<metrics::Ratings> units{{1, 1, 1},    {2, 2, 3, 2}, {3, 3, 3, 3}, {3, 3, 3, 3},
                                                  {2, 2, 2, 2}, {1, 2, 3, 4}, {4, 4, 4, 4}, {1, 1, 2, 1},
                                                  {2, 2, 2, 2}, {5, 5, 5},    {1, 1},       {3}};
        QCOMPARE(rounded(metrics::krippendorffsAlpha(units, metrics::Scale::Nominal)), "0.743");
        QCOMPARE(rounded(metrics::krippendorffsAlpha(units, metrics::Scale::Interval)), "0.849");
        QCOMPARE(rounded(metrics::signTest(8, 2)), rounded(112.0 / 1024));
        QCOMPARE(rounded(metrics::signTest(1040, 960)), "0.077");
        QCOMPARE(rounded(metrics::shareInterval(8, 10).first) + rounded(metrics::shareInterval(8, 10).second),
                 "0.4900.943");
    }

    void anAnnotatorsFileIsBlind() {
        for (const bool assisted : {false, true}) {
            const Fixture fixture(Protocol::Marking, [&](study::Plan& plan) {
                plan.systems = {bad};
                plan.design.assisted = assisted;
            });
            const QString bytes = QString::fromLatin1(text::readBytes(fixture.fileOf("Ann")));
            VERIFY_CONTAINS(bytes, "chase-01");
            for (const char* secret : {"_bad", "s10", "Bo", "does", "::snt"})
                QVERIFY2(!bytes.contains(secret), secret);
            QCOMPARE(bytes.contains("\"suggested\":true"), assisted);
        }
    }

    void theDrawFollowsItsSeedAndTheOrderDoesNot() {
        std::set<std::string> drawn;
        std::set<std::string> firsts;
        for (int trial = 0; trial < 24; ++trial) {
            const Fixture fixture(Protocol::Preference, [](study::Plan& plan) { plan.sample = 1; });
            QCOMPARE(fixture.study().items.size(), 1U);
            drawn.insert(fixture.study().items[0].entry);
            firsts.insert(fixture.study().items[0].sentences[0].system);
        }
        QCOMPARE(drawn.size(), 1U);
        QCOMPARE(firsts.size(), 2U);
    }

    void overlapSharesEntriesOut() {
        const Fixture fixture(Protocol::Preference, [](study::Plan& plan) {
            plan.annotators = {"Ann", "Bo", "Cy"};
            plan.systems = {"good", bad, "reference"};
            plan.overlap = 2;
        });
        QCOMPARE(table(fixture.study(), "Progress"), "Ann|0|6|0.0|–; Bo|0|6|0.0|–; Cy|0|6|0.0|–");
    }

    void preferencesAreMergedOnceAndCanBeOverruled() {
        const Fixture fixture(Protocol::Preference);
        fixture.answerAll(fixture.fileOf("Ann"), preferGood);
        fixture.answerAll(fixture.fileOf("Bo"),
                          [](const study::Item& item) { return prefer(item, item.entry == "s9" ? bad : "good"); });
        QCOMPARE(fixture.merge({fixture.fileOf("Ann"), fixture.fileOf("Bo"), fixture.fileOf("Ann")}), 6);
        const std::string merged = text::readBytes(fixture.scratch / "all.amrstudy");
        QCOMPARE(fixture.merge({fixture.fileOf("Bo")}), 0);
        QVERIFY(text::readBytes(fixture.scratch / "all.amrstudy") == merged);
        QCOMPARE(table(fixture.study(), "Preferences"), "<b>&_bad|good|0|1|2|0.0|0.0–65.8|0.500");
        const QString agreement = table(fixture.study(), "Agreement");
        QCOMPARE(agreement, "Preference|Cohen's kappa|3|0.000; Preference|Fleiss' kappa|3|-0.200; "
                            "Preference|Krippendorff's alpha|3|0.000");

        fixture.answerAll(fixture.scratch / "all.amrstudy", preferGood);
        const StudyFile ruled(fixture.scratch / "all.amrstudy");
        VERIFY_CONTAINS(table(ruled.study(), "Preferences"), "|0|0|3|");
        QCOMPARE(table(ruled.study(), "Agreement"), agreement);
    }

    void aLaterAnswerReplacesButTwoCopiesConflict() {
        const Fixture fixture(Protocol::Rating, [](study::Plan& plan) { plan.systems = {"good"}; });
        const auto rate = [&](const fs::path& file, int meaning) {
            fixture.answerAll(file, [=](const study::Item&) { return Answer{.meaning = meaning, .fluency = 50}; });
            fixture.merge({file});
        };
        rate(fixture.fileOf("Ann"), 10);
        fs::copy(fixture.fileOf("Ann"), fixture.scratch / "copy");
        rate(fixture.fileOf("Ann"), 20);
        fixture.merge({fixture.scratch / "copy"});
        QCOMPARE(table(fixture.study(), "Ratings"), "good|3|20.00 ± 0.00|50.00 ± 0.00");
        rate(fixture.scratch / "copy", 30);
        QCOMPARE(table(fixture.study(), "Conflicts").count("Ann"), 3);
        QCOMPARE(table(fixture.study(), "Ratings"), "");
        QCOMPARE(fixture.study().history(1, "Ann").size(), 3U);
    }

    void marksAreScoredComparedAndExported() {
        const Fixture fixture(Protocol::Marking, [](study::Plan& plan) {
            plan.systems = {bad};
            plan.design.labels = {"=tense"};
        });
        const auto marks = [](const std::vector<study::Mark>& inS9, const std::vector<study::Mark>& inS10) {
            return [=](const study::Item& item) {
                return item.entry == "=s1" ? Answer() : Answer{.marks = item.entry == "s9" ? inS9 : inS10};
            };
        };
        const study::Mark brown{.label = 0, .major = true, .node = 2};
        fixture.answerAll(fixture.fileOf("Ann"),
                          marks({brown}, {{.label = 2, .major = true, .words = {2, 5}, .comment = "a\tb"}}));
        fixture.answerAll(fixture.fileOf("Bo"),
                          marks({brown, {.label = 4, .major = true, .node = 3}}, {{.label = 5, .words = {2, 3}}}));
        fixture.merge({fixture.fileOf("Ann"), fixture.fileOf("Bo")});
        QCOMPARE(table(fixture.study(), "Errors"), "<b>&_bad|3|2.67 ± 2.91|0.33|0.00|0.17|0.00|0.17|0.17");
        VERIFY_CONTAINS(table(fixture.study(), "Agreement"), "Marked words|F1|3|0.500; Marked nodes|F1|3|0.667");
        QCOMPARE(
            table(fixture.study(), "Automatic flags"),
            "omission|2|100.0|2|100.0; addition|0|–|0|–; mistranslation|2|50.0|1|100.0; any of them|4|75.0|3|100.0");

        const auto exported = [&](const char* format) {
            study::exportAnswers(fixture.study(), format, fixture.scratch / format);
            return qt(text::readBytes(fixture.scratch / format));
        };
        const QString mqm = exported("mqm");
        QCOMPARE(mqm.count(u'\n'), 8);
        QCOMPARE(mqm.count(u'\t'), 8 * 9);
        VERIFY_CONTAINS(mqm, "\tThe cat <v>wants to swim</v>.\tAccuracy/Mistranslation\tMajor\ta b\n");
        VERIFY_CONTAINS(mqm, ":mod (<v>b / brown</v>)) :ARG1 (f / fox))\tThe dog chased a fox.\tAccuracy/Omission");
        VERIFY_CONTAINS(exported("jsonl"), R"("words":"wants to swim","span":[8,21],"node":null)");
        VERIFY_CONTAINS(exported("csv"), ",'=tense,minor,wants,");
        VERIFY_CONTAINS(test::errorOf([&] { study::exportAnswers(fixture.study(), "csv", fixture.fileOf("Ann")); }),
                        "left as it is");
    }

    void aWrongFileIsRefusedByNameAndChangesNothing() {
        const Fixture fixture(Protocol::Marking);
        const Fixture other(Protocol::Marking);
        fixture.answerAll(fixture.fileOf("Ann"), [](const study::Item&) { return Answer(); });
        const std::string before = text::readBytes(fixture.scratch / "all.amrstudy");
        const auto refusal = [&](const fs::path& file) {
            const QString error = test::errorOf([&] { fixture.merge({fixture.fileOf("Ann"), file}); });
            const bool isUnchanged =
                text::readBytes(fixture.scratch / "all.amrstudy") == before && fixture.study().judgements().empty();
            return isUnchanged && error.startsWith(qt(file.string())) ? error : QString();
        };
        const auto returned = [&](const study::Judgement& judgement) {
            return fixture.scratch.write(
                "page.json",
                nlohmann::json{{"study", fixture.study().design.id}, {"judgements", std::vector{judgement}}}.dump());
        };
        VERIFY_CONTAINS(refusal(other.fileOf("Bo")), "another study");
        VERIFY_CONTAINS(refusal(fixture.scratch.write("cut", text::readBytes(fixture.fileOf("Ann")).substr(0, 9000))),
                        "malformed");
        VERIFY_CONTAINS(refusal(test::samples()), "no annotator's");
        VERIFY_CONTAINS(refusal(returned({"x", "Eve", 1, {}, {}})), "not given to Eve");
        VERIFY_CONTAINS(refusal(returned({"x", study::organiser, 1, {}, {}})), "only the organiser");
        VERIFY_CONTAINS(refusal(returned({"x", "Bo", 99, {}, {}})), "no item 99");
        VERIFY_CONTAINS(refusal(returned({"x", "Bo", 1, {}, {.marks = {{.node = 99}}}})), "does not exist");
        study::Judgement altered = StudyFile(fixture.fileOf("Ann")).study().judgements().front();
        altered.answer.comment = "forged";
        VERIFY_CONTAINS(refusal(returned(altered)), "altered");
        QCOMPARE(fixture.merge({fixture.fileOf("Ann")}), 6);
    }

    void aPlanThatCannotWorkSaysWhy() {
        const auto error = [](const std::function<void(study::Plan&)>& change) {
            return test::errorOf([&] { Fixture(Protocol::Preference, change).fileOf("Ann"); });
        };
        VERIFY_CONTAINS(error([](study::Plan& plan) { plan.sample = 4; }), "4 entries are needed, and 3 pass");
        VERIFY_CONTAINS(error([](study::Plan& plan) { plan.systems = {"good"}; }), "needs two");
        VERIFY_CONTAINS(error([](study::Plan& plan) { plan.annotators = {"../Ann"}; }), "fit for a file");
        VERIFY_CONTAINS(error([](study::Plan& plan) { plan.practice = 1; }), "no expected answer yet");
        VERIFY_CONTAINS(error([](study::Plan& plan) {
                            plan.design.protocol = Protocol::Marking;
                            plan.design.assisted = true;
                            plan.systems = {"reference"};
                        }),
                        "needs flags for every sentence");
    }

    void aStudyOfFormat1Opens() {
        const StudyFile file(test::fixtures() / "format-1.amrstudy");
        QCOMPARE(file.study().items.size(), 14U);
        QCOMPARE(table(file.study(), "Errors"),
                 "default|2|1.25 ± 2.50|0.00|0.00|0.00|0.25|0.00|0.00; reference|1|5.50|0.50|1.00|0.00|0.00|0.00|0.00");
    }
};

QTEST_APPLESS_MAIN(TestStudy)
#include "tst_study.moc"
