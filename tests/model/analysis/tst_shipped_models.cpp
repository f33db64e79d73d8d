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
        QVERIFY(std::ranges::none_of(output.diagnosis.findings, &diagnosis::Finding::isFlag));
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

private:
    session::Output analyse(const amr::Entry& entry, const std::optional<std::string>& sentence) const {
        return m_analyser->analyse(std::array{analysis::Task{&entry.graph, sentence}}).front();
    }

    std::vector<amr::Entry> m_entries = amr::readCorpusFile(test::samples());
    std::unique_ptr<analysis::Analyser> m_analyser;
};

QTEST_APPLESS_MAIN(TestShippedModels)
#include "tst_shipped_models.moc"
