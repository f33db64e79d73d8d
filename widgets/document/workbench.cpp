#include "widgets/document/workbench.h"

#include "model/analysis/filter.h"
#include "model/hub/parallel.h"

namespace amrlens::widgets {
namespace {

/// Rows in one job. Measuring is far quicker than scoring, so a large corpus is all measured first.
constexpr std::size_t measuredAtOnce = 4000;
constexpr std::size_t scoredAtOnce = 500;
constexpr int refreshMilliseconds = 100;
constexpr int busyRefreshMilliseconds = 700;

} // namespace

Workbench::Workbench(Document& document, metrics::Settings scoring)
    : m_document(document), m_scoring(std::move(scoring)) {
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &Workbench::refresh);
    connect(&document, &Document::aboutToReset, this, [this] { setShown({}); });
    connect(&document, &Document::reset, this, &Workbench::reset);
    connect(&document, &Document::rowsAppended, this, &Workbench::takeNewRows);
    connect(&document, &Document::rowChanged, this, [this](int row) {
        invalidate(row);
        advance();
    });
    connect(&document, &Document::imported, this, [this] { setScoring(m_scoring); });
    connect(&document, &Document::listChanged, this, &Workbench::refresh);
    connect(&m_measuring, &JobQueue::failed, this, [this](const QString& message) {
        emit failed(message);
        if (!m_scoring.paraphrases.empty())
            setScoring({m_scoring.preset, m_scoring.lexicon, {}});
    });
}

Workbench::~Workbench() {
    for (JobQueue* queue : {&m_measuring, &m_summing, &m_testing})
        queue->cancel();
}

bool Workbench::isBusy() const {
    return m_measuring.isBusy() || m_refresh.isActive() || m_summing.isBusy() || m_testing.isBusy();
}

void Workbench::reset() {
    for (JobQueue* queue : {&m_measuring, &m_summing, &m_testing})
        queue->cancel();
    m_items.clear();
    m_unmeasured.clear();
    m_unscored.clear();
    m_view = {};
    m_overview = {};
    emit overviewChanged();
    takeNewRows();
}

void Workbench::takeNewRows() {
    for (auto row = static_cast<int>(m_items.size()); row < m_document.rowCount(); ++row) {
        m_items.push_back({m_document.row(row), {}, {}});
        invalidate(row);
    }
    m_filter.clear();
    emit filterChanged();
    refresh();
    advance();
}

void Workbench::invalidate(int row) {
    m_unmeasured.insert(m_unmeasured.end(), row);
    m_unscored.insert(m_unscored.end(), row);
}

void Workbench::setScoring(metrics::Settings scoring) {
    m_measuring.cancel();
    if (scoring.preset != m_scoring.preset || scoring.paraphrases != m_scoring.paraphrases)
        m_scorer.reset();
    m_scoring = std::move(scoring);
    for (int row = 0; row < std::ssize(m_items); ++row) {
        m_items[row].statistics.reset();
        invalidate(row);
    }
    refresh();
    advance();
}

void Workbench::advance() {
    if (m_measuring.isBusy() || m_unscored.empty())
        return;
    const bool scores = m_unmeasured.size() <= scoredAtOnce;
    const std::set<int>& waiting = m_unmeasured.empty() ? m_unscored : m_unmeasured;
    const std::vector<int> rows(
        waiting.begin(),
        std::next(waiting.begin(),
                  static_cast<std::ptrdiff_t>(std::min(waiting.size(), scores ? scoredAtOnce : measuredAtOnce))));
    std::vector<analysis::Item> items;
    items.reserve(rows.size());
    for (const int row : rows)
        items.push_back(
            {m_document.row(row), m_items[row].entry == m_document.row(row) ? m_items[row].outline : nullptr, {}});
    m_measuring.submit(
        [items, scores, known = m_scorer, settings = m_scoring](const Job&) {
            std::pair result(items, known || !scores ? known : std::make_shared<const metrics::Scorer>(settings));
            hub::inParallel(items.size(), [&](std::size_t i) {
                if (!items[i].outline)
                    result.first[i].measure();
                if (scores)
                    result.first[i].score(*result.second);
            });
            return result;
        },
        [this, rows, scores](auto result) {
            m_scorer = std::move(result.second);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                if (result.first[i].entry != m_document.row(rows[i]))
                    continue;
                m_items[rows[i]] = std::move(result.first[i]);
                m_unmeasured.erase(rows[i]);
                if (scores)
                    m_unscored.erase(rows[i]);
            }
            if (!m_refresh.isActive())
                m_refresh.start(m_unscored.empty() ? refreshMilliseconds : busyRefreshMilliseconds);
            advance();
        });
}

