// Polished marble, clouded and veined, with gilt numerals.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    place += grain;
    place += 0.34 * sin(2.1 * place.zxy);
    place += 0.11 * sin(5.3 * place.yzx);
    place += 0.035 * sin(13.0 * place.zxy);
#ifdef FINE
    place += 0.014 * sin(37.0 * place.yzx);
#endif
    vec2 strata = vec2(dot(place, vec3(1.5, 2.1, 0.9)), dot(place, vec3(-2.9, 1.1, 2.6)));
    vec2 width = vec2(0.05, 0.03) + fwidth(strata);
    vec2 veins = vec2(0.05, 0.018) / width * smoothstep(2.0 * width, vec2(0.0), abs(sin(strata)));
    float clouds = 0.5 + 0.5 * sin(3.0 * strata.x + sin(1.7 * strata.y));
    float stain = min(veins.x + veins.y, 1.0) * 0.7 + 0.2 * clouds * smoothstep(0.9, 0.0, abs(sin(strata.x)));
    vec3 vein = greyOf(tint) > 0.3 ? 0.25 * tint : 0.8 * sqrt(tint) + vec3(0.2, 0.17, 0.12);
    return Finish(0.92 * mix(tint * (0.88 + 0.12 * clouds), vein, stain), 0.05 * tint, vec3(0.04), vInk.rgb, 0.04, 0.7);
}
