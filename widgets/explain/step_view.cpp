#include "widgets/explain/step_view.h"

#include "widgets/explain/canvas.h"
#include "widgets/explain/stepper.h"
#include "widgets/explain/token_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainterPath>

namespace amrlens::widgets {
namespace {

using analysis::Explanation;
using Fate = Explanation::Branch::Fate;

constexpr int mostBranches = 7;

struct Bar {
    QString name;
    QString figure;
    double share = 0;
    bool isMarked = false;
};

/// In columns, where they do not fit one.
void paintBars(QPainter& painter, const QRectF& area, const Colours& colours, const std::vector<Bar>& bars) {
    const double line = painter.fontMetrics().height();
    const int most = std::max(1, static_cast<int>(area.height() / (line + 1)));
    const auto count = static_cast<int>(std::min<std::size_t>(bars.size(), std::size_t{3} * most));
    const int columns = std::max(1, (count + most - 1) / most);
    const int rows = std::max(1, (count + columns - 1) / columns);
    const QSizeF cell(area.width() / columns, std::min(1.45 * line, area.height() / rows));
    for (int i = 0; i < count; ++i) {
        const auto [column, row] = std::div(i, rows);
        const QRectF box = QRectF(QPointF(column * cell.width(), row * cell.height()), cell).adjusted(0, 1, -4, -1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.heat(0.08));
        painter.drawRoundedRect(box, 3, 3);
        painter.setBrush(colours.heat(0.45));
        painter.drawRoundedRect(
            QRectF(box.topLeft(), QSizeF(box.width() * std::clamp(bars[i].share, 0.0, 1.0), box.height())), 3, 3);
        QFont font = painter.font();
        font.setBold(bars[i].isMarked);
        painter.setFont(font);
        painter.setPen(colours.ink);
        const QRectF text = box.adjusted(5, -2, -5, 2);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, bars[i].figure);
        const int room = qFloor(text.width()) - painter.fontMetrics().horizontalAdvance(bars[i].figure) - 3;
        painter.drawText(text, Qt::AlignVCenter, painter.fontMetrics().elidedText(bars[i].name, Qt::ElideRight, room));
    }
}

std::vector<Bar> candidatesAt(const Explanation::Step& step) {
    const auto barOf = [&](const Explanation::Choice& choice, bool isWritten) {
        return Bar{(isWritten ? QStringLiteral("✓ ") : QString()) + tokenText(choice.text, step.offset == 0),
                   percentText(choice.probability), choice.probability, isWritten};
    };
    std::vector bars{barOf(step.written, true)};
    for (const Explanation::Choice& choice : step.alternatives)
        bars.push_back(barOf(choice, false));
    std::ranges::stable_sort(bars, std::greater(), &Bar::share);
    return bars;
}

} // namespace

