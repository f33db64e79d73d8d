#pragma once

#include "model/analysis/overview.h"
#include "widgets/document/document.h"

namespace amrlens::widgets {

/// The document as a corpus: its entries measured and scored in the background, the filter that every list follows,
/// and the overview of what passes it.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(Document& document, metrics::Settings scoring);
    ~Workbench() override;

    Document& document() const { return m_document; }
    /// One for each of the document's rows, which they follow after a moment.
    const std::vector<analysis::Item>& items() const { return m_items; }
    /// The rows that pass the filter, in its order.
    const std::vector<int>& shown() const { return m_shown; }
    /// A row's place in shown(), or -1.
    int placeOf(int row) const { return row >= 0 && row < std::ssize(m_places) ? m_places[row] : -1; }
    /// The next shown row after the current one, or with -1 the previous; -1 when there is none.
    int neighbour(int direction) const;
    /// The same for rows with a flag, going round at the ends and ending with the current one.
    int flaggedNeighbour(int direction) const;

    const QString& filter() const { return m_filter; }
    /// Why the filter cannot be used; the lists then stay as they were.
    const QString& filterError() const { return m_filterError; }
    void setFilter(const QString& text);
    /// Puts `terms` in the place of the filter's terms that start with one of `prefixes`.
    void replaceTerms(const QStringList& prefixes, const QString& terms);

    const analysis::Viewpoint& view() const { return m_view; }
    void setAgainst(session::Id system);
    const metrics::Settings& scoring() const { return m_scoring; }
    void setScoring(metrics::Settings scoring);
    /// Empty until the first scores are in.
    QString signature(metrics::Metric metric) const;

    const analysis::Overview& overview() const { return m_overview; }
    /// The overview is kept up only while someone looks at it.
    void setOverviewWanted(bool isWanted);
    void setCharted(analysis::Figure figure);

    /// Rows still to be measured or scored.
    int pending() const { return static_cast<int>(m_unscored.size()); }
    bool isBusy() const;

signals:
    void aboutToReorder();
    void reordered();
    /// Items or the viewpoint.
    void changed();
    void filterChanged();
    void overviewChanged();
    void failed(const QString& message);

private:
    void reset();
    void takeNewRows();
    void invalidate(int row);
    void advance();
    void refresh();
    void updateView();
    void applyFilter();
    void setShown(std::vector<int> rows);
    void summarise();
    int firstStep(int direction) const;

    Document& m_document;
    metrics::Settings m_scoring;
    std::shared_ptr<const metrics::Scorer> m_scorer;
    std::vector<analysis::Item> m_items;
    std::set<int> m_unmeasured;
    std::set<int> m_unscored;
    QString m_filter;
    QString m_filterError;
    std::vector<int> m_shown;
    std::vector<int> m_places;
    int m_lastPlace = 0; ///< where the current row was before it left the list
    analysis::Viewpoint m_view;
    analysis::Overview m_overview;
    analysis::Figure m_charted = analysis::Figure::Chrf;
    bool m_isOverviewWanted = false;
    bool m_isOverviewStale = false;
    QTimer m_refresh;
    JobQueue m_measuring;
    JobQueue m_summing;
    JobQueue m_testing;
};

} // namespace amrlens::widgets
