#include "model/analysis/filter.h"
#include "model/analysis/pattern.h"
#include "model/exchange/selection.h"
#include "tests/support/small_session.h"

using namespace amrlens;
using analysis::Figure;
using test::qt;

/// Filters, patterns and the overview.
class TestWorkbench : public QObject {
    Q_OBJECT

private:
    QString idsOf(const std::string& filter) const {
        QStringList ids;
        for (const int place : analysis::Filter(filter, m_all.view).apply(m_all.items))
            ids << qt(m_all.items[place].entry->record.name);
        return ids.join(u' ');
    }

    test::Scratch m_scratch;
    session::Session m_session = test::smallSession(m_scratch / "small.amrlens");
    metrics::Scorer m_scorer{test::scoring()};
    exchange::Selection m_all = exchange::select(m_session, {}, m_scorer);

private slots:
    void filters_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("ids");
        for (const auto& [filter, ids] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "s9 s10 =s1 broken"},
                 {"FOX dog", "s9"},
                 {"\"dog fox\"", ""},
                 {"åRE", "=s1"},
                 {":polarity", "s10"},
                 {"-swim -dog", "=s1 broken"},
                 {"id:s1*", "s10"},
                 {"concept:want", "s10"},
                 {"concept:*-01 -concept:s*", "s9"},
                 {"role:ARG0-of", "=s1"},
                 {"role::mod", "s9"},
                 {"text:wants", "s10"},
                 {"text@good:wants", ""},
                 {"reference:brown", "s9"},
                 {"(x / * :ARG0 (y / *) :ARG1 (z / * :ARG0 y))", "s10"},
                 {"(t / teach :ARG* (p / person))", "=s1"},
                 {"(x / * :ARG* (a / *) :ARG* (b / *) :ARG* (c / *))", ""},
                 {"(x / ship :quant *)", "=s1"},
                 {"size>4", "=s1"},
                 {"size:4 depth<=2", "s10"},
                 {"reentrancies>=1", "s10"},
                 {"length:6..7", "s9"},
                 {"flag:any", "s9 s10"},
                 {"flag:none", "=s1"},
                 {"flag:confusion", "s10"},
                 {"flag@good:any", ""},
                 {"confidence>80", "s10"},
                 {"expressed:75", "s9 s10"},
                 {"lost:brown lost-role:mod", "s9"},
                 {"has:name has:number", "=s1"},
                 {"error:negation", "s10"},
                 {"error:name", ""},
                 {"bleu<20", "=s1"},
                 {"chrf@good:100", "s9 s10 =s1"},
                 {"chrf-diff>0", ""},
                 {"tag:\"check this\"", "s10"},
                 {"note:there", "s10"},
                 {"is:broken", "broken"},
                 {"sort:-trouble", "s10 s9 =s1 broken"},
                 {"sort:id", "=s1 broken s9 s10"},
                 {"sort:size sort:-confidence", "s10 s9 =s1 broken"}})
            QTest::addRow("[%s]", filter) << filter << ids;
    }
    void filters() {
        QFETCH(const QString, filter);
        QTEST(idsOf(filter.toStdString()), "ids");
    }

    void aWrongTermIsNamed() {
        for (const auto& [filter, message] : {std::pair{"cat size>big", "size>big: give a number"},
                                              {"flag:odd", "choose from under,"},
                                              {"bleu@nobody<3", "there are: <b>&_bad, good"},
                                              {"(x / y", "never closed"},
                                              {"sort:colour", "sort by id"}})
            VERIFY_CONTAINS(test::errorOf([this, terms = filter] { idsOf(terms); }), message);
    }

    void aHopelessPatternIsRefused() {
        std::string hub = "(a / and";
        std::string pattern = "(a / and";
        for (int i = 0; i < 30; ++i) {
            hub += " :op1 (x" + std::to_string(i) + " / cat)";
            pattern += i < 10 ? " :op1 (x" + std::to_string(i) + " / *)" : "";
        }
        const analysis::Outline graph(amr::readEntry(hub + ')', "").graph);
        QVERIFY(analysis::Pattern(pattern + ')').occursIn(graph));
        VERIFY_CONTAINS(test::errorOf([&] { analysis::Pattern(pattern + " :op1 (d / dog))").occursIn(graph); }),
                        "too many wildcards");
    }

    void totalsFollowTheThreshold() {
        const analysis::Overview overview = m_all.overview({});
        QCOMPARE(overview.scored, 3);
        QCOMPARE(qRound(overview.totals[1].value(Figure::Bleu)), 100);
        QCOMPARE(overview.totals[0].value(Figure::UnderTranslation), 100.0 / 3);
        QCOMPARE(overview.totals[0].value(Figure::Expressed), 100.0 * 14 / 16);
        QVERIFY(overview.isBest(1, Figure::Flagged) && !overview.isBest(1, Figure::OverTranslation));
        QCOMPARE_LT(overview.comparison(0, Figure::Chrf)->difference.high, 0);
        // Three sentences can fall the same way by chance one time in four.
        QVERIFY(qAbs(overview.comparison(0, Figure::Chrf)->randomisationP - 0.25) < 0.02);
        analysis::Viewpoint keen = m_all.view;
        keen.threshold = 0.2F;
        QCOMPARE(analysis::Overview(m_all.items, keen, Figure::Chrf).totals[0].value(Figure::Flagged), 100.0);
    }

    void eachBarSelectsWhatItCounts() {
        const analysis::Overview overview(m_all.items, m_all.view, Figure::Chrf);
        for (std::size_t chart = 0; chart < overview.charts.size(); ++chart) {
            QVERIFY(!overview.charts[chart].groups.empty());
            for (const analysis::Chart::Group& group : overview.charts[chart].groups) {
                const double expected = chart < 4    ? group.entries
                                        : chart == 4 ? group.values[0] * group.entries / 100
                                                     : group.values[0];
                QCOMPARE(idsOf(group.filter).split(u' ', Qt::SkipEmptyParts).size(), qRound(expected));
            }
        }
    }

    void systemsAreMeasuredOnTheSameEntries() {
        const session::EntryRecord first = m_session.entrySummaries()[0].record;
        const amr::Entry edited = amr::readEntry("# ::snt A dog.\n(d / dog)", first.name);
        m_session.revise(first.entry, edited);
        m_session.addOutputs(2, std::array{session::NewOutput{m_session.entrySummary(first.entry).record.revision,
                                                              edited.graph,
                                                              {"No.", {}, {}, {}, {}}}});
        const analysis::Overview overview = exchange::select(m_session, {}, m_scorer).overview({});
        QCOMPARE(overview.totals[1].scored, 2);
        QCOMPARE(qRound(overview.totals[1].value(Figure::Chrf)), 100);
    }
};

QTEST_APPLESS_MAIN(TestWorkbench)
#include "tst_workbench.moc"
