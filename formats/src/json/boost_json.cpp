// Boost.JSON's own source, so that no compiled Boost library is needed. It stays alone in its object file,
// which the linker then leaves out of a program that has that source already.
#include <boost/json/src.hpp>
