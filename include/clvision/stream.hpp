// Streams, events and timers.
#pragma once

#include "context.hpp"

namespace clv::ocl {

/// A point in a stream's work.
class Event : public detail::Shared<clv_event, clv_event_release> {
public:
    using Shared::Shared;

    void wait() const { detail::check(clv_event_wait(c_handle())); }
    bool isDone() const { return detail::result<bool>(clv_event_is_done, c_handle()); }
};

/// A line of work that may overlap other streams'. Matrices pass between streams freely: a call waits on the device for
/// the earlier calls that it depends on.
class Stream : public detail::Shared<clv_stream, clv_stream_release> {
public:
    /// A new stream of the context, or of the current one.
    explicit Stream(const Context &context = Context())
        : Shared(detail::result<clv_stream *>(clv_stream_create, context.c_handle())) {}

    /// While it lives, the thread's calls go to the stream.
    class Scope {
    public:
        explicit Scope(const Stream &stream) : stream_(stream) { detail::check(clv_stream_enter(stream.c_handle())); }
        Scope(const Scope &) = delete;
        Scope &operator=(const Scope &) = delete;
        // A destructor cannot throw; a device that failed here fails the next wait too.
        ~Scope() { clv_stream_leave(stream_.c_handle()); }

    private:
        Shared stream_;
    };

    /// Copies an image to the device. A pinned one must not change until the stream has come that far.
    void upload(const Mat &src, UMat &dst) const {
        check_image("upload: src", src.dims);
        Scope scope(*this);
        dst.create(src.rows, src.cols, src.type());
        detail::check(clv_stream_upload(c_handle(), dst.c_handle(), src.data, src.step[0]));
    }

    /// Copies an image to one of its size and type. A pinned one is filled only when the stream has come that far.
    void download(const UMat &src, const Mat &dst) const {
        check_image("download: src", src.dims);
        if (dst.size() != src.size() || dst.type() != src.type())
            detail::refuse(format("download: dst is %dx%d of type %d; it must match src, %dx%d of type %d", dst.cols,
                                  dst.rows, dst.type(), src.cols, src.rows, src.type()));
        detail::check(clv_stream_download(c_handle(), src.c_handle(), dst.data, dst.step[0]));
    }

    void finish() const { detail::check(clv_stream_finish(c_handle())); }
    /// An event after the work queued so far.
    Event record() const { return Event(detail::result<clv_event *>(clv_stream_record, c_handle())); }
    /// Holds back the stream's later work until `event` has happened. The host does not wait.
    void waitEvent(const Event &event) const { detail::check(clv_stream_wait_event(c_handle(), event.c_handle())); }

private:
    static void check_image(const char *name, int dims) {
        if (dims > 2) detail::refuse(format("%s has %d dimensions; it must have 2, so reshape it", name, dims));
    }
};

/// Measures the device time of the thread's calls between `start` and `stop`.
class Timer : public detail::Shared<clv_timer, clv_timer_release> {
public:
    struct Call {
        String name;
        uint64_t nanoseconds;
    };

    /// The calls go to a stream of the timer's own, so the queue of cv::ocl::Timer is not needed.
    explicit Timer(const Queue & = Queue()) : Shared(detail::result<clv_timer *>(clv_timer_create)) {}

    void start() const { detail::check(clv_timer_start(c_handle())); }
    /// Waits for the calls.
    void stop() const { detail::check(clv_timer_stop(c_handle())); }

    /// The calls that gave the device work.
    std::vector<Call> calls() const {
        std::vector<Call> all;
        for (size_t index = 0, count = detail::result<size_t>(clv_timer_call_count, c_handle()); index < count;
             index++) {
            detail::List<char> name;
            int64_t nanoseconds = 0;
            detail::check(clv_timer_call(c_handle(), index, &nanoseconds, &name.items));
            all.push_back({name.items, static_cast<uint64_t>(nanoseconds)});
        }
        return all;
    }

    uint64_t durationNS() const {
        uint64_t total = 0;
        for (const Call &call : calls()) total += call.nanoseconds;
        return total;
    }
};

}  // namespace clv::ocl
