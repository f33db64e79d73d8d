#include "model/exchange/selection.h"

#include "model/analysis/filter.h"
#include "model/hub/parallel.h"

namespace amrlens::exchange {

analysis::Overview Selection::overview(const std::stop_token& stop) const {
    analysis::Overview result(items, view, analysis::Figure::Chrf);
    if (result.scored == 0)
        result = {items, view, analysis::Figure::Flagged};
    result.test(items, {}, stop);
    hub::throwIfCancelled(stop);
    return result;
}

Selection select(session::Session& session, const Request& request, const metrics::Scorer& scorer,
                 const std::stop_token& stop) {
    Selection result{{},
                     {session.systems(), 0, 0, request.threshold},
                     request.title.empty() ? session.path().filename().string() : request.title,
                     request.filter,
                     {}};
    analysis::Viewpoint& view = result.view;
    std::erase_if(view.systems, std::not_fn(&session::System::isCompared));
    view.system = request.system.empty() ? view.other(0) : view.systemNamed(request.system);
    view.against = request.against.empty() ? view.other(view.system) : view.systemNamed(request.against);
    const analysis::Filter filter(request.filter, view);

    std::vector<analysis::Item> all;
    for (session::EntrySummary& entry : session.entrySummaries())
        all.push_back({std::make_shared<const session::EntrySummary>(std::move(entry)), {}, {}});
    hub::inParallel(all.size(), [&](std::size_t i) {
        hub::throwIfCancelled(stop);
        all[i].measure();
        all[i].score(scorer);
    });
    for (const int place : filter.apply(all))
        result.items.push_back(std::move(all[place]));
    std::ranges::transform(metrics::allMetrics, result.signatures.begin(),
                           [&](metrics::Metric metric) { return scorer.signature(metric); });
    return result;
}

const session::StoredOutput* FullEntry::of(session::Id system) const {
    const auto found = std::ranges::find(outputs, system, [](const session::StoredOutput& it) { return it.system.id; });
    return found == outputs.end() ? nullptr : &*found;
}

void forEachEntry(session::Session& session, const Selection& selection, std::size_t limit, const Watch& watch,
                  const std::function<void(const FullEntry&)>& visit) {
    const std::size_t count = std::min(limit, selection.items.size());
    for (std::size_t i = 0; i < count; ++i) {
        hub::throwIfCancelled(watch.stop);
        const session::EntryRecord& record = selection.items[i].entry->record;
        FullEntry full{selection.items[i], amr::readEntry(record.text, record.name), {}};
        full.outputs = session.outputs(record.revision, full.entry.graph);
        std::erase_if(full.outputs, [](const session::StoredOutput& output) { return !output.system.isCompared(); });
        visit(full);
        if (watch.progress)
            watch.progress(static_cast<std::int64_t>(i) + 1, static_cast<std::int64_t>(count));
    }
}

} // namespace amrlens::exchange
