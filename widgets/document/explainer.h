#pragma once

#include "widgets/document/generation.h"

#include <QSet>

namespace amrlens::widgets {

/// What the model does with the active sentence. It is asked only while a view that wants to know is showing.
class Explainer : public QObject {
    Q_OBJECT

public:
    Explainer(Inspection& inspection, Generation& generation);

    /// Null while there is none, and state() then says why.
    const analysis::Explanation* explanation() const { return m_explanation.get(); }
    const QString& state() const { return m_state; }
    /// Docks behind a tab count as visible, so the window must say.
    void setWanted(const QObject* view, bool isWanted);

signals:
    void changed();

private:
    void followSentence();

    Inspection& m_inspection;
    Generation& m_generation;
    std::unique_ptr<const analysis::Explanation> m_explanation;
    QString m_state;
    session::Id m_output = 0; ///< the one that is explained or asked about
    QSet<const QObject*> m_wanting;
};

} // namespace amrlens::widgets
