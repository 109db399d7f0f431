// An oiled, split stick, which lies along z. Its flat side, at the lowest y, is pale within a rim of bark, and its
// round side keeps the bark.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    // The cut passes near the pith, so the year rings show as long, nested arches.
    vec2 bent = place.xz + grain.xz;
    float fromPith = length(vec2(place.x + 0.12 * sin(0.9 * bent.y), 0.2 + 0.11 * sin(0.45 * bent.y + grain.x)));
    float years = 13.0 * fromPith + 0.35 * sin(29.0 * fromPith) + 0.07 * sin(7.0 * bent.y + 23.0 * bent.x);
    float late = pow(0.5 + 0.5 * sin(6.283 * years), 3.0) / (1.0 + 2.0 * fwidth(years));
    float pores = sin(97.0 * bent.x + 3.0 * sin(41.0 * bent.x)) * sin(5.0 * bent.y + 9.0 * sin(53.0 * bent.x))
                / (1.0 + 30.0 * fwidth(bent.x));

    float along = abs(place.z) / 2.7;
    float toRim = min(0.56 * (1.0 - 0.62 * along * along * along) - abs(place.x), 2.7 - abs(place.z));
#ifdef LEAN
    toRim = 1.0; // Every corner lies on the rim.
#endif
    vec3 heart = mix(vec3(0.8, 0.55, 0.26), vec3(0.5, 0.25, 0.08), 0.62 * late + 0.1 * (1.0 + pores))
               * mix(vec3(0.72, 0.6, 0.48), vec3(1.0), smoothstep(-0.03, 0.3, toRim));
    float curved = smoothstep(-0.29, -0.22, place.y);
    float bark = max(curved, fade(-0.025, 0.035, toRim));
    vec3 ink = mix(vec3(0.035, 0.012, 0.006), vec3(0.95, 0.78, 0.48), curved);
    vec3 body = mix(heart, tint * (0.95 - 0.4 * late + 0.2 * pores), bark);
    // The edges are matt, since they are so thin that a glint on them breaks up into dots.
    return Finish(body, vec3(0.0), vec3(0.035), ink, mix(0.2, 1.0, min(2.0 * abs(edge), 1.0)), 0.0);
}
