#pragma once

#include "model/hub/job.h"

#include <QObject>
#include <QThreadPool>

namespace amrlens::widgets {

/// What a running job is given.
struct Job {
    std::stop_token stop;
    hub::Progress progress;
};

/// The error of a failed job, if it is of this type.
template <typename Error>
std::optional<Error> errorAs(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const Error& matching) {
        return matching;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

/// Runs work on one thread of its own, in order, and hands each result to the GUI thread. This is the window's only
/// way of waiting for anything.
class JobQueue : public QObject {
    Q_OBJECT

public:
    JobQueue();
    /// Waits for the submitted work; call cancel() first if it need not finish.
    ~JobQueue() override;

    /// `work(const Job&)` runs on the queue's thread. Unless it is cancelled or throws, `done` gets its result.
    template <typename Work, typename Done>
    void submit(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Job& job) -> std::function<void()> {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// Stops everything submitted so far. None of its results, progress or failures arrive afterwards.
    void cancel();
    /// Whether a result is still to come.
    bool isBusy() const { return m_pending > 0; }

signals:
    void progressed(qint64 done, qint64 total);
    void failed(const QString& message, const std::exception_ptr& error);

private:
    void start(std::function<std::function<void()>(const Job&)> work);
    void deliver(const std::stop_token& stop, std::function<void()> call);

    QThreadPool m_pool;
    std::stop_source m_stop;
    int m_pending = 0;
};

} // namespace amrlens::widgets
