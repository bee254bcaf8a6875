// What exercise 13 is given. Leave this file as it is.
#pragma once

#include "sparse_sets.hpp"

#include <set>
#include <string>
#include <utility>

/// A sparse set that counts how often it is searched.
template <class T>
struct CountedSet : SparseSet<T> {
    int searches = 0;

    T* find(Entity entity) {
        ++searches;
        return SparseSet<T>::find(entity);
    }
};