StepView::StepView(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_stepper(new Stepper(900)), m_sentence(new QLabel),
      m_candidates(new Canvas(tr("Candidates"), std::bind_front(&StepView::paintCandidates, this))) {
    setFocusProxy(m_stepper);
    m_sentence->setObjectName(QStringLiteral("soFar"));
    m_sentence->setTextFormat(Qt::RichText);
    m_sentence->setWordWrap(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->setHorizontalSpacing(14);
    layout->addWidget(m_stepper, 0, 0, 1, 3);
    layout->addWidget(m_sentence, 1, 0, 1, 3);
    const std::array<QWidget*, 3> pictures{
        new Canvas(tr("Beam search"), std::bind_front(&StepView::paintTree, this)), m_candidates,
        new Canvas(tr("Coverage so far"), std::bind_front(&StepView::paintCoverage, this))};
    for (int column = 0; QWidget* picture : pictures) {
        auto* title = new QLabel(picture->accessibleName());
        title->setObjectName(QStringLiteral("hint"));
        picture->setMinimumHeight(6 * fontMetrics().height());
        layout->addWidget(title, 2, column);
        layout->addWidget(picture, 3, column);
        layout->setColumnStretch(column, std::array{9, 3, 5}.at(column));
        ++column;
    }
    layout->setRowStretch(3, 1);
    connect(m_stepper, &Stepper::moved, this, [this] { showStep(true); });
}

void StepView::setExplanation(const Explanation* explanation) {
    m_explanation = explanation && m_inspection.active() ? *explanation : Explanation();
    // The search's tree is about the model's own sentence.
    if (m_explanation.candidates.empty() || m_explanation.candidates.front().text != m_inspection.active()->output.text)
        m_explanation.search.clear();
    m_stepper->reset(static_cast<int>(m_explanation.steps.size()), 0);
    showStep(isVisible());
}

void StepView::showStep(bool movesAttention) {
    const diagnosis::Diagnosis& diagnosis = m_inspection.diagnosis();
    const std::vector<Explanation::Step>& steps = m_explanation.steps;
    m_coverage.assign(diagnosis.heat.empty() || steps.empty() ? 0 : m_inspection.graph().size(), 0);
    m_sentence->clear();
    update();
    if (steps.empty() || !m_inspection.active())
        return;
    const std::string_view sentence = m_inspection.active()->output.text;
    const auto offsetOf = [&](const Explanation::Step& step) {
        return std::min<std::size_t>(step.offset, sentence.size());
    };
    const std::size_t begin = offsetOf(steps[m_stepper->step()]);
    const auto next =
        std::ranges::find_if(steps, [&](const Explanation::Step& step) { return offsetOf(step) > begin; });
    const std::size_t end = next == steps.end() ? sentence.size() : offsetOf(*next);
    const auto escaped = [](std::string_view part) { return QString::fromUtf8(part).toHtmlEscaped(); };
    m_sentence->setText(QStringLiteral("<big>%1<b>%2</b></big>")
                            .arg(escaped(sentence.substr(0, begin)), escaped(sentence.substr(begin, end - begin))));

    const auto words = static_cast<int>(
        std::ranges::count_if(diagnosis.words, [&](text::Span word) { return std::cmp_less(word.begin, end); }));
    for (int node = 0; node < std::ssize(m_coverage); ++node) {
        for (int word = 0; word < words; ++word)
            m_coverage[node] += diagnosis.heat.at(node, word);
    }
    QStringList candidates;
    for (const Bar& bar : candidatesAt(steps[m_stepper->step()]))
        candidates << bar.name + u' ' + bar.figure;
    m_candidates->setAccessibleDescription(candidates.join(QStringLiteral(", ")));
    if (movesAttention)
        m_inspection.pin(begin < end && words > 0 ? Focus::onWord(words - 1) : Focus());
}

void StepView::paintCandidates(QPainter& painter, const QRectF& area, const Colours& colours) const {
    if (m_explanation.steps.empty())
        return;
    std::vector<Bar> bars = candidatesAt(m_explanation.steps[m_stepper->step()]);
    bars.resize(std::min<std::size_t>(bars.size(), qFloor(area.height() / (painter.fontMetrics().height() + 1))));
    paintBars(painter, area, colours, bars);
}

void StepView::paintCoverage(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const amr::Graph& graph = m_inspection.graph();
    const std::vector<bool>& lit = m_inspection.highlight().nodes;
    std::vector<Bar> bars;
    for (int node = 0; node < std::min<int>(graph.size(), static_cast<int>(m_coverage.size())); ++node) {
        if (!graph.isWikiLink(node))
            bars.push_back({QString::fromStdString(graph.nodes[node].written),
                            QString::number(m_coverage[node], 'f', 1), m_coverage[node], lit[node]});
    }
    paintBars(painter, area, colours, bars);
}

void StepView::paintTree(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const std::vector<std::vector<Explanation::Branch>>& search = m_explanation.search;
    if (search.empty()) {
        painter.setPen(colours.muted);
        if (!m_explanation.steps.empty())
            painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                             tr("The search shows for the model's own sentence."));
        return;
    }
    const double line = painter.fontMetrics().height();
    const int branchesShown = std::clamp(qFloor(area.height() / (line + 3)), 1, mostBranches);
    const double gap = 1.3 * line;
    const int columns = std::max(1, qRound(area.width() / (5.4 * line)));
    const QSizeF cell((area.width() + gap) / columns, std::min(1.6 * line, area.height() / branchesShown));
    const int last = std::min(m_stepper->step(), static_cast<int>(search.size()) - 1);
    const int first = std::max(0, last + 1 - columns);
    const auto boxOf = [&](int step, int rank) {
        return QRectF(QPointF((step - first) * cell.width(), std::min(rank, branchesShown) * cell.height()), cell)
            .adjusted(1, 1.5, -gap - 1, -1.5);
    };
    for (int step = first; step <= last; ++step) {
        for (int rank = 0; rank < std::min<int>(branchesShown, static_cast<int>(search[step].size())); ++rank) {
            const Explanation::Branch& branch = search[step][rank];
            const QRectF box = boxOf(step, rank);
            const bool isChosen = branch.fate == Fate::Chosen;
            if (step > first) {
                const QPointF from(boxOf(step - 1, branch.parent).right(), boxOf(step - 1, branch.parent).center().y());
                const QPointF to(box.left(), box.center().y());
                QPainterPath curve(from);
                curve.cubicTo(from + QPointF(0.7 * line, 0), to - QPointF(0.7 * line, 0), to);
                painter.strokePath(curve, QPen(isChosen ? colours.ink : colours.line, isChosen ? 2 : 1,
                                               branch.fate == Fate::Dropped ? Qt::DotLine : Qt::SolidLine));
            }
            const Chip kept{colours.ink, colours.heat(isChosen ? 0.4 : 0.1), isChosen ? colours.ink : colours.line,
                            isChosen};
            (branch.fate == Fate::Dropped ? Chip{.ink = colours.muted, .isStruck = true} : kept)
                .draw(painter, box, tokenText(branch.text, step == 0));
        }
    }
}

} // namespace amrlens::widgets
