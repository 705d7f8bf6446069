cmake_minimum_required(VERSION 3.17)
project(comets C)
set(CMAKE_C_STANDARD 11)

find_package(Revolve REQUIRED)
revolve_add_module(comets src/scene.c src/field.c)
if(NOT MSVC)
  target_compile_options(comets PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)
endif()
