// Functions of ordinary calls, recorded once and run as fused kernels.
#pragma once

#include <array>
#include <mutex>
#include <tuple>

#include "methods.hpp"

namespace clv {

/// Calls a function of UMats once with stand-ins, to record its calls, and from then on runs them as fused kernels.
///
/// The function returns a UMat, a vector of them or nothing. A new shape or type makes it record again; whatever else
/// it reads stays as it was then, except the pixels of a UMat. For a reduction, call its OnDevice form.
template <class Function>
class Pipeline {
public:
    explicit Pipeline(Function function) : function_(std::move(function)) {}

    /// Returns what the function would.
    template <class... UMats>
    auto operator()(const UMats &...inputs) {
        using Result = std::invoke_result_t<Function &, UMats &...>;
        std::array<const clv_mat *, sizeof...(UMats)> given{inputs.c_handle()...};
        Recording recording = find(given);
        std::vector<UMat> outputs(recording.outputs);
        auto targets = detail::map(outputs, [](const UMat &output) { return output.c_handle(); });
        detail::check(
            clv_pipeline_run(recording.c_handle(), given.data(), given.size(), targets.data(), targets.size()));
        for (UMat &output : outputs) output.refresh();
        if constexpr (std::is_same_v<Result, UMat>) return std::move(outputs[0]);
        else if constexpr (!std::is_void_v<Result>) return outputs;
    }

    /// Does all the compiling for inputs like these, and changes no matrix.
    template <class... UMats>
    void warmUp(const UMats &...examples) {
        std::array<const clv_mat *, sizeof...(UMats)> given{examples.c_handle()...};
        detail::check(clv_pipeline_warm_up(find(given).c_handle()));
    }

    /// The kernels in a run like the latest.
    size_t launches() const {
        std::lock_guard<std::mutex> lock(*mutex_);
        if (recordings_.empty()) detail::refuse("Pipeline: nothing is recorded yet; call it, or its warmUp, first");
        return detail::result<size_t>(clv_pipeline_launches, recordings_[0].c_handle());
    }

private:
    struct Recording : detail::Shared<clv_pipeline, clv_pipeline_release> {
        Recording(clv_pipeline *owned, size_t count) : Shared(owned), outputs(count) {}
        size_t outputs;
    };
    static constexpr size_t recordings_kept = 32;

    Function function_;
    /// The latest used first.
    std::vector<Recording> recordings_;
    std::shared_ptr<std::mutex> mutex_ = std::make_shared<std::mutex>();

    template <size_t Count>
    Recording find(const std::array<const clv_mat *, Count> &inputs) {
        std::lock_guard<std::mutex> lock(*mutex_);
        auto found = std::find_if(recordings_.begin(), recordings_.end(), [&](const Recording &known) {
            return detail::result<bool>(clv_pipeline_accepts, known.c_handle(), inputs.data(), Count);
        });
        if (found == recordings_.end()) found = recordings_.insert(found, record(inputs));
        std::rotate(recordings_.begin(), found, found + 1);
        if (recordings_.size() > recordings_kept) recordings_.pop_back();
        return recordings_[0];
    }

    template <size_t Count>
    Recording record(const std::array<const clv_mat *, Count> &examples) {
        std::array<UMat, Count> inputs;
        auto handles = detail::map(inputs, [](const UMat &input) { return input.c_handle(); });
        detail::check(clv_pipeline_begin(examples.data(), handles.data(), Count));
        std::shared_ptr<void> cancel(nullptr, [](void *) { clv_pipeline_cancel(); });
        for (UMat &input : inputs) input.refresh();
        std::vector<UMat> outputs;
        if constexpr (std::is_void_v<decltype(std::apply(function_, inputs))>) std::apply(function_, inputs);
        else outputs = std::vector<UMat>{std::apply(function_, inputs)};
        auto results = detail::map(outputs, [](const UMat &output) -> const clv_mat * { return output.c_handle(); });
        return {detail::result<clv_pipeline *>(clv_pipeline_end, results.data(), results.size()), results.size()};
    }
};

}  // namespace clv
