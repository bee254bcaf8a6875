// Exercise 2 is given nothing: the whole pattern is in exercise.cpp.
#pragma once
