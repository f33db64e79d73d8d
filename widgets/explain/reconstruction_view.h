#pragma once

#include "model/analysis/explanation.h"
#include "widgets/document/inspection.h"

#include <QWidget>

class QLabel;
class QTableWidget;
class QTreeWidget;

namespace amrlens::widgets {

/// The roles and distances that the reconstruction heads read from the encoder, beside the graph's own.
class ReconstructionView : public QWidget {
    Q_OBJECT

public:
    explicit ReconstructionView(Inspection& inspection, QWidget* parent = nullptr);

    /// Of the current graph; may be null.
    void setExplanation(const analysis::Explanation* explanation);

private:
    using Pairs = std::span<const analysis::Explanation::Recovered>;
    void showRoles(Pairs pairs);
    void showDistances(Pairs pairs);

    Inspection& m_inspection;
    QLabel* m_rolesTitle;
    QLabel* m_distancesTitle;
    QTreeWidget* m_roles;
    QTableWidget* m_distances;
};

} // namespace amrlens::widgets
