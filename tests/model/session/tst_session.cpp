#include "model/session/merge.h"
#include "model/session/schema.h"
#include "tests/support/small_session.h"

using namespace amrlens;
using session::Session;
namespace fs = std::filesystem;

namespace {

constexpr const char* corpus =
    "# ::id it's\n# ::snt '); DROP TABLE entries; --\n(w / want-01 :ARG0 (c / cat) :ARG1 c)\n\n(b / broken";

session::Run run() {
    return {"model", "1234", "{}", "guided-coverage", "1 abcd"};
}

session::NewOutput output(Session& session, const std::string& text = "Café want") {
    using diagnosis::Cause;
    const diagnosis::Diagnosis found{
        .words = {{0, 5}, {6, 10}},
        .heat = {2, {0.125F, 0.9F, 0.7F, 0.01F}},
        .links = {{0, {1, 2}, diagnosis::MatchKind::Exact, diagnosis::Link::Basis::Own},
                  {1, {0, 1}, diagnosis::MatchKind::Attention, diagnosis::Link::Basis::Shared}},
        .findings = {{Cause::WrongAttachment,
                      1,
                      1,
                      {0, 5},
                      0.9F,
                      {"a", "\"b\"", "é"},
                      {{diagnosis::Clue::Kind::Heat, {"a", "3%"}}},
                      2},
                     {Cause::WordsUnsupported, amr::none, amr::none, {6, 10}, 0.2F, {"want"}}}};
    return {session.entrySummary(1).record.revision,
            amr::readEntries(corpus).front().graph,
            {text, "", {0, 5, 2}, {2, 0, 7, 2}, found}};
}

Session filled(const fs::path& path) {
    Session session = Session::openOrCreate(path);
    session.addEntries("corpus.amr", amr::readEntries(corpus));
    session.addOutputs(session.runFor("default", session::SystemKind::Model, run()), std::array{output(session)});
    session.setState("place", "here");
    return session;
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

private slots:
    void theFileAloneHoldsEverything() {
        const test::Scratch scratch;
        const Session stillOpen = filled(scratch / "a.amrlens");
        fs::copy(scratch / "a.amrlens", scratch / "mailed.amrlens");
        Session session = Session::open(scratch / "mailed.amrlens");

        const std::vector<session::EntrySummary> entries = session.entrySummaries();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].record.text + "\n\n" + entries[1].record.text, corpus);
        QVERIFY(entries[0].record.hasGraph && !entries[1].record.hasGraph && !entries[1].record.error.empty());
        const session::NewOutput expected = output(session);
        const session::StoredOutput stored = session.outputs(expected.revision, expected.graph).at(0);
        QVERIFY(stored.output == expected.output);
        QVERIFY(stored.run == run());
        QCOMPARE(session.entrySummary(1).outputs.at(0).flags(), (std::array{0, 0, 1}));
        QCOMPARE(session.state("place"), "here");
    }

    void formatOneOpensWhole() {
        const test::Scratch scratch;
        fs::copy(test::fixtures() / "format-1.amrlens", scratch / "old.amrlens");
        Session session = Session::open(scratch / "old.amrlens");
        QCOMPARE(session.countEntries(), 7);
        QCOMPARE(session.entrySummary(7).outputs.size(), 2U);
        const session::EntryRecord entry = session.entrySummary(2).record;
        const session::StoredOutput given = session.outputs(entry.revision, amr::readEntry(entry.text, "").graph).at(1);
        QCOMPARE(given.system.name, "given");
        QCOMPARE(given.output.text, "The cat wants to swim.");
        QCOMPARE(given.output.diagnosis.heat.values.size(), 4U * 6U);
        QCOMPARE(given.output.diagnosis.links.size(), 3U);
        QCOMPARE(std::ranges::count(given.output.diagnosis.findings,
                                    "The graph negates ‘want-01’, but the sentence does not.",
                                    [](const diagnosis::Finding& finding) { return finding.reason(); }),
                 1);
    }

    void formatTwoOpensWhole() {
        const test::Scratch scratch;
        fs::copy(test::fixtures() / "format-2.amrlens", scratch / "old.amrlens");
        Session session = Session::open(scratch / "old.amrlens");
        const session::EntrySummary entry = session.entrySummary(2);
        QCOMPARE(entry.marks, (session::Marks{{"odd"}, "A note"}));
        const std::vector<session::StoredOutput> outputs =
            session.outputs(entry.record.revision, amr::readEntry(entry.record.text, "").graph);
        const diagnosis::Finding& finding = outputs.at(1).output.diagnosis.findings.at(0);
        QVERIFY(finding.judgement == diagnosis::Judgement::Accepted && finding.lostNodes == 1 &&
                finding.clues.size() == 2);
    }

    void anOldSessionThatCannotBeWrittenIsReadThroughACopy() {
        const test::Scratch scratch;
        fs::copy(test::fixtures() / "format-1.amrlens", scratch / "old.amrlens");
        session::Database database(scratch / "old.amrlens");
        // File permissions would not stop a test that runs as root.
        database.script("PRAGMA query_only = ON");
        session::migrate(database);
        QVERIFY(database.isReadOnly());
        QCOMPARE_GT(database.integer("SELECT total(lost_nodes) FROM findings"), 0);
        QVERIFY_THROWS_EXCEPTION(session::WriteError, database.script("DELETE FROM state"));
        QVERIFY(text::readBytes(scratch / "old.amrlens") == text::readBytes(test::fixtures() / "format-1.amrlens"));
        database.copyTo(scratch / "copy.amrlens");
        QCOMPARE(Session::open(scratch / "copy.amrlens").countEntries(), 7);
    }

    void aJudgementOutlivesGeneratingAgain() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        session.judge(1, 0, diagnosis::Judgement::Dismissed);
        session.judge(1, 1, diagnosis::Judgement::Accepted);
        session.addOutputs(1, std::array{output(session)});
        QCOMPARE(session.entrySummary(1).outputs.at(0).flags(), (std::array{0, 1, 0}));
        session.addOutputs(1, std::array{output(session, "Other text")});
        QCOMPARE(session.entrySummary(1).outputs.at(0).flags(), (std::array{0, 0, 1}));
    }

    void mergingTwiceChangesNothingAndAConflictNothingAtAll() {
        const test::Scratch scratch;
        Session source = test::smallSession(scratch / "a.amrlens");
        source.judge(2, 0, diagnosis::Judgement::Dismissed);
        Session target = Session::openOrCreate(scratch / "b.amrlens");
        merge(source, target);
        const std::string once = text::readBytes(target.path());
        merge(source, target);
        QCOMPARE(target.entrySummary(2).marks, source.entrySummary(2).marks);
        QCOMPARE(target.entrySummary(1).outputs.at(0).flags(), (std::array{1, 0, 0}));
        QCOMPARE(target.entrySummary(2).outputs.at(0).flags(), (std::array{0, 0, 0}));
        source.importSentences("<b>&_bad", std::vector<std::string>(4, "Else"));
        VERIFY_CONTAINS(test::errorOf([&] { merge(source, target); }), "another sentence for “s9”");
        Session other = filled(scratch / "c.amrlens");
        VERIFY_CONTAINS(test::errorOf([&] { merge(other, target); }), "2 entries, not 4");
        QVERIFY(text::readBytes(target.path()) == once);
    }

    void theNewestOutputShows() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        session.addOutputs(session.runFor("default", session::SystemKind::Model, run()),
                           std::array{output(session, "Other text")});
        QCOMPARE(session.systems().size(), 1U);
        QCOMPARE(session.entrySummary(1).outputs.size(), 1U);
        QCOMPARE(session.entrySummary(1).outputs[0].text, "Other text");
    }

    void revisionsKeepTheirOwnOutputs() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        const session::EntryRecord original = session.entrySummary(1).record;
        session.revise(original.entry, amr::readEntry("(d / dog)", original.name));
        QVERIFY(session.entrySummary(original.entry).record.edited);
        QVERIFY(session.entrySummary(original.entry).outputs.empty());
        session.revert(original.entry);
        QCOMPARE(session.entrySummary(original.entry).record.revision, original.revision);
        session.revise(original.entry, amr::readEntry(original.text, original.name));
        QCOMPARE(session.entrySummary(original.entry).record.revision, original.revision);
    }

    void aFailedBatchLeavesNothing() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        std::array batch{output(session, "Other text"), output(session)};
        batch[1].revision = 999;
        VERIFY_CONTAINS(test::errorOf([&] { session.addOutputs(1, batch); }), "FOREIGN KEY");
        QCOMPARE(session.entrySummary(1).outputs.at(0).text, "Café want");
    }

    void otherFilesAreLeftAlone() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        const fs::path thesis = scratch.write("thesis.amrlens", "precious");
        VERIFY_CONTAINS(test::errorOf([&] { Session::openOrCreate(thesis); }), "not an amrlens session");
        VERIFY_CONTAINS(test::errorOf([&] { session.copyTo(thesis); }), "not an amrlens session");
        QCOMPARE(text::readBytes(thesis), "precious");
        session.copyTo(scratch / "copy.amrlens");
        QCOMPARE(Session::open(scratch / "copy.amrlens").entrySummary(1).outputs.size(), 1U);
    }

    void refusesWhatItCannotTrust() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        const session::NewOutput stored = output(session);
        session::Database(session.path()).script("UPDATE links SET end_word = 99");
        VERIFY_CONTAINS(test::errorOf([&] { session.outputs(stored.revision, stored.graph); }), "damaged");
        session::Database(session.path())
            .script("PRAGMA user_version = " + std::to_string(session::formatVersion() + 1));
        VERIFY_CONTAINS(test::errorOf([&] { Session::open(session.path()); }), "upgrade amrlens");
    }
};

QTEST_APPLESS_MAIN(TestSession)
#include "tst_session.moc"
