astragal_module(problems PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Utf8proc)
astragal_build_quickly(astragal_problems)
