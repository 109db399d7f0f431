// Black glass, in which veils of the die's colour smoulder.
float veilAt(vec3 place)
{
    place += 0.5 * sin(1.9 * place.yzx);
    place += 0.2 * sin(4.9 * place.zxy);
    place += 0.06 * sin(11.0 * place.yzx);
    float veil = 1.0 - 0.6 * abs(sin(dot(place, vec3(1.3, 1.9, 1.0))));
    return veil * veil * veil * veil;
}

Finish finishAt(vec3 place, vec3 grain, vec3 tint, float edge)
{
#ifdef FINE
    const int layers = 4;
#else
    const int layers = 2;
#endif
    float veils = 0.0;
    for (int layer = 0; layer < layers; ++layer) {
        float veil = veilAt(place + grain + (0.05 + 0.6 * float(layer) / float(layers)) * vInward);
        veils += veil * veil / float(layers);
    }
    veils *= 1.0 - 0.7 * nearNumeral();
    return Finish(vec3(0.003), (tint + 0.25 * veils * sqrt(tint)) * (0.022 + 1.3 * veils * veils + 0.2 * veils),
                  vec3(0.034), vInk.rgb, 0.0, 0.0);
}
