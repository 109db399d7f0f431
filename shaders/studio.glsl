// A photographer's studio about the tray: a large lamp at the upper left, a strip at the right, a lit ceiling and
// the cloth below. The lamps stand well off the vertical, so no glare falls on a top face.

// How much of a rectangular lamp lies along a ray. `across` is level, and square to `towards`.
float softbox(vec3 ray, vec3 towards, vec3 across, vec2 size, float blur)
{
    vec2 place = vec2(dot(ray, across), dot(ray, cross(towards, across))) / max(dot(ray, towards), 0.05);
    vec2 lit = fade(size - blur, size + blur, abs(place)) * size / max(size, blur);
    return lit.x * lit.y;
}

// What a surface reflects. `blur` is an angle, and `lamps` is the strength of the two bright ones.
vec3 studioAlong(vec3 ray, float blur, float lamps)
{
    // Seen from above, most faces would mirror only the cloth. So the room is drawn down towards it.
    ray = normalize(ray + vec3(0.0, 0.0, 0.55));
    float ceiling = smoothstep(0.8 - blur, 0.97, ray.z) * 0.36;
    ceiling += 1.3 * softbox(ray, vec3(-0.24, 0.32, 0.917), vec3(0.8, 0.6, 0.0), vec2(0.6, 0.25), 0.5 * blur);
    // White boards stand about the walls, with dark gaps between them.
    float boards = smoothstep(-0.6 - blur, 0.8 + blur, sin(dot(ray, vec3(5.2, 3.1, -6.5))));
    float walls = (0.06 + 0.75 * boards) * fade(0.7, 0.95, ray.z) * (0.85 - 0.35 * ray.x);
    float key = softbox(ray, vec3(-0.6, 0.48, 0.64), vec3(0.625, 0.781, 0.0), vec2(0.5, 0.24), blur);
    float strip = softbox(ray, vec3(0.78, -0.3, 0.55), vec3(0.359, 0.933, 0.0), vec2(0.75, 0.12), blur);
    vec3 room = (walls + ceiling) + lamps * (key * vec3(9.0, 8.6, 7.8) + strip * vec3(4.4, 4.9, 5.6));
    return mix(cloth * (1.1 + 0.9 * ray.z) + 0.03, room, smoothstep(-0.25 - blur, 0.1 + blur, ray.z));
}

// The light at one point of a die.
struct Lighting {
    vec3 gathered; // By a matt surface.
    vec3 mirrored; // By a perfect mirror.
    float grazing; // How far any surface is such a mirror at this angle, by Schlick's rule.
};

// A flat face that caught a whole lamp would lose its colour, so the lamps are bright only where it is `curved`.
Lighting lightingAt(vec3 normal, float blur, float curved)
{
    float key = max(dot(normal, lamp) + 0.15, 0.0);
    float fill = 0.13 + 0.22 * max(normal.z, 0.0) + 0.14 * max(dot(normal, vec3(0.85, -0.4, 0.35)), 0.0);
    float clearOfFloor = mix(0.45, 1.0, smoothstep(0.0, 0.9, vState.w));
    float aslant = 1.0 - max(dot(normal, vToEye), 0.0);
    float lamps = mix(0.075, 1.0, smoothstep(0.0, 0.45, curved));
    return Lighting((0.62 * key * key + fill) * clearOfFloor + 0.35 * cloth * (1.0 - normal.z),
                    studioAlong(reflect(-vToEye, normal), blur, lamps) * clearOfFloor,
                    aslant * aslant * aslant * aslant);
}

// The clear coat glints most on the edges nearest to the lamp.
float coatAt(float edge)
{
    return smoothstep(0.1, 0.6, edge) * (0.012 + 0.085 * smoothstep(0.75, 1.3, dot(vPlace, vToLamp)));
}

vec3 shaded(Finish finish, Lighting light, float coat)
{
    vec3 mirror = mix(finish.mirror, vec3(0.7 - 0.6 * finish.blur), light.grazing);
    mirror += (coat * max(1.0 - 3.0 * finish.blur, 0.0) - 0.012) * (1.0 - finish.mirror);
    return finish.body * light.gathered + finish.glow + mirror * light.mirrored;
}

// For the screen. Highlights roll off towards white, as on film.
vec3 developed(vec3 light)
{
    vec3 excess = max(light - 0.7, 0.0);
    light += 0.12 * greyOf(excess) - excess * excess / (excess + 0.3);
    return sqrt(clamp(light, 0.0, 1.0));
}
