#pragma once

#include "core/base/text.h"

#include <exception>
#include <stdexcept>

namespace raceway {

/// A failure whose message is written for the user: it names the cause and, where there is one, the way out.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Unwinds a job that was asked to stop. Not a failure.
class Cancelled : public std::exception {};

template <typename... Values>
[[noreturn]] void fail(const char* pattern, const Values&... values) {
    throw Error(phrase(pattern, values...));
}

/// What to tell the user about any exception.
inline QString describe(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return phrase("There is not enough memory. Close other recordings or choose a shorter span.");
    return QString::fromUtf8(failure.what());
}

/// Runs `work`, putting `subject` (a file name, say) in front of the message of any Error.
template <typename Work>
auto concerning(const QString& subject, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("%1: %2", subject, describe(error));
    }
}

} // namespace raceway
