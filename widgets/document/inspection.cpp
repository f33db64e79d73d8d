#include "widgets/document/inspection.h"

namespace amrlens::widgets {

const session::StoredOutput* Inspection::active() const {
    if (m_withHead)
        return &*m_withHead;
    const auto found = std::ranges::find_if(
        m_sentences, [this](const session::StoredOutput& sentence) { return isSame(sentence.system, m_system); });
    return found == m_sentences.end() ? nullptr : &*found;
}

const diagnosis::Diagnosis& Inspection::diagnosis() const {
    static const diagnosis::Diagnosis nothing;
    return active() ? active()->output.diagnosis : nothing;
}

void Inspection::setEntry(amr::Entry entry) {
    m_entry = std::move(entry);
    m_sentences.clear();
    m_withHead.reset();
    m_folds.nodes.clear();
    m_hovered = m_pinned = {};
    m_highlight = {std::vector<bool>(graph().size()), {}};
    emit entryChanged();
    setOutputs({});
}

void Inspection::setOutputs(std::vector<session::StoredOutput> outputs, Originals originals) {
    m_sentences = std::move(outputs);
    m_originals = std::move(originals);
    if (m_withHead) {
        const auto same = std::ranges::find(m_sentences, m_withHead->id, &session::StoredOutput::id);
        if (same == m_sentences.end())
            m_withHead.reset();
        else
            m_withHead->output.diagnosis.findings = same->output.diagnosis.findings;
    }
    const auto references = std::ranges::stable_partition(m_sentences, [](const session::StoredOutput& sentence) {
        return sentence.system.kind != session::SystemKind::Reference;
    });
    if (references.empty() && !m_entry.sentence.empty()) {
        m_sentences.push_back({session::System::reference(), {}, {}});
        m_sentences.back().output.text = m_entry.sentence;
    }
    announceSentences();
}

void Inspection::setSystem(const session::System& system) {
    if (!isSame(std::exchange(m_system, system), m_system)) {
        m_withHead.reset();
        announceSentences();
    }
    emit systemChosen();
}

void Inspection::setThreshold(float threshold) {
    threshold = std::clamp(threshold, diagnosis::minConfidence, 1.0F);
    if (std::exchange(m_threshold, threshold) == threshold)
        return;
    announceSentences();
    emit thresholdChanged();
}

int Inspection::placeOf(const session::System& system) const {
    const auto found =
        std::ranges::find_if(m_compared, [&](const session::System& other) { return isSame(system, other); });
    return found == m_compared.end() ? amr::none : static_cast<int>(found - m_compared.begin());
}

void Inspection::setCompares(bool compares) {
    m_compares = compares;
    announceSentences();
}

void Inspection::toggleFold(int node) {
    if (m_folds.nodes.erase(node) == 0)
        m_folds.nodes.insert(node);
    emit foldsChanged();
}

void Inspection::setNamesFolded(bool areFolded) {
    m_folds.names = areFolded;
    emit foldsChanged();
}

void Inspection::showHead(diagnosis::Heat heat, const QString& name) {
    m_withHead.reset();
    if (!heat.empty() && heat.values.size() == diagnosis().heat.values.size()) {
        session::StoredOutput sentence = *active();
        sentence.output.diagnosis.heat = std::move(heat);
        sentence.run.heatSource = name.toStdString();
        m_withHead = std::move(sentence);
    }
    announceSentences();
}

void Inspection::announceSentences() {
    // Word numbers mean nothing in another sentence.
    m_hovered.words = m_pinned.words = {};
    updateHighlight();
    emit sentencesChanged();
    emit highlightChanged();
}

void Inspection::hover(const Focus& focus) {
    if (std::exchange(m_hovered, focus) == focus)
        return;
    updateHighlight();
    emit highlightChanged();
}

void Inspection::pin(const Focus& focus) {
    m_pinned = focus;
    updateHighlight();
    emit highlightChanged();
}

Focus Inspection::focusOf(const diagnosis::Finding& finding) const {
    Focus focus{finding.node, finding.edge, {}};
    const std::vector<text::Span>& words = diagnosis().words;
    for (int word = 0; word < std::ssize(words); ++word) {
        if (words[word].overlaps(finding.span))
            focus.words = {focus.words.empty() ? word : focus.words.begin, word + 1};
    }
    return focus;
}

void Inspection::goTo(const Focus& focus) {
    m_hovered = {};
    const std::size_t folded = m_folds.nodes.size();
    for (int node = focus.node; node > 0; node = graph().parentOf(node))
        m_folds.nodes.erase(graph().parentOf(node));
    if (m_folds.nodes.size() < folded)
        emit foldsChanged();
    pin(focus);
    emit revealRequested(m_pinned);
}

void Inspection::updateHighlight() {
    const Focus& focus = m_hovered == Focus() ? m_pinned : m_hovered;
    const diagnosis::Diagnosis& shown = diagnosis();
    m_highlight = {std::vector<bool>(graph().size()), std::vector<bool>(shown.words.size()), focus.edge};
    const auto lightWords = [&](text::Span words) {
        std::fill(m_highlight.words.begin() + words.begin, m_highlight.words.begin() + words.end, true);
    };
    if (focus.node != amr::none)
        m_highlight.nodes[focus.node] = true;
    if (focus.edge != amr::none)
        m_highlight.nodes[graph().edges[focus.edge].parent] = true;
    lightWords(focus.words);

    const bool onlyWords = focus.node == amr::none;
    for (const diagnosis::Link& link : shown.links) {
        if (onlyWords && link.words.overlaps(focus.words))
            m_highlight.nodes[link.node] = true;
        else if (!onlyWords && m_highlight.nodes[link.node] && (focus.words.empty() || focus.edge != amr::none))
            lightWords(link.words);
    }
    if (shown.heat.empty())
        return;
    if (onlyWords && focus.words.size() == 1)
        m_highlight.heatOfWord = focus.words.begin;
    if (focus.words.empty() && focus.edge == amr::none)
        m_highlight.heatOfNode = focus.node;
}

} // namespace amrlens::widgets
