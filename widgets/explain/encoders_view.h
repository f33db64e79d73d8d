#pragma once

#include "model/amr/anonymised.h"
#include "widgets/document/inspection.h"
#include "widgets/style/theme.h"

#include <QWidget>

class QButtonGroup;

namespace amrlens::widgets {

/// The current graph's anonymised tokens, with the connections that a sequence, tree or graph encoder follows.
class EncodersView : public QWidget {
    Q_OBJECT

public:
    explicit EncodersView(Inspection& inspection, QWidget* parent = nullptr);

    /// Those of the chosen encoder.
    std::vector<std::pair<int, int>> edges() const;

private:
    void paintTokens(QPainter& painter, const QRectF& area, const Colours& colours) const;

    Inspection& m_inspection;
    amr::AnonymisedGraph m_graph;
    QButtonGroup* m_kinds;
};

} // namespace amrlens::widgets
