#pragma once

#include <concepts>
#include <cstddef>
#include <string>

namespace bough::reflection {

/// Specialized for types that files hold as a flat list of floats. glm's are recognized by their
/// members, so that the framework need not include glm.
template <class T>
struct FloatTuple;

template <class T>
concept GlmFloats = std::same_as<typename T::value_type, float> && requires { T::length(); };

template <GlmFloats T>
    requires requires(T vector) {
        vector.x;
        typename T::bool_type;
    }
struct FloatTuple<T> {
    static constexpr int count = T::length();
    static std::string name() { return "vec" + std::to_string(count); }
    static void get(const T& vector, float* out) {
        for (int i = 0; i < count; ++i) out[i] = vector[i];
    }
    static void set(T& vector, const float* in) {
        for (int i = 0; i < count; ++i) vector[i] = in[i];
    }
};

/// x, y, z, w, however glm was told to store them.
template <GlmFloats T>
    requires(
        requires(T quaternion) { quaternion.w; } && !requires { typename T::bool_type; })
struct FloatTuple<T> {
    static constexpr int count = 4;
    static std::string name() { return "quat"; }
    static void get(const T& quaternion, float* out) {
        for (const float part : {quaternion.x, quaternion.y, quaternion.z, quaternion.w}) *out++ = part;
    }
    static void set(T& quaternion, const float* in) {
        for (float* part : {&quaternion.x, &quaternion.y, &quaternion.z, &quaternion.w}) *part = *in++;
    }
};

/// Column by column.
template <GlmFloats T>
    requires requires { typename T::col_type; }
struct FloatTuple<T> {
    static constexpr int rows = T::col_type::length();
    static constexpr int count = T::length() * rows;
    static std::string name() {
        return "mat" + std::to_string(T::length()) + (rows == T::length() ? "" : "x" + std::to_string(rows));
    }
    static void get(const T& matrix, float* out) {
        for (int i = 0; i < count; ++i) out[i] = matrix[i / rows][i % rows];
    }
    static void set(T& matrix, const float* in) {
        for (int i = 0; i < count; ++i) matrix[i / rows][i % rows] = in[i];
    }
};

}  // namespace bough::reflection
