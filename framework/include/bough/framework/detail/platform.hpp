// All that bough takes from a compiler or a system beyond standard C++. Each has another path, which MSVC
// takes, as does any compiler once BOUGH_STANDARD_CXX is defined.
#pragma once

#ifndef BOUGH_STANDARD_CXX
#ifdef __GNUC__
#define BOUGH_GNU_EXTENSIONS
#endif
#ifdef __GXX_ABI_VERSION
#define BOUGH_ITANIUM_ABI
#endif
#if (defined(__unix__) || defined(__APPLE__)) && !defined(__EMSCRIPTEN__)
#define BOUGH_POSIX
#endif
#endif

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
#define BOUGH_NO_THREADS
#endif

// MSVC does not say whether it optimizes, so there a debug build counts.
#if !defined(BOUGH_UNOPTIMIZED) && (defined(__GNUC__) ? !defined(__OPTIMIZE__) : defined(_DEBUG))
#define BOUGH_UNOPTIMIZED
#endif

// Hints, which change no result. The first four go in double brackets.
#ifdef BOUGH_GNU_EXTENSIONS
#define BOUGH_ALWAYS_INLINE gnu::always_inline
#define BOUGH_NOINLINE gnu::noinline
#define BOUGH_COLD gnu::cold
#define BOUGH_PURE gnu::pure
#define BOUGH_INLINE_LAMBDA __attribute__((always_inline))
#define BOUGH_NOINLINE_LAMBDA __attribute__((noinline))
#define BOUGH_PREFETCH(address) __builtin_prefetch(address)
#define BOUGH_ASSUME(fact) ((fact) ? void() : __builtin_unreachable())
#else
#define BOUGH_ALWAYS_INLINE
#define BOUGH_NOINLINE
#define BOUGH_COLD
#define BOUGH_PURE
#define BOUGH_INLINE_LAMBDA
#define BOUGH_NOINLINE_LAMBDA
#define BOUGH_PREFETCH(address) static_cast<void>(address)
#define BOUGH_ASSUME(fact) static_cast<void>(fact)
#endif

// clang unrolls unasked, and warns where it is asked and cannot.
#if defined(BOUGH_GNU_EXTENSIONS) && !defined(__clang__)
#define BOUGH_UNROLL _Pragma("GCC unroll 4")
#else
#define BOUGH_UNROLL
#endif
