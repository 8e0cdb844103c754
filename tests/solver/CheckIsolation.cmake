# The AVX2 object may export no code from outside its own namespace. The linker could otherwise
# pick its copy of an inline function for everyone, and older processors would crash on it.

execute_process(COMMAND ${NM} --demangle --defined-only ${OBJECT}
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [TW] [^\n]+" exported "${symbols}")
if(NOT exported)
    message(FATAL_ERROR "No code was found in ${OBJECT}")
endif()
list(FILTER exported EXCLUDE REGEX "ninefold::kernels::avx2::")
if(exported)
    message(FATAL_ERROR "Compiled with AVX2 but shared with all: ${exported}")
endif()
