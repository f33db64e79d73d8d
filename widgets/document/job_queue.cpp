#include "widgets/document/job_queue.h"

namespace amrlens::widgets {

JobQueue::JobQueue() {
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

JobQueue::~JobQueue() {
    m_pool.waitForDone();
}

void JobQueue::cancel() {
    std::exchange(m_stop, {}).request_stop();
    m_pending = 0;
}

void JobQueue::deliver(const std::stop_token& stop, std::function<void()> call) {
    QMetaObject::invokeMethod(
        this,
        [stop, call = std::move(call)] {
            if (!stop.stop_requested())
                call();
        },
        Qt::QueuedConnection);
}

void JobQueue::start(std::function<std::function<void()>(const Job&)> work) {
    ++m_pending;
    m_pool.start([this, stop = m_stop.get_token(), work = std::move(work)] {
        const auto progress = [&, last = std::int64_t{-1}](std::int64_t done, std::int64_t total) mutable {
            const std::int64_t thousandths = total > 0 ? done * 1000 / total : 0;
            if (std::exchange(last, thousandths) != thousandths)
                deliver(stop, [this, done, total] { emit progressed(done, total); });
        };
        std::function<void()> outcome;
        try {
            hub::throwIfCancelled(stop);
            outcome = work({stop, progress});
        } catch (const std::exception& error) {
            outcome = [this, message = QString::fromUtf8(error.what()), cause = std::current_exception()] {
                emit failed(message, cause);
            };
        }
        deliver(stop, [this, outcome] {
            --m_pending;
            outcome();
        });
    });
}

} // namespace amrlens::widgets
