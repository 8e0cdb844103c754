# Defines Ninefold::ninefold. The other targets are its parts, and may change in any release.
include("${CMAKE_CURRENT_LIST_DIR}/NinefoldTargets.cmake")
