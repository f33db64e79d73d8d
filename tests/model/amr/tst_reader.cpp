#include "model/amr/linearisation.h"
#include "model/amr/parser.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

using namespace amrlens;
using test::qt;

namespace {

/// "id=sentence triple, triple" for each entry, with "!" for a broken one.
QString summary(const QString& text) {
    QStringList entries;
    for (const amr::Entry& entry : amr::readEntries(text.toStdString())) {
        QStringList triples;
        for (const amr::Triple& triple : amr::triples(entry.graph))
            triples << qt(triple.source + (triple.role == ":instance" ? "/" : ' ' + triple.role + ' ') +
                          triple.target.value_or("?"));
        entries << (qt(entry.id + (entry.sentence.empty() ? "" : '=' + entry.sentence)) + u' ' +
                    (entry.error ? "!" : triples.join(", ")))
                       .trimmed();
    }
    return entries.join(" | ");
}

QString linearised(std::string_view text) {
    QStringList symbols;
    for (const amr::Symbol& symbol : amr::linearise(amr::readEntry(text, "").graph))
        symbols << qt(symbol.text);
    return symbols.join(u' ');
}

std::string nested(int depth) {
    std::string text = "(v0 / cat";
    for (int i = 1; i < depth; ++i)
        text += " :mod (v" + std::to_string(i) + " / cat";
    return text + std::string(depth, ')');
}

} // namespace

