target_sources(ninefold_render PRIVATE frame_painter.cpp)
