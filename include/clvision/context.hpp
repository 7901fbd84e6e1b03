// Devices, contexts, queues and programs, as cv::ocl has them.
#pragma once

#include "operators.hpp"

namespace clv::ocl {

class Device : public DeviceQueries {
public:
    enum {
        TYPE_DEFAULT = 1,
        TYPE_CPU = DEVICE_CPU,
        TYPE_GPU = DEVICE_GPU,
        TYPE_ACCELERATOR = DEVICE_ACCELERATOR,
        TYPE_DGPU = TYPE_GPU + (1 << 16),
        TYPE_IGPU = TYPE_GPU + (1 << 17),
        TYPE_ALL = -1
    };

    using DeviceQueries::DeviceQueries;
    using DeviceQueries::maxWorkItemSizes;

    /// The device of the current context.
    static const Device &getDefault();

    void maxWorkItemSizes(size_t *sizes) const {
        for (size_t size : maxWorkItemSizes()) *sizes++ = size;
    }
    /// The `cl_device_id`.
    void *ptr() const { return empty() ? nullptr : detail::result<void *>(clv_device_handle, c_handle()); }
};

/// Every device of every platform.
inline std::vector<Device> getDevices() {
    std::vector<Device> devices;
    for (size_t index = 0, count = detail::result<size_t>(clv_device_count); index < count; index++)
        devices.emplace_back(detail::result<clv_device *>(clv_device_get, index));
    return devices;
}

/// The text of an OpenCL C program.
class ProgramSource {
public:
    ProgramSource() = default;
    explicit ProgramSource(String code) : code_(std::move(code)) {}
    /// The names and the hash are not needed: the caches go by the text.
    ProgramSource(const String &, const String &, String code, const String &) : code_(std::move(code)) {}

    const String &source() const { return code_; }
    bool empty() const { return code_.empty(); }

private:
    String code_;
};

/// A compiled program. If the source does not compile, it is empty and `errmsg` holds the compiler's log.
class Program : public detail::Shared<clv_program, clv_program_release> {
public:
    using Shared::Shared;
    Program(const ProgramSource &src, const String &buildflags, String &errmsg) { create(src, buildflags, errmsg); }

    bool create(const ProgramSource &src, const String &buildflags, String &errmsg,
                const clv_context *context = nullptr) {
        clv_program *built = nullptr;
        clv_status status = clv_program_build(context, src.source().c_str(), buildflags.c_str(), &built);
        if (status != ERROR_BUILD_FAILED) detail::check(status);
        errmsg = built ? "" : clv_last_error();
        *this = built ? Program(built) : Program();
        return !empty();
    }
    /// The `cl_program`.
    void *ptr() const { return empty() ? nullptr : detail::result<void *>(clv_program_handle, c_handle()); }
};

/// An OpenCL context on one device, with the in-order queue that all its calls use.
class Context : public detail::Shared<clv_context, clv_context_release> {
public:
    Context() = default;
    explicit Context(int dtype) { create(dtype); }
    /// Takes over a handle from the C API.
    explicit Context(clv_context *owned)
        : Shared(owned), device_(detail::result<clv_device *>(clv_context_device, owned)) {}

    /// The context that new matrices belong to: the one bound to this thread, else the process's default.
    static Context &getDefault(bool = true) {
        return detail::per_thread<Context>() = Context(detail::result<clv_context *>(clv_context_current));
    }
    /// The process's one context for `device`.
    static Context fromDevice(const Device &device) {
        return Context(detail::result<clv_context *>(clv_context_for_device, device.c_handle()));
    }
    /// The context for the device that `configuration` names, in the syntax of OPENCV_OPENCL_DEVICE.
    static Context create(const String &configuration) {
        return Context(detail::result<clv_context *>(clv_context_select, configuration.c_str()));
    }
    /// Retains an application's context, one of its devices and optionally an in-order queue.
    static Context fromHandles(void *context, void *device, void *queue = nullptr) {
        return Context(detail::result<clv_context *>(clv_context_adopt, context, device, queue));
    }

    /// Becomes the context of the current device if that has the type, else of the first that has. False if none has.
    bool create(int dtype = Device::TYPE_DEFAULT) {
        *this = Context();
        if (!useOpenCL()) return false;
        std::vector<Device> devices = getDevices();
        devices.insert(devices.begin(), Device::getDefault());
        for (const Device &candidate : devices) {
            bool is_excluded = dtype == (candidate.hostUnifiedMemory() ? Device::TYPE_DGPU : Device::TYPE_IGPU);
            if (is_excluded || (dtype != Device::TYPE_DEFAULT && !(candidate.type() & dtype))) continue;
            *this = candidate.ptr() == devices[0].ptr() ? getDefault() : fromDevice(candidate);
            return true;
        }
        return false;
    }

    /// Makes this the current context of the calling thread; an empty one returns the thread to the default.
    void bind() const { detail::check(clv_context_bind(c_handle())); }
    /// Makes this the current context of every thread that has not bound another.
    void makeDefault() const { detail::check(clv_context_make_default(c_handle())); }

    size_t ndevices() const { return empty() ? 0 : 1; }
    const Device &device(size_t idx = 0) const {
        if (idx >= ndevices()) detail::refuse(format("Context: idx is %zu; it must be below %zu", idx, ndevices()));
        return device_;
    }
    Program getProg(const ProgramSource &prog, const String &buildopt, String &errmsg) const {
        Program program;
        program.create(prog, buildopt, errmsg, c_handle());
        return program;
    }
    /// The `cl_context`.
    void *ptr() const { return empty() ? nullptr : detail::result<void *>(clv_context_handle, c_handle()); }

private:
    Device device_;
};

inline const Device &Device::getDefault() { return Context::getDefault().device(); }

/// An in-order queue. An empty one stands for the context's own, and a kernel keeps its place among the context's calls
/// on any of them.
class Queue : public detail::Shared<clv_queue, clv_queue_release> {
public:
    using Shared::Shared;
    explicit Queue(const Context &context, const Device &device = Device()) { create(context, device); }

    /// The queue of the current context.
    static Queue &getDefault() {
        return detail::per_thread<Queue>() =
                   Queue(detail::result<clv_queue *>(clv_context_queue, Context::getDefault().c_handle()));
    }

    bool create(const Context &context = Context(), const Device &device = Device()) {
        const Context &owner = context.empty() ? Context::getDefault() : context;
        if (!device.empty() && device.ptr() != owner.device().ptr())
            detail::refuse("Queue: the device must be the context's own");
        *this = Queue(detail::result<clv_queue *>(clv_queue_create, owner.c_handle()));
        return true;
    }
    void finish() const {
        if (!empty()) detail::check(clv_queue_finish(c_handle()));
    }
    /// The `cl_command_queue`.
    void *ptr() const { return empty() ? nullptr : detail::result<void *>(clv_queue_handle, c_handle()); }
};

/// Retains an application's context and binds it to the calling thread, with a new queue.
inline void attachContext(const String &platformName, void * /* platformID */, void *context, void *deviceID) {
    Context adopted = Context::fromHandles(context, deviceID);
    String actual = adopted.device().platformName();
    if (platformName != actual)
        detail::refuse(
            format("attachContext: platformName is \"%s\"; it must be \"%s\"", platformName.c_str(), actual.c_str()));
    adopted.bind();
}

}  // namespace clv::ocl
