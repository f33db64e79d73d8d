#include "app/languages.h"
#include "tests/support/accessibility.h"
#include "tests/support/window_user.h"
#include "widgets/annotate/word_picker.h"
#include "widgets/explain/linearisation_view.h"
#include "widgets/explain/step_view.h"
#include "widgets/inspect/findings_list.h"
#include "widgets/inspect/penman_editor.h"
#include "widgets/learn/learn_page.h"
#include "widgets/learn/stage.h"
#include "widgets/style/banner.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>
#include <QRadioButton>
#include <QSlider>
#include <QTabBar>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTreeWidget>

using namespace amrlens;
using namespace amrlens::widgets;
using test::qt;

/// Lessons, explanations and languages, in the real window.
class TestLearn : public test::WindowUser {
    Q_OBJECT

    LearnPage& learn() const { return *find<LearnPage>(); }
    template <typename Widget>
    Widget* inLesson(const char* name = nullptr) const {
        return learn().findChild<Widget*>(name ? QAnyStringView(name) : QAnyStringView());
    }

    void goTo(const QString& title) const {
        find<QTabBar>("workspaces")->setCurrentIndex(2);
        QTRY_VERIFY(!learn().isBusy() && !learn().folder().empty());
        auto* contents = inLesson<QTreeWidget>("lessons");
        contents->setCurrentItem(contents->findItems(title, Qt::MatchEndsWith | Qt::MatchRecursive).constLast());
        QTRY_VERIFY(!learn().isBusy() && learn().stage().graph().drawing());
    }

    bool isRight() const {
        press("Ctrl+K");
        auto* verdict = inLesson<QLabel>("verdict");
        verdict->clear();
        return QTest::qWaitFor([&] { return !verdict->text().isEmpty(); }) && verdict->text().startsWith(u'✓');
    }

    void trigger(const QString& title) const {
        const QList<QAction*> actions = m_window->findChildren<QAction*>();
        (*std::ranges::find_if(actions, [&](const QAction* action) {
            return action->iconText().startsWith(title);
        }))->trigger();
    }

private slots:
    void initTestCase() { prepare(); }
    void init() { forget(); }
    void cleanup() {
        m_window.reset();
        app::useLanguage("en");
    }

    void aLostNodeIsFoundByMouseWithNoBackbone() {
        start(false);
        goTo("Under-translation");
        QVERIFY(!learn().inspection().active());
        GraphView& graph = learn().stage().graph();
        const auto click = [&](int node) {
            QTest::mouseClick(graph.viewport(), Qt::LeftButton, {},
                              graph.mapFromScene(graph.drawing()->nodes()[node]->pos()));
        };
        click(1);
        QVERIFY(!isRight());
        click(2);
        QVERIFY(isRight());
        QTRY_COMPARE(graph.drawing()->nodes()[2]->flagTypes(), std::vector{diagnosis::FlagType::UnderTranslation});
    }

    void wordsRepairsAndChoicesAreChecked() {
        start();
        goTo("Over-translation");
        for (int word = 0; word <= 6; ++word)
            QTest::keyClick(inLesson<WordPicker>(), Qt::Key_Right);
        QTest::keyClick(inLesson<QComboBox>(), Qt::Key_Down);
        QVERIFY(!isRight());
        QTest::keyClick(inLesson<QComboBox>(), Qt::Key_Down);
        QVERIFY(isRight());

        goTo("Two girls or one?");
        QVERIFY(!isRight());
        auto* editor = inLesson<PenmanEditor>();
        editor->setTextCursor(editor->document()->find("(g2 / girl)"));
        QTest::keyClicks(editor, "g");
        QTRY_COMPARE(learn().inspection().graph().size(), 3);
        QVERIFY(isRight());

        goTo("Counting words");
        QTest::mouseClick(learn().findChildren<QRadioButton*>().at(1)->findChild<QLabel*>(), Qt::LeftButton);
        QVERIFY(isRight());
        QTest::keyClicks(inLesson<QLineEdit>("scoredSentence"),
                         "The doctor said that the patient can leave the hospital on Monday.\r");
        QTRY_COMPARE(inLesson<QTreeWidget>("lessonScores")->topLevelItem(3)->text(1), "100.0");
    }

    void aGenerationIsSteppedThroughBothWays() {
        startAtTheCat();
        press("Ctrl+Shift+T");
        settle();
        auto* steps = find<QDockWidget>("walkPanel")->findChild<StepView*>();
        auto* slider = steps->findChild<QSlider*>();
        QTRY_VERIFY(slider->maximum() > 0);
        const auto cat = [&] { return steps->coverage().at(2); };
        QCOMPARE_LT(cat(), 0.3);
        QTest::keyClick(slider, Qt::Key_End);
        QCOMPARE(cat(), inspection().diagnosis().heat.mass(2));
        while (slider->value() > 0 && inspection().highlight().heatOfWord != 1)
            QTest::keyClick(slider, Qt::Key_Left);
        QVERIFY(nodes()[2]->heat() > 0.7 && cat() > 0.7 && steps->coverage()[3] < 0.3);

        auto* line = find<QDockWidget>("walkPanel")->findChild<LinearisationView*>();
        line->findChild<QSlider*>()->setValue(5);
        QCOMPARE(line->text(), "( <P0> want-01 :polarity - :ARG0");
        QCOMPARE(inspection().highlight().edge, 1);
        QCOMPARE(find<QDockWidget>("walkPanel")->findChild<QTreeWidget*>("recoveredRoles")->topLevelItem(0)->text(0),
                 "want-01 → cat");
    }

