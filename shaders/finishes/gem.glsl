// A cut stone. The line of sight is followed through it, from facet to facet, and fades with the way that it goes.
const int crossings = 3;

// How far a ray goes before it meets each of four pairs of facets.
vec4 distancesTo(mat4 facets, vec3 from, vec3 ray)
{
    vec4 along = vec4(ray, 0.0) * facets;
    return (1.0 - vec4(from, 0.0) * facets * sign(along)) / max(abs(along), 1e-4);
}

// The sum of the normals of those that it meets at about `nearest`, so that the edges within are round too.
vec3 normalsOf(mat4 facets, vec4 distances, float nearest, vec3 ray)
{
    vec4 met = fade(0.0, 0.11, distances - nearest);
    return (facets * (met * sign(vec4(ray, 0.0) * facets))).xyz;
}

// Moves `from` to the facet that the ray meets, and gives that facet's normal.
vec3 crossStone(inout vec3 from, vec3 ray, out float way)
{
    vec4 a = distancesTo(facets0, from, ray);
    vec4 b = distancesTo(facets1, from, ray);
    vec4 c = distancesTo(facets2, from, ray);
    vec4 d = distancesTo(facets3, from, ray);
    vec4 least = min(min(a, b), min(c, d));
    way = min(min(least.x, least.y), min(least.z, least.w));
    from += way * ray;
    return normalize(normalsOf(facets0, a, way, ray) + normalsOf(facets1, b, way, ray)
                     + normalsOf(facets2, c, way, ray) + normalsOf(facets3, d, way, ray));
}

// The light that comes back along a ray into the stone.
vec3 lightWithin(vec3 place, vec3 ray, vec3 tint)
{
    vec3 through = vec3(1.0);
    vec3 light = vec3(0.0);
    for (int crossing = 0; crossing < crossings; ++crossing) {
        float way;
        vec3 normal = crossStone(place, ray, way);
        through *= pow(0.9 * tint + 0.1 * hueOf(tint) + 0.002, vec3(crossing == 0 ? 0.3 + 0.3 * way : 0.25));
        // Beyond a facet lie the cloth and the lamps by turns, and the stone bends each place to another part of them.
        vec3 beyond = normalize(1.3 * ray - 1.1 * normal + 0.45 * place);
        float lit = 0.5 + 0.5 * sin(5.0 * dot(beyond, vToLamp) + 3.0 * dot(normal, vToLamp) + 2.0 * float(crossing));
        float glint = pow(max(lit, 0.0), 8.0);
        light += through * 0.45 * (0.015 + 0.7 * cloth + 2.1 * glint + 0.16 * glint * glint * glint / (through + 0.25));
        through *= 0.6;
        ray = reflect(ray, normal);
    }
    return light + 0.04 * through;
}

Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
#ifdef FINE
    // Anti-aliasing smooths only the outer edges, so each pixel takes several rays for the inner ones.
    mat3 acrossPlace = mat3(dFdx(place), dFdy(place), place);
    mat3 acrossRay = mat3(dFdx(vInward), dFdy(vInward), vInward);
    vec3 glow = vec3(0.0);
    vec3 aside = vec3(0.14, 0.42, 1.0);
    for (int ray = 0; ray < 4; ++ray) {
        glow += 0.25 * min(lightWithin(acrossPlace * aside, normalize(acrossRay * aside), tint), 1.1);
        aside.xy = vec2(-aside.y, aside.x);
    }
    // An edge that turns from the eye packs the whole stone into a few pixels, which would speckle.
    float turned = 1.0 - dot(normalize(vNormal), vToEye);
    glow = mix(glow, 0.22 * tint, smoothstep(0.0, 0.7, edge) * smoothstep(0.05, 0.4, turned));
#else
    vec3 glow = min(lightWithin(place, normalize(vInward), tint), 1.1);
#endif
    return Finish(0.05 * tint, mix(glow, 0.5 * tint, 0.3 * nearNumeral()), vec3(0.06), vInk.rgb, 0.0, 0.0);
}
