#include "readers/json_fields.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace astragal::readers {

const nlohmann::json& fieldOf(const nlohmann::json& object, std::string_view key) {
    static const nlohmann::json null;
    return object.contains(key) ? object[key] : null;
}

std::string textOfField(const nlohmann::json& field) {
    if (field.is_number()) {
        return fmt::to_string(field.get<double>()); // 52.0 is 52.
    }
    return field.is_null() ? "" : field.get<std::string>();
}

} // namespace astragal::readers
