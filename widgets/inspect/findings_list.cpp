#include "widgets/inspect/findings_list.h"

#include "widgets/inspect/finding_delegate.h"
#include "widgets/style/empty_state.h"
#include "widgets/style/flag_marks.h"

#include <QMouseEvent>

namespace amrlens::widgets {

FindingsList::FindingsList(Inspection& inspection, QWidget* parent) : QListWidget(parent), m_inspection(inspection) {
    setAccessibleName(tr("Findings"));
    setFrameShape(NoFrame);
    setItemDelegate(new FindingDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    connect(&inspection, &Inspection::entryChanged, this, [this] { m_entering = 0; });
    connect(&inspection, &Inspection::sentencesChanged, this, &FindingsList::rebuild);
    connect(this, &QListWidget::itemSelectionChanged, this, &FindingsList::showChoice);
    connect(this, &QListWidget::itemClicked, this, &FindingsList::showChoice);
}

int FindingsList::chosen() const {
    return selectedItems().isEmpty() ? amr::none : selectedItems().front()->data(FindingDelegate::placeRole).toInt();
}

const diagnosis::Finding& FindingsList::findingAt(int row) const {
    return m_inspection.diagnosis().findings.at(item(row)->data(FindingDelegate::placeRole).toInt());
}

void FindingsList::rebuild() {
    const session::Id output = m_inspection.active() ? m_inspection.active()->id : 0;
    const int kept = std::exchange(m_output, output) == output ? chosen() : amr::none;
    {
        const QSignalBlocker quiet(this);
        clear();
    }
    const std::vector<diagnosis::Finding>& findings = m_inspection.diagnosis().findings;
    for (int place = 0; place < std::ssize(findings); ++place) {
        const diagnosis::Finding& finding = findings[place];
        if (!finding.isFlag(m_inspection.threshold()) && finding.judgement == diagnosis::Judgement::Open)
            continue;
        QStringList evidence;
        for (const diagnosis::Clue& clue : finding.clues)
            evidence << textOf(clue);
        auto* item = new QListWidgetItem(reasonOf(finding), this);
        item->setData(FindingDelegate::typeRole, static_cast<int>(finding.type()));
        item->setData(FindingDelegate::confidenceRole, qRound(100 * finding.confidence));
        item->setData(FindingDelegate::judgementRole, static_cast<int>(finding.judgement));
        item->setData(FindingDelegate::evidenceRole, evidence);
        item->setData(FindingDelegate::placeRole, place);
        item->setData(Qt::AccessibleDescriptionRole, titleOf(finding.type()) + u'\n' + evidence.join(u'\n'));
        if (place == kept)
            setCurrentItem(item);
    }
    if (m_entering != 0)
        enter(std::exchange(m_entering, 0));
    viewport()->update();
    emit choiceChanged();
}

void FindingsList::showChoice() {
    doItemsLayout();
    if (chosen() != amr::none) {
        scrollToItem(selectedItems().front());
        m_inspection.goTo(m_inspection.diagnosis().findings.at(chosen()));
    }
    emit choiceChanged();
}

bool FindingsList::chooseFlagAfter(int row, int direction) {
    for (row += direction; row >= 0 && row < count(); row += direction) {
        if (findingAt(row).isFlag(m_inspection.threshold())) {
            setCurrentRow(row);
            return true;
        }
    }
    return false;
}

void FindingsList::enter(int direction) {
    chooseFlagAfter(direction > 0 ? -1 : count(), direction);
}

bool FindingsList::step(int direction) {
    // A key that is held down must not pass over an entry that is still being read.
    if (m_entering != 0)
        return true;
    return chooseFlagAfter(chosen() != amr::none ? currentRow() : direction > 0 ? -1 : count(), direction);
}

QString FindingsList::emptyState() const {
    const session::StoredOutput* sentence = m_inspection.active();
    if (m_inspection.graph().empty())
        return tr("Flags appear here once there is a graph and a sentence.");
    if (!sentence || sentence->run.model.empty())
        return tr("Flags appear here once the model has seen this entry. Generate starts it.");
    if (!sentence->output.error.empty())
        return tr("The model cannot take this entry: %1.").arg(QString::fromStdString(sentence->output.error));
    if (const std::vector<diagnosis::Finding>& weaker = sentence->output.diagnosis.findings; !weaker.empty())
        return tr("No flags. The strongest finding has %1%; raise the sensitivity to see it.")
            .arg(qRound(100 * weaker.front().confidence));
    return tr("No flags: nothing was found lost, added or confused.");
}

void FindingsList::leaveEvent(QEvent* event) {
    QListWidget::leaveEvent(event);
    m_inspection.hover({});
}

void FindingsList::mouseMoveEvent(QMouseEvent* event) {
    QListWidget::mouseMoveEvent(event);
    const QModelIndex index = indexAt(event->pos());
    m_inspection.hover(index.isValid() ? m_inspection.focusOf(findingAt(index.row())) : Focus());
}

void FindingsList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintEmptyState(*this, emptyState());
}

} // namespace amrlens::widgets
