#include "widgets/inspect/marks_panel.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

constexpr int pauseMilliseconds = 700;

} // namespace

std::vector<std::string> tagsIn(const QString& text) {
    std::vector<std::string> tags;
    for (const QString& part : text.split(u',')) {
        if (const std::string tag = part.simplified().toStdString(); !tag.empty() && std::ranges::count(tags, tag) == 0)
            tags.push_back(tag);
    }
    return tags;
}

MarksPanel::MarksPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_tags(new QLineEdit), m_note(new QPlainTextEdit) {
    m_tags->setObjectName(QStringLiteral("tags"));
    m_tags->setPlaceholderText(tr("Tags, separated by commas"));
    m_tags->setAccessibleName(m_tags->placeholderText());
    m_note->setPlaceholderText(tr("A note on this entry"));
    m_note->setAccessibleName(m_note->placeholderText());
    m_note->setFrameShape(QFrame::NoFrame);
    m_note->setTabChangesFocus(true);
    m_note->document()->setDocumentMargin(10);
    setFocusProxy(m_tags);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 8, 0);
    top->addWidget(m_tags);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_note);

    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &MarksPanel::handIn);
    connect(m_tags, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(m_tags, &QLineEdit::editingFinished, this, &MarksPanel::save);
    connect(m_note, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::aboutToLeaveEntry, this, &MarksPanel::save);
    connect(&document, &Document::currentRowChanged, this, &MarksPanel::showMarks);
    connect(&document, &Document::rowMarked, this, [this](int row) {
        if (row == m_document.currentRow() && !m_pause.isActive())
            showMarks();
    });
    showMarks();
}

void MarksPanel::save() {
    if (m_pause.isActive())
        handIn();
}

void MarksPanel::handIn() {
    m_pause.stop();
    m_document.mark(m_document.currentRow(), {tagsIn(m_tags->text()), m_note->toPlainText().toStdString()});
}

void MarksPanel::showMarks() {
    setEnabled(m_document.currentRow() >= 0);
    const session::Marks marks = isEnabled() ? m_document.row(m_document.currentRow())->marks : session::Marks();
    if (tagsIn(m_tags->text()) != marks.tags)
        m_tags->setText(QString::fromStdString(marks.tagList()));
    if (const QString note = QString::fromStdString(marks.note); note != m_note->toPlainText())
        m_note->setPlainText(note);
    m_pause.stop();
}

} // namespace amrlens::widgets
