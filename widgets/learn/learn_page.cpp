#include "widgets/learn/learn_page.h"

#include "widgets/learn/exercise_panel.h"
#include "widgets/learn/stage.h"
#include "widgets/style/plain_label.h"
#include "widgets/style/theme.h"

#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QTextBlock>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

using Kind = teaching::Exercise::Kind;

/// Lessons come from other people, so their Markdown may load no picture and hold no HTML.
QString asRichText(const std::string& markdown, const QFont& font) {
    QTextDocument document;
    document.setDefaultFont(font);
    document.setMarkdown(QString::fromStdString(markdown),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    for (QTextCursor picture; !(picture = document.find(QString(QChar::ObjectReplacementCharacter))).isNull();)
        picture.removeSelectedText();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
        QTextCursor(block).setBlockFormat(format);
    }
    return document.toHtml();
}

} // namespace

LearnPage::LearnPage(QWidget* parent)
    : QWidget(parent), m_contents(new QTreeWidget), m_lessonTitle(plainLabel("hint")), m_title(plainLabel("pageTitle")),
      m_text(plainLabel("lessonText")), m_column(new QVBoxLayout), m_reading(new QWidget),
      m_back(new QPushButton(tr("Back"))), m_next(new QPushButton(tr("Next"))), m_stage(new Stage(m_inspection)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_contents->setObjectName(QStringLiteral("lessons"));
    m_contents->setAccessibleName(tr("Lessons"));
    m_contents->setHeaderHidden(true);
    m_contents->setRootIsDecorated(false);
    m_contents->setIndentation(12);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setFixedWidth(16 * fontMetrics().height());
    setFocusProxy(m_contents);
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* sheet = new QWidget;
    sheet->setBackgroundRole(QPalette::Base);
    sheet->setLayout(m_column);
    m_column->setContentsMargins(22, 20, 22, 10);
    m_column->setSpacing(8);
    for (QLabel* label : {m_lessonTitle, m_title, m_text})
        m_column->addWidget(label);
    m_column->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Lesson"));
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(22, 0, 22, 12);
    buttons->addWidget(m_back);
    buttons->addStretch();
    buttons->addWidget(m_next);
    auto* reading = new QVBoxLayout(m_reading);
    reading->setContentsMargins(0, 0, 0, 0);
    reading->addWidget(scroll, 1);
    reading->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_contents);
    layout->addWidget(m_reading, 34);
    layout->addWidget(m_stage, 66);
    for (QWidget* part : std::initializer_list<QWidget*>{m_reading, m_stage})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    for (const auto& [button, direction] : {std::pair{m_back, -1}, {m_next, 1}}) {
        button->setShortcut(direction < 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, [this, by = direction] { turn(by); });
    }
    connect(m_contents, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!item)
            return;
        const auto found = std::ranges::find(m_pages, item->childCount() > 0 ? item->child(0) : item,
                                             [](const auto& page) { return page.first; });
        m_current = static_cast<int>(found - m_pages.begin());
        showPage();
    });
    connect(&m_queue, &JobQueue::failed, this, &LearnPage::failed);
}

LearnPage::~LearnPage() {
    m_queue.cancel();
    // The views observe a member of this class, so they must go before it does.
    delete m_exercise;
    delete m_stage;
}

void LearnPage::open(const std::filesystem::path& folder) {
    m_queue.cancel();
    m_queue.submit([folder](const Job&) { return teaching::readLessons(folder); },
                   [this, folder](std::vector<teaching::Lesson> lessons) {
                       const int kept = std::exchange(m_folder, folder) == folder ? m_current : 0;
                       m_lessons = std::move(lessons);
                       list();
                       m_contents->setCurrentItem(m_pages[std::min<std::size_t>(kept, m_pages.size() - 1)].first);
                   });
}

