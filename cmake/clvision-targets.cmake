# Defines clvision::clvision and clvision::static, for the build tree and for an installed package alike.
add_library(clvision::clvision SHARED IMPORTED ${scope})
set_target_properties(clvision::clvision PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${real_name}"
    IMPORTED_SONAME "${soname}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")

add_library(clvision::static STATIC IMPORTED ${scope})
set_target_properties(clvision::static PROPERTIES
    IMPORTED_LOCATION "${library_dir}/libclvision.a"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    INTERFACE_LINK_LIBRARIES "${static_needs}")

if(CMAKE_CXX_COMPILER_LOADED)
    set_target_properties(clvision::clvision clvision::static PROPERTIES INTERFACE_COMPILE_FEATURES cxx_std_17)
endif()
