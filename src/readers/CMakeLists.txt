astragal_module(readers PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Md4c PkgConfig::Utf8proc)
astragal_build_quickly(astragal_readers)