    void aTeachersFolderMayHoldABrokenLessonAndNoPictures() {
        start();
        teaching::copyShippedLessons(*m_scratch / "mine");
        m_scratch->write("mine/0-a.md",
                         "## Mine\n<b>bold</b> ![x](/etc/hostname)\n```amrlens\nentry: otter\nsentence: New.\n```\n");
        m_scratch->write("mine/0-b.md", "## Broken\n```amrlens\nentry: <i>none\n```\n");
        press("Ctrl+3");
        learn().open(*m_scratch / "mine");
        QTRY_VERIFY(inLesson<QLabel>("stageMessage")->text().contains("amrlens lessons update"));
        QVERIFY(!inLesson<QLabel>("lessonText")->text().contains("<img"));
        VERIFY_CONTAINS(inLesson<QLabel>("lessonText")->text(), "&lt;b&gt;bold");
        learn().turn(1);
        VERIFY_CONTAINS(inLesson<QLabel>("lessonText")->text(),
                        "0-b.md:4: graphs.amr has no entry with the id &lt;i&gt;none");
    }

    void rolesAreExplainedAndPropBankComesOnRequest() {
        std::filesystem::create_directories(*m_scratch / "pb/frames");
        m_scratch->write(
            "pb/frames/want.xml",
            R"(<frameset><roleset id="want.01" name="long &amp; hope"><role n="0" descr="the wisher"/></roleset></frameset>)");
        QCOMPARE(QProcess::execute(
                     "tar", {"-C", qt((*m_scratch / "").string()), "-czf", qt((*m_scratch / "pb.tgz").string()), "pb"}),
                 0);
        QByteArray archive = QByteArray::fromStdString(text::readBytes(*m_scratch / "pb.tgz"));
        qsizetype sent = archive.size() / 2;
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            socket->waitForReadyRead();
            socket->write("HTTP/1.0 200 OK\r\n\r\n" + archive.left(sent));
            socket->disconnectFromHost();
        });
        qputenv("AMRLENS_PROPBANK_URL", "http://127.0.0.1:" + QByteArray::number(server.serverPort()));

        startAtTheCat();
        const auto role = [&] { return find<GraphView>()->describe({2, 1, {}}); };
        QCOMPARE(role(), ":ARG0  usually the one who acts or causes");
        trigger("Download PropBank");
        QTRY_VERIFY(find<Banner>()->message().contains("not a whole archive"));
        sent = archive.size();
        trigger("Download PropBank");
        QTRY_COMPARE(role(), ":ARG0  the wisher");
        server.close();
        start();
        QTRY_VERIFY(find<GraphView>()->describe(Focus::onNode(0)).contains("PropBank: long & hope"));
    }

    void aPastedSentenceIsToldOfParsers() {
        start();
        QGuiApplication::clipboard()->setText("The boy (who is tall) wants to go.");
        press("Ctrl+V");
        VERIFY_CONTAINS(find<Banner>()->message(), "amrlib");
        QCOMPARE(list()->rowCount(), 7);
    }

    void aPresentationHasLargeTypeAndLeavesAllAsItWas() {
        startAtTheCat();
        const double before = sentence(0)->font().pointSizeF();
        press("F11");
        QTRY_COMPARE_GT(sentence(0)->font().pointSizeF(), 1.5 * before);
        QVERIFY(!find<QListView>("entries")->isVisible());
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        press("F11");
        QTRY_COMPARE(sentence(0)->font().pointSizeF(), before);
        QVERIFY(find<QListView>("entries")->isVisible());
    }

    void speaksGermanAndChineseFlagsIncluded() {
        for (const auto& [code, file, reason] :
             {std::tuple{"de", "&Datei", "verneint"}, {"zh_CN", "文件(&F)", "否定"}}) {
            app::useLanguage(code);
            forget();
            start();
            QCOMPARE(m_window->menuBar()->actions().front()->text(), file);
            document().select(1);
            m_window->generation().check("The cat wants to swim.");
            settle();
            QVERIFY(!find<FindingsList>()->findItems(reason, Qt::MatchContains).isEmpty());
            m_window.reset();
        }
    }

    void everyControlHasAName() {
        startAtTheCat();
        for (const char* title : {"Manage Models", "Fine-Tune", "New Annotation"})
            trigger(title);
        settle();
        QCOMPARE(m_window->findChildren<QDialog*>().size(), 3);
        for (const char* title : {"Under-translation", "Over-translation", "Two girls or one?", "Counting words"}) {
            goTo(title);
            const QStringList unnamed = test::inaccessibleIn(*m_window);
            QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join(u'\n')));
        }
    }
};

QTEST_MAIN(TestLearn)
#include "tst_learn.moc"