void LearnPage::list() {
    const QSignalBlocker quiet(m_contents);
    m_contents->clear();
    m_pages.clear();
    QFont bold = font();
    bold.setBold(true);
    for (const teaching::Lesson& lesson : m_lessons) {
        auto* heading = new QTreeWidgetItem(
            m_contents, {QStringLiteral("%1  %2").arg(QString::number(m_contents->topLevelItemCount() + 1),
                                                      QString::fromStdString(lesson.title))});
        heading->setFont(0, bold);
        for (const teaching::Page& page : lesson.pages)
            m_pages.emplace_back(new QTreeWidgetItem(heading, {QString::fromStdString(page.title)}), &page);
        if (lesson.pages.empty())
            m_pages.emplace_back(heading, nullptr);
    }
}

void LearnPage::turn(int direction) {
    if (const int wanted = m_current + direction; wanted >= 0 && wanted < std::ssize(m_pages))
        m_contents->setCurrentItem(m_pages[wanted].first);
}

void LearnPage::setPresenting(bool isPresenting) {
    m_contents->setVisible(!isPresenting);
    if (!m_pages.empty())
        showPage();
}

void LearnPage::showPage() {
    m_queue.cancel();
    const auto [item, page] = m_pages[m_current];
    QTreeWidgetItem* heading = page ? item->parent() : item;
    for (int row = 0; row < m_contents->topLevelItemCount(); ++row)
        m_contents->topLevelItem(row)->setExpanded(m_contents->topLevelItem(row) == heading);
    const teaching::Lesson& lesson = m_lessons[m_contents->indexOfTopLevelItem(heading)];
    delete std::exchange(m_exercise, nullptr);
    m_back->setEnabled(m_current > 0);
    m_next->setEnabled(m_current + 1 < std::ssize(m_pages));
    QFont large = scaled(font(), 1.6);
    large.setBold(true);
    m_title->setFont(large);
    m_lessonTitle->setText(page ? tr("%1 · %2 of %3")
                                      .arg(QString::fromStdString(lesson.title),
                                           QString::number(heading->indexOfChild(item) + 1),
                                           QString::number(heading->childCount()))
                                : QString());
    m_title->setText(page ? QString::fromStdString(page->title) : tr("This lesson cannot be read"));
    m_text->setText(page ? asRichText(page->markdown, scaled(font(), 1.12))
                         : QString::fromStdString(lesson.error).toHtmlEscaped());
    m_stage->present(page ? *page : teaching::Page());
    if (!page)
        return;
    if (page->exercise.kind != Kind::None) {
        auto* exercise = new ExercisePanel(*page, m_inspection, m_stage->graph());
        m_exercise = exercise;
        m_column->insertWidget(m_column->count() - 1, exercise);
        QWidget::setTabOrder(m_contents, exercise);
        connect(exercise, &ExercisePanel::solved, this, [this, row = item, own = page] {
            row->setText(0, QStringLiteral("✓ ") + QString::fromStdString(own->title));
            if (own->exercise.kind == Kind::Node || own->exercise.kind == Kind::Words)
                showResults(*own, true);
        });
    }
    showResults(*page, false);
}

void LearnPage::showResults(const teaching::Page& page, bool isSolved) {
    if (!page.needsResults() || page.exercise.kind == Kind::Repair)
        return;
    // Heat and flags would give the answer away.
    const bool withholds = !isSolved && page.view == teaching::View::Sentences &&
                           (page.exercise.kind == Kind::Node || page.exercise.kind == Kind::Words);
    if (withholds && !page.sentences.empty()) {
        m_stage->showMessage(QString::fromStdString(page.sentences.front()), true);
        return;
    }
    m_queue.submit([folder = m_folder, page](const Job&) { return teaching::loadResults(folder, page); },
                   [this, page, withholds](const std::optional<teaching::PageResults>& results) {
                       if (!results)
                           m_stage->showMessage(tr("The models have not seen this page yet. Run this, and reload the "
                                                   "lessons:\namrlens lessons update \"%1\"")
                                                    .arg(QString::fromStdString(m_folder.string())));
                       else if (withholds)
                           m_stage->showMessage(QString::fromStdString(results->outputs.front().output.text), true);
                       else
                           m_stage->present(page, *results);
                   });
}

} // namespace amrlens::widgets
