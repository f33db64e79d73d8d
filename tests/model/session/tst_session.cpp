#include "model/session/schema.h"
#include "model/session/session.h"
#include "tests/support/support.h"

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
        .findings = {{Cause::WrongAttachment, 1, 1, {0, 5}, 0.9F, {"a", "\"b\"", "é"}},
                     {Cause::WordsUnsupported, amr::none, amr::none, {6, 10}, 0.2F, {"want"}}}};
    return {session.entries().front().revision,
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

        const std::vector<session::EntryRecord> entries = session.entries();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].text + "\n\n" + entries[1].text, corpus);
        QVERIFY(entries[0].hasGraph && !entries[1].hasGraph && !entries[1].error.empty());
        const session::NewOutput expected = output(session);
        const session::StoredOutput stored = session.outputs(expected.revision, expected.graph).at(0);
        QVERIFY(stored.output == expected.output);
        QVERIFY(stored.run == run());
        QCOMPARE(session.summaries().at(0).flags, (std::array{0, 0, 1}));
        QCOMPARE(session.state("place"), "here");
    }

    void formatOneOpensWhole() {
        const test::Scratch scratch;
        fs::copy(test::fixtures() / "format-1.amrlens", scratch / "old.amrlens");
        Session session = Session::open(scratch / "old.amrlens");
        QCOMPARE(session.entries().size(), 7U);
        QCOMPARE(session.summaries().size(), 14U);
        const session::EntryRecord entry = session.entries().at(1);
        const session::StoredOutput given = session.outputs(entry.revision, amr::readEntry(entry.text, "").graph).at(1);
        QCOMPARE(given.system.name, "given");
        QCOMPARE(given.output.text, "The cat wants to swim.");
        QCOMPARE(given.output.diagnosis.heat.values.size(), 4U * 6U);
        QCOMPARE(given.output.diagnosis.links.size(), 3U);
        QCOMPARE(std::ranges::count(given.output.diagnosis.findings,
                                    "The graph negates want-01, but the sentence does not.",
                                    [](const diagnosis::Finding& finding) { return finding.reason(); }),
                 1);
    }

    void theNewestOutputShows() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        session.addOutputs(session.runFor("default", session::SystemKind::Model, run()),
                           std::array{output(session, "Other text")});
        QCOMPARE(session.systems().size(), 1U);
        QCOMPARE(session.summaries().size(), 1U);
        QCOMPARE(session.summaries()[0].text, "Other text");
    }

    void revisionsKeepTheirOwnOutputs() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        const session::EntryRecord original = session.entries().front();
        session.revise(original.entry, amr::readEntry("(d / dog)", original.name));
        QVERIFY(session.entry(original.entry).edited);
        QVERIFY(session.summaries(session.entry(original.entry).revision).empty());
        session.revert(original.entry);
        QCOMPARE(session.entry(original.entry).revision, original.revision);
        session.revise(original.entry, amr::readEntry(original.text, original.name));
        QCOMPARE(session.entry(original.entry).revision, original.revision);
    }

    void aFailedBatchLeavesNothing() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        std::array batch{output(session, "Other text"), output(session)};
        batch[1].revision = 999;
        VERIFY_CONTAINS(test::errorOf([&] { session.addOutputs(1, batch); }), "FOREIGN KEY");
        QCOMPARE(session.summaries().at(0).text, "Café want");
    }

    void otherFilesAreLeftAlone() {
        const test::Scratch scratch;
        Session session = filled(scratch / "a.amrlens");
        const fs::path thesis = scratch.write("thesis.amrlens", "precious");
        VERIFY_CONTAINS(test::errorOf([&] { Session::openOrCreate(thesis); }), "not an amrlens session");
        VERIFY_CONTAINS(test::errorOf([&] { session.copyTo(thesis); }), "not an amrlens session");
        QCOMPARE(text::readBytes(thesis), "precious");
        session.copyTo(scratch / "copy.amrlens");
        QCOMPARE(Session::open(scratch / "copy.amrlens").summaries().size(), 1U);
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