void Workbench::refresh() {
    m_refresh.stop();
    updateView();
    applyFilter();
    emit changed();
    summarise();
}

void Workbench::updateView() {
    m_view.systems = m_document.comparedSystems();
    m_view.system = m_document.listedSystemId();
    m_view.threshold = m_document.inspection().threshold();
    if (m_view.against == m_view.system || m_view.nameOf(m_view.against).empty())
        m_view.against = m_view.other(m_view.system);
}

void Workbench::setAgainst(session::Id system) {
    // Choosing the system that is looked at makes the two change places.
    const auto old = std::ranges::find(m_view.systems, std::exchange(m_view.against, system), &session::System::id);
    if (system == m_view.system && old != m_view.systems.end())
        m_document.inspection().setSystem(session::System(*old));
    refresh();
}

void Workbench::setFilter(const QString& text) {
    if (std::exchange(m_filter, text) == text)
        return;
    refresh();
    emit filterChanged();
}

void Workbench::replaceTerms(const QStringList& prefixes, const QString& terms) {
    QStringList kept;
    for (const std::string& written : analysis::Filter::termsOf(m_filter.toStdString())) {
        const QString term = QString::fromStdString(written);
        if (std::ranges::none_of(prefixes, [&](const QString& prefix) { return term.startsWith(prefix); }))
            kept << term;
    }
    setFilter((kept << terms).join(u' ').trimmed());
}

void Workbench::applyFilter() {
    m_filterError.clear();
    try {
        setShown(analysis::Filter(m_filter.toStdString(), m_view).apply(m_items));
    } catch (const std::runtime_error& error) {
        m_filterError = QString::fromUtf8(error.what());
    }
}

void Workbench::setShown(std::vector<int> rows) {
    if (rows == m_shown && m_places.size() == m_items.size())
        return;
    emit aboutToReorder();
    if (const int place = placeOf(m_document.currentRow()); place >= 0)
        m_lastPlace = static_cast<int>(
            std::ranges::count_if(rows, [&](int row) { return placeOf(row) >= 0 && placeOf(row) < place; }));
    m_shown = std::move(rows);
    m_places.assign(m_items.size(), -1);
    for (int place = 0; place < std::ssize(m_shown); ++place)
        m_places[m_shown[place]] = place;
    emit reordered();
}

int Workbench::firstStep(int direction) const {
    const int place = placeOf(m_document.currentRow());
    return place >= 0 ? place + direction
                      : std::min(m_lastPlace, static_cast<int>(m_shown.size())) + std::min(direction, 0);
}

int Workbench::neighbour(int direction) const {
    const int place = firstStep(direction);
    return place >= 0 && place < std::ssize(m_shown) ? m_shown[place] : -1;
}

int Workbench::flaggedNeighbour(int direction) const {
    const auto count = static_cast<int>(m_shown.size());
    for (int i = 0, first = firstStep(direction); i < count; ++i) {
        if (const int row = m_shown[(first + (direction * i) + count) % count];
            m_document.flags(row) != diagnosis::FlagCounts())
            return row;
    }
    return -1;
}

QString Workbench::signature(metrics::Metric metric) const {
    return m_scorer ? QString::fromStdString(m_scorer->signature(metric)) : QString();
}

void Workbench::setOverviewWanted(bool isWanted) {
    m_isOverviewWanted = isWanted;
    if (m_isOverviewStale)
        summarise();
}

void Workbench::setCharted(analysis::Figure figure) {
    m_charted = figure;
    summarise();
}

void Workbench::summarise() {
    m_testing.cancel();
    m_isOverviewStale = !m_isOverviewWanted || m_summing.isBusy();
    if (m_isOverviewStale)
        return;
    auto items = std::make_shared<std::vector<analysis::Item>>();
    items->reserve(m_shown.size());
    for (const int row : m_shown)
        items->push_back(m_items[row]);
    const auto publish = [this](analysis::Overview overview) {
        m_overview = std::move(overview);
        emit overviewChanged();
    };
    m_summing.submit(
        [items, view = m_view, charted = m_charted](const Job&) { return analysis::Overview(*items, view, charted); },
        [=, this](analysis::Overview overview) {
            publish(std::move(overview));
            if (m_isOverviewStale) {
                summarise();
            } else if (m_unscored.empty()) {
                m_testing.submit(
                    [items, untested = m_overview](const Job& job) {
                        analysis::Overview tested = untested;
                        tested.test(*items, {}, job.stop);
                        return tested;
                    },
                    publish);
            }
        });
}

} // namespace amrlens::widgets
