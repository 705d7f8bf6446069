# Builds DLLs for windows-x86-64 on Linux or macOS: cmake --toolchain SDK/cmake/mingw-w64.cmake
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(Revolve_DIR "${CMAKE_CURRENT_LIST_DIR}" CACHE PATH "The SDK's cmake folder")
