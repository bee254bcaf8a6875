// What exercise 3 is given. Leave this file as it is.
#pragma once

#include <bough/framework/component.hpp>
#include <bough/scenegraph/visitor.hpp>