class TestReader : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* text, const char* expected, const char* warning = "") {
            QTest::newRow(name) << text << expected << warning;
        };
        row("header", "# my corpus\n\n# ::id a\n(c / cat)\n# end", "a c/cat");
        row("no blank line", "(c / cat)(d / dog)", "1 c/cat | 2 d/dog");
        row("two under one id", "# ::id a\n(c / cat)\n(d / dog)", "a c/cat | 2 d/dog", "under one ::id");
        row("joined files", "(c / cat)\n\uFEFF# ::id b\n(d / dog)", "1 c/cat | b d/dog");
        row("blank line and comment inside", "(s / see-01 # check\n\n:ARG0 (c / cat))", "1 s/see-01, s :ARG0 c, c/cat");
        row("child in the first column", "(s / see-01 :ARG0\n(c / cat))", "1 s/see-01, s :ARG0 c, c/cat");
        row("blank line after metadata", "# ::id a\n# ::snt Hi\n\n(c / cat)", "a=Hi c/cat");
        row("extra bracket", "(c / cat))\n\n(d / dog)", "1 c/cat | 2 d/dog", "extra ')'");
        row("stray text", "My graphs\n(c / cat)", "1 c/cat", "outside a graph");
        row("no graph", "# ::id a\n# ::snt Hi\n\n# ::id b\n(d / dog)", "a=Hi | b d/dog", "no graph");
        row("no graph or blank line", "# ::id a\n# ::snt Hi\n# ::id b\n(d / dog)", "a=Hi | b d/dog", "no graph");
        row("placeholder", "()\n(d / dog)", "1 | 2 d/dog", "empty");
        row("colons in a sentence", "# ::snt use std::map :: now\n(c / cat)", "1=use std::map :: now c/cat");
        row("key in a sentence", "# ::snt Hi ::id a\n(c / cat)", "1=Hi ::id a c/cat", "own line");
        row("U+0085", "# ::snt a\u0085b\n(c / cat)", "1=a\u0085b c/cat");
        row("tok only", "# ::id a ::date 1:2 ::preferred\n# ::tok Cats purr .\n(c / cat)", "a=Cats purr . c/cat");
        row("repeated id", "# ::id 7\n(c / cat)\n\n# ::id 7\n(d / dog)", "7 c/cat | 7 d/dog", "earlier entry");
        row("alignments", "(c / cat~e.3 :mod~e.1,4 \"Al\"~e.0 :polarity -~2 :ARG0 c ~5)",
            "1 c/cat, c :mod \"Al\", c :polarity -, c :ARG0 c");
        row("strings", "(c/cat:value\"a.org/~b#c :-) \\\"x\\\"\")", "1 c/cat, c :value \"a.org/~b#c :-) \\\"x\\\"\"");
        row("odd symbols", "(l / C# :quant 1\u00A0000 :mod -1.5e3)", "1 l/C#, l :quant 1\u00A0000, l :mod -1.5e3");
        row("from a web page", "#\u00A0::snt\u00A0Hi\n(c\u00A0/\u00A0cat\n\u00A0\u00A0:quant\u00A02)",
            "1=Hi c/cat, c :quant 2");
        row("inverse", "(c / cat :ARG0-of (r / run-02))", "1 c/cat, r :ARG0 c, r/run-02");
        row("no inverse", "(r / ring :consist-of (g / gold))", "1 r/ring, r :consist-of g, g/gold");
        row("its inverse", "(g / gold :consist-of-of (r / ring))", "1 g/gold, r :consist-of g, r/ring");
        row(":consist", "(g / gold :consist (r / ring))", "1 g/gold, r :consist-of g, r/ring", "inverse of");
        row("inverse to a constant", "(c / cat :quant-of 2)", "1 c/cat, c :quant-of 2", "constant");
        row("no target", "(g / go-02 :ARG0 :ARG1 (c / cat))", "1 g/go-02, g :ARG1 c, c/cat", "no target");
        row("concept like a variable", "(h / have :ARG0 (i2 / i) :ARG1 (i / idea))",
            "1 h/have, h :ARG0 i2, i2/i, h :ARG1 i, i/idea");
        row("use before definition", "(w / want :ARG0 c :ARG1 (c / cat))", "1 w/want, w :ARG0 c, w :ARG1 c, c/cat");
        row("undefined variable", "(s / see-01 :ARG0 x2)", "1 s/see-01, s :ARG0 x2", "never defined");
        row("declared twice", "(a / and :op1 (c / cat) :op2 (c / cow) :op3 c)",
            "1 a/and, a :op1 c, c/cat, a :op2 c_2, c_2/cow, a :op3 c", "twice");
        row("continued", "(a / and :op1 (c / cat) :op2 (c :quant 2))",
            "1 a/and, a :op1 c, c/cat, a :op2 c, c :quant 2");
        row("duplicate", "(c / cat :ARG0-of (r / run :ARG0 c))", "1 c/cat, r :ARG0 c, r/run", "counted once");
        row("no concept", "(c / )", "1 c/?", "no concept");
    }
    void reads() {
        QFETCH(const QString, text);
        QFETCH(const QString, warning);
        QTEST(summary(text), "expected");
        QString warnings;
        for (const amr::Entry& entry : amr::readEntries(text.toStdString())) {
            for (const amr::Problem& problem : entry.warnings)
                warnings += qt(problem.message);
        }
        QCOMPARE(warnings.isEmpty(), warning.isEmpty());
        VERIFY_CONTAINS(warnings, warning);
    }

    void aBrokenGraphCostsNoOther_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing bracket") << "(c / cat :mod (b / big)" << 1 << "never closed";
        QTest::newRow("closed early") << "(c / cat) :mod (b / big))" << 9 << "too many";
        QTest::newRow("not opened") << "c / cat :mod (b / big))" << 1 << "must start";
        QTest::newRow("unclosed string") << "(n / näme :op1 \"a\\\")" << 16 << "closing quote";
        QTest::newRow("curly quotes") << "(n / name :op1 “New York”)" << 16 << "straight quotes";
        QTest::newRow("space") << "(i / ice cream)" << 10 << "'cream'";
        QTest::newRow("colon") << "(d / date :time 9:30)" << 17 << "needs quotes";
        QTest::newRow("slash") << "(c / cat :quant 1/2)" << 18 << "needs quotes";
        QTest::newRow("hash") << "(c / cat :value #cats)" << 17 << "in quotes";
        QTest::newRow("no variable") << "(/ cat)" << 1 << "variable";
        QTest::newRow("two concepts") << "(c / cat / dog)" << 10 << "'/'";
        QTest::newRow("no role") << "(c / cat (b / big))" << 10 << "role";
        QTest::newRow("pointers") << "( <pointer:0> cat )" << 3 << "not PENMAN";
        QTest::newRow("no variables") << "(see-01 :ARG0 (cat))" << 1 << "not PENMAN";
    }
    void aBrokenGraphCostsNoOther() {
        QFETCH(const QString, graph);
        QFETCH(const QString, cause);
        for (const QString& gap : {QStringLiteral("\n\n"), QStringLiteral("\n"), QStringLiteral("\n# ::id 3\n")})
            QCOMPARE(summary("(a / ant)\n" + graph + gap + "(z / zebra)"), "1 a/ant | 2 ! | 3 z/zebra");
        const amr::Entry broken = amr::readEntries("(a / ant)\n\n" + graph.toStdString()).at(1);
        const amr::Problem error = broken.error.value_or(amr::Problem());
        QCOMPARE(qt(broken.text), graph);
        QCOMPARE(error.line, 3);
        QTEST(error.column, "column");
        VERIFY_CONTAINS(qt(error.message), cause);
    }

    void namesOtherFormats() {
        VERIFY_CONTAINS(test::errorOf([] { amr::readCorpus("# sentence level graph:\n(s1c / cat)", "f"); }), "UMR");
        VERIFY_CONTAINS(test::errorOf([] { amr::readCorpus("instance(c, cat) ^ mod(c, b)", "f"); }), "triples");
        VERIFY_CONTAINS(test::errorOf([] { amr::readCorpus("Just words.\n", "f"); }), "no AMR graph");
    }

    void limitsNesting() {
        QCOMPARE(amr::readEntry(nested(amr::maxDepth), "").graph.size(), amr::maxDepth);
        QCOMPARE(summary(qt(nested(100'000) + "\n(z / zebra)")), "1 ! | 2 z/zebra");
    }

    void addressesCountEveryChild() {
        const std::string text = "\n# ::snt é\n(w / want-01 :polarity - :ARG0 (c / cat) :ARG2 c :ARG1 (g / go-02))";
        const amr::Graph graph = amr::readEntry(text, "").graph;
        QCOMPARE(graph.nodes.at(3).address, "1.4");
        QCOMPARE(graph.nodes[3].source.of(text), "g / go-02");
        QCOMPARE(graph.edges[2].address, "1.3");
        QVERIFY(graph.edges[2].reentrant);
        QCOMPARE(graph.edges[2].child, 2);
        QCOMPARE(amr::distancesFrom(graph, 3), (std::vector{1, 2, 2, 0}));
    }

    void linearises() {
        QCOMPARE(
            linearised(
                "(w / want-01 :ARG1 (g / go-02 :ARG0 p) :ARG0 (p / person :wiki \"A\" :name (n / name :op1 \"Al\")))"),
            "( <P0> want-01 :ARG1 ( <P1> go-02 :ARG0 <P2> ) :ARG0 ( <P2> person :name ( <P3> name :op1 Al ) ) )");
        QCOMPARE(linearised("(c / cat :mod c)"), "( <P0> cat :mod <P0> )");
    }

    /// Whatever happens to one entry's graph, its neighbours stay, and its text alone reads the same.
    void damageStaysLocal() {
        for (unsigned seed = 0; seed < 1500; ++seed) {
            std::mt19937 random(seed);
            std::string graph = test::randomGraph(1 + static_cast<int>(seed % 9), seed);
            for (unsigned edit = 0; edit < seed % 4; ++edit)
                graph.replace(random() % graph.size(), random() % 3, 1, "()/:\"#~\\ \nx"[random() % 11]);
            const std::vector<amr::Entry> entries =
                amr::readEntries("# ::id a\n(a / ant)\n# ::id b\n" + graph + "\n# ::id z\n(z / zebra)");
            QVERIFY2(entries.front().graph.size() == 1 && entries.back().graph.size() == 1, graph.c_str());
            QCOMPARE(entries.back().id, "z");
            QVERIFY2(amr::triples(amr::readEntry(entries[1].text, "").graph) == amr::triples(entries[1].graph),
                     graph.c_str());
            QVERIFY(seed % 4 != 0 || entries[1].graph.size() == 1 + static_cast<int>(seed % 9));
        }
    }
};

QTEST_APPLESS_MAIN(TestReader)
#include "tst_reader.moc"
