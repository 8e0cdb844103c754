#include <cxxabi.h>

/// MinGW keeps a thread's `thread_local` storage under one key and their destructors under another,
/// and clears the keys in the order in which they were made. This makes the destructors' key first,
/// or they would run on freed memory. Qt's regular expressions have such a variable.
extern "C" [[gnu::constructor(101)]] void ninefoldOrderThreadExit()
{
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
