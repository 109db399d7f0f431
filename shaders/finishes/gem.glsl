// A cut stone. The line of sight is followed through it, from facet to facet, and fades with the way that it goes.

// How far a ray goes before it meets each of four pairs of facets.
vec4 distancesTo(mat4 facets, vec3 from, vec3 ray)
{
    vec4 along = vec4(ray, 0.0) * facets;
    return (1.0 - vec4(from, 0.0) * facets * sign(along)) / max(abs(along), 1e-4);
}

// The sum of the normals of those that it meets at about `nearest`, so that the edges within are round too.
vec3 normalsOf(mat4 facets, vec4 distances, float nearest, vec3 ray)
{
    vec4 met = smoothstep(0.14, 0.0, distances - nearest);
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

Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
#ifdef FINE
    const int crossings = 3;
#else
    const int crossings = 2;
#endif
    vec3 ray = normalize(vInward);
    vec3 through = vec3(1.0);
    vec3 glow = vec3(0.0);
    for (int crossing = 0; crossing < crossings; ++crossing) {
        float way;
        vec3 normal = crossStone(place, ray, way);
        through *= pow(0.9 * tint + 0.1 * hueOf(tint) + 0.002, vec3(0.17 * way + (crossing == 0 ? 0.5 : 0.0)));
        // What lies beyond a facet is bright or dark by turns, and the stone bends each place to another part of it.
        vec3 beyond = normalize(1.5 * ray - 0.9 * normal + 0.42 * place);
        float lamps = -dot(beyond, vToLamp);
        float lit = smoothstep(0.62, 1.0, lamps) * 1.9 + smoothstep(0.3, 0.0, abs(lamps - 0.05)) * 1.3 + smoothstep(-0.5, -0.9, lamps) * 2.2;
        float leaving = mix(0.3, 0.5, smoothstep(0.7, 0.82, dot(ray, normal)));
        // Where that changes within a pixel, its average keeps the inner edges from breaking up.
        glow += through * leaving * mix(0.1 + lit * lit * 0.75, 0.8, min(5.0 * fwidth(lamps), 1.0));
        through *= 1.0 - leaving;
        ray = reflect(ray, normal);
    }
    return Finish(0.06 * tint, glow + 0.2 * through * tint, vec3(0.06), vInk.rgb, 0.0, 0.0);
}
