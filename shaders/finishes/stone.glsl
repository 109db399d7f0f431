// Polished marble, mottled and veined, with gilt numerals.
Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    place += grain;
    place += 0.34 * sin(2.1 * place.zxy);
    place += 0.11 * sin(5.3 * place.yzx);
    place += 0.033 * sin(13.0 * place.zxy);
    float mottling = sin(dot(place, vec3(5.1, -3.7, 4.3))) * sin(dot(place, vec3(2.9, 6.1, -3.3)));
#ifdef FINE
    place += 0.012 * sin(33.0 * place.yzx);
    vec3 crystals = sin(23.0 * place + 2.0 * sin(19.0 * place.zxy));
    mottling += 1.2 * crystals.x * crystals.y * crystals.z / (1.0 + 20.0 * fwidth(place.x));
#endif
    vec2 strata = vec2(dot(place, vec3(1.5, 2.1, 0.9)), dot(place, vec3(-2.9, 1.1, 2.6)));
    vec2 width = 0.04 + 0.8 * fwidth(strata);
    vec2 veins = vec2(0.06, 0.04) / width * fade(vec2(0.0), 1.6 * width, abs(sin(strata)));
    veins *= smoothstep(-0.7, 0.5, sin(1.3 * strata.yx + mottling)); // They thin out and break off.
    float stain = 0.55 * min(veins.x + veins.y, 1.0) + 0.2 * (1.2 + mottling) * fade(0.0, 0.85, abs(sin(strata.x)));
    float pale = smoothstep(0.15, 0.35, greyOf(tint));
    vec3 vein = mix(0.45 * sqrt(tint) + vec3(0.34, 0.26, 0.12), vec3(0.17, 0.18, 0.21) * tint, pale);
    vec3 body = mix(tint * (0.92 + mix(0.42, 0.08, pale) * mottling), vein,
                    stain * mix(0.55, 1.0, pale) * (1.0 - 0.4 * nearNumeral()));
    return Finish(0.94 * body, 0.05 * tint, vec3(0.04), vInk.rgb, 0.06, 0.7);
}
