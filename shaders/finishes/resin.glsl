// Clear, coloured resin with a ribbon of pearl stirred into it.

// The ribbon lies about the crests of this.
float swirlAt(vec3 place)
{
    place += 0.62 * sin(2.2 * place.yzx);
    place += 0.27 * sin(4.6 * place.zxy);
    return dot(place, vec3(2.9, 2.1, 2.4));
}

Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
    vec3 clear = tint * mix(vec3(1.0), tint, 0.55) * 0.74;
    vec3 pearl = tint * (1.45 - 0.45 * greyOf(tint)) + 0.2 * sqrt(tint) * (1.0 - tint) * vec3(1.0, 0.75, 0.55);
#ifdef FINE
    const int layers = 7;
    vec3 body = vec3(0.0);
    vec3 through = vec3(1.0);
    for (int layer = 0; layer < layers; ++layer) {
        float swirl = swirlAt(place + grain + (0.02 + 0.012 * float(layer * layer)) * vInward);
        float cover = 0.42 * smoothstep(-0.7, 1.2, sin(swirl));
        // Flakes of pearl lie along the flow, so the ribbon is streaked, and brighter on one flank.
        float streaks = sin(5.0 * swirl + 2.0 * sin(2.3 * swirl)) / (1.0 + 4.0 * fwidth(swirl));
        body += through * cover * pearl * (0.88 + 0.3 * cos(swirl) + 0.42 * streaks + 0.6 * pow(max(streaks, 0.0), 5.0));
        through *= (1.0 - cover) * mix(vec3(0.98), hueOf(tint), 0.12);
    }
    body += through * clear;
#else
    float swirl = swirlAt(place + grain + 0.06 * vInward);
    vec3 body = mix(0.9 * clear, pearl, 0.85 * smoothstep(-0.8, 0.9, sin(swirl)));
#endif
    return Finish(0.9 * body, (0.16 + 0.12 * edge) * body, vec3(0.04), vInk.rgb, 0.0, 0.0);
}
