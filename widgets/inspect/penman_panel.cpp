#include "widgets/inspect/penman_panel.h"

#include "widgets/inspect/penman_editor.h"
#include "widgets/style/plain_label.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

constexpr qsizetype maxProblemsShown = 3;

} // namespace

PenmanPanel::PenmanPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_editor(new PenmanEditor(document.inspection(), this)),
      m_problems(plainLabel("problems")), m_apply(new QPushButton(tr("Apply and Generate"), this)),
      m_revert(new QPushButton(tr("Revert"), this)) {
    setFocusProxy(m_editor);
    m_problems->setMinimumWidth(1);
    m_revert->setToolTip(tr("Go back to the entry as it was read"));

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(8, 6, 8, 6);
    buttons->setSpacing(6);
    buttons->addStretch();
    buttons->addWidget(m_revert);
    buttons->addWidget(m_apply);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_problems);
    layout->addLayout(buttons);

    connect(m_apply, &QPushButton::clicked, this, &PenmanPanel::apply);
    connect(m_revert, &QPushButton::clicked, &document, &Document::revert);
    connect(&document, &Document::aboutToLeaveEntry, this, &PenmanPanel::apply);
    connect(m_editor, &PenmanEditor::problemsChanged, this, &PenmanPanel::showState);
    connect(m_editor, &PenmanEditor::modificationChanged, this, &PenmanPanel::showState);
    showState();
}

bool PenmanPanel::apply() {
    if (!m_editor->isEdited())
        return false;
    m_editor->document()->setModified(false);
    m_document.revise(m_editor->text());
    return true;
}

void PenmanPanel::showState() {
    QStringList lines;
    for (const amr::Problem& problem : m_editor->problems()) {
        if (lines.size() == maxProblemsShown)
            break;
        lines << (m_editor->hasError() ? tr("Error in line %1, column %2: %3")
                                       : tr("Warning in line %1, column %2: %3"))
                     .arg(QString::number(problem.line), QString::number(problem.column),
                          QString::fromStdString(problem.message));
    }
    m_problems->setText(lines.join(u'\n'));
    m_problems->setVisible(!lines.isEmpty());
    m_apply->setEnabled(m_editor->isEdited());
    const int row = m_document.currentRow();
    m_revert->setEnabled(row >= 0 && (m_editor->isEdited() || m_document.row(row)->record.edited));
}

} // namespace amrlens::widgets
