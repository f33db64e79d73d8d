#include "tests/support/support.h"

#include <set>

using namespace amrlens;

/// The real models on the real backbone; skipped where BART-base has not been downloaded.
class TestShippedModels : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        analysis::AnalyserSettings settings = analysis::AnalyserSettings::shipped();
        settings.backbone.offline = true;
        try {
            m_analyser = std::make_unique<analysis::Analyser>(settings);
        } catch (const hub::BackboneUnavailable&) {
            QSKIP("facebook/bart-base is not in the Hugging Face cache; any `./run generate` downloads it");
        }
    }

    void writesAFaithfulSentence() {
        const session::Output output = analyse(m_entries.at(1), {});
        VERIFY_CONTAINS(test::qt(output.text), "to swim");
        QVERIFY(std::ranges::none_of(output.diagnosis.findings, [](const auto& finding) { return finding.isFlag(); }));
        for (int node = 0; node < m_entries[1].graph.size(); ++node)
            QCOMPARE_GT(output.diagnosis.heat.mass(node), 0.5F);
    }

    void flagsAllThreeKindsInTheWrongSample() {
        std::set<diagnosis::Cause> causes;
        for (const diagnosis::Finding& finding :
             analyse(m_entries.back(), m_entries.back().sentence).diagnosis.findings) {
            if (finding.isFlag())
                causes.insert(finding.cause);
        }
        QVERIFY((causes == std::set{diagnosis::Cause::NodeLost, diagnosis::Cause::WordsUnsupported,
                                    diagnosis::Cause::WrongRole}));
    }

    void findsEachKindOfFault_data() {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("causes");
        const auto row = [](const char* sentence, const char* causes) {
            QTest::addRow("%s", sentence) << sentence << causes;
        };
        row("A ferry from Lisbon carried two hundred and forty passengers to Madeira on May 3rd.", "");
        row("on 3 may , 240 passengers were carried to madeira by a ferry from lisbon .", "");
        row("A ferry from Lisbon carried 420 passengers to Madeira on 3 May.", "wrong-value");
        row("A ferry from Lisbon carried 240 million passengers to Madeira on 3 May.", "wrong-value");
        row("A ferry from Lisbon carried 240 passengers to Madera on 3 May.", "wrong-value");
        row("A bus from Lisbon carried 240 passengers to Madeira on 3 May.", "wrong-word");
        row("A ferry carried 240 passengers to Madeira on 3 May.", "branch-lost");
        row("A ferry from Lisbon did not carry 240 passengers to Madeira on 3 May.", "negation-added");
        row("A ferry from Lisbon carried 240 passengers to Madeira to Madeira on 3 May.", "words-repeated");
        row("Une navette de Lisbonne a emmené 240 voyageurs à Madère le 3 mai.", "unrelated-text");
    }
    void findsEachKindOfFault() {
        QFETCH(const QString, sentence);
        QStringList causes;
        for (const diagnosis::Finding& finding : analyse(m_entries.at(2), sentence.toStdString()).diagnosis.findings) {
            if (finding.isFlag())
                causes << test::qt(nameOf(finding.cause));
        }
        QTEST(causes.join(u' '), "causes");
    }

private:
    session::Output analyse(const amr::Entry& entry, const std::optional<std::string>& sentence) const {
        return m_analyser->analyse(std::array{analysis::Task{&entry.graph, sentence}}).front();
    }

    std::vector<amr::Entry> m_entries = amr::readCorpusFile(test::samples());
    std::unique_ptr<analysis::Analyser> m_analyser;
};

QTEST_APPLESS_MAIN(TestShippedModels)
#include "tst_shipped_models.moc"
